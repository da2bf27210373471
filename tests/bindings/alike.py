"""alike.py PICTURE.ppm...: the pictures are the same, but for rounding.

Additive quads are drawn in no fixed order, and the target rounds after each.
"""

import sys
from pathlib import Path

MOST = 4

first, *others = (Path(name).read_bytes() for name in sys.argv[1:])
for name, other in zip(sys.argv[2:], others):
    assert len(other) == len(first), f"{name} has another size"
    largest = max(abs(a - b) for a, b in zip(first, other))
    assert largest <= MOST, f"{name} differs from {sys.argv[1]} by {largest} of 255"
