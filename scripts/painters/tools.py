"""What the painters share."""

import functools
import math
import random
from collections.abc import Callable, Sequence

Color = tuple[float, float, float, float]
Painter = Callable[[float, float, float], Color]


def clamp(value: float) -> float:
    return min(max(value, 0.0), 1.0)


def ease(start: float, end: float, value: float) -> float:
    share = clamp((value - start) / (end - start))
    return share * share * (3 - 2 * share)


def mix(first: float, second: float, share: float) -> float:
    return first + (second - first) * share


def ramp(colors: Sequence[Sequence[float]], value: float, alpha: float) -> Color:
    place = clamp(value) * (len(colors) - 1)
    index = min(int(place), len(colors) - 2)
    red, green, blue = (mix(a, b, place - index) for a, b in zip(colors[index], colors[index + 1]))
    return red, green, blue, alpha


@functools.cache
def chance(*key: int) -> float:
    return random.Random(str(key)).random()


def noise(x: float, y: float, seed: int, period: int = 4) -> float:
    """Four octaves, from about -0.5 to 0.5, which repeat along Y."""
    total = 0.0
    for octave in range(4):
        column, row = math.floor(x), math.floor(y)
        corners = [[chance(column + i, (row + j) % period, seed, octave) for i in (0, 1)] for j in (0, 1)]
        rows = [mix(left, right, ease(0, 1, x - column)) for left, right in corners]
        total += (mix(rows[0], rows[1], ease(0, 1, y - row)) - 0.5) * 0.55 ** (octave + 1)
        x, y, period = 2 * x, 2 * y, 2 * period
    return total
