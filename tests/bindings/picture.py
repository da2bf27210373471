"""picture.py PICTURE.ppm: checks an example's picture of sparks.json against the sparks' flight."""

import math
import sys
from pathlib import Path

header, _, pixels = Path(sys.argv[1]).read_bytes().partition(b"\n")
side = int(header.split()[1])
assert len(pixels) == side * side * 3
lit = [index for index in range(side * side) if pixels[index * 3]]
xs = [(index % side + 0.5) / side * 2 - 1 for index in lit]
ys = [1 - (index // side + 0.5) / side * 2 for index in lit]
assert len(lit) > 5000, f"only {len(lit)} pixels are lit"

START, SPEED, GRAVITY, SPREAD, LIFETIME, SIZE = -0.5, 5, 9.81, math.radians(12), 0.8, 0.04
top = START + SPEED**2 / (2 * GRAVITY)
reach = SPEED * math.sin(SPREAD) * LIFETIME
assert abs(max(ys) - top) < SIZE, f"the highest spark is at {max(ys)}, not {top}"
assert START - SIZE < min(ys) < START, f"the lowest spark is at {min(ys)}"
for farthest in (-min(xs), max(xs)):
    assert 0.75 * reach < farthest < reach + SIZE, f"the sparks reach {farthest}, not {reach}"
red, green, blue = (sum(pixels[channel::3]) for channel in range(3))
assert red > green > 2 * blue > 0, "the sparks are not orange"
