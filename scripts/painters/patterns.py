"""Patterns that tile both ways, and masks. Their values are stored as they are, with no sRGB curve."""

import math

from .tools import Color, chance, ease, mix


def grey(value: float) -> Color:
    return value, value, value, 1


def tiling_noise(x: float, y: float, columns: int, rows: int, seed: int, octaves: int = 3) -> float:
    """Gradient noise from about -0.5 to 0.5, with that many cells across the image."""
    total = 0.0
    for octave in range(octaves):
        column, u = divmod((x + 1) / 2 * columns + 0.37 * octave, 1)
        row, v = divmod((y + 1) / 2 * rows + 0.61 * octave, 1)
        slopes = []
        for i, j in ((0, 0), (1, 0), (0, 1), (1, 1)):
            angle = math.tau * chance(int(column + i) % columns, int(row + j) % rows, seed, octave)
            slopes.append((u - i) * math.cos(angle) + (v - j) * math.sin(angle))
        across = ease(0, 1, u)
        total += mix(mix(slopes[0], slopes[1], across), mix(slopes[2], slopes[3], across), ease(0, 1, v)) / 2**octave
        columns, rows = 2 * columns, 2 * rows
    return total


def streaks(x: float, y: float, _: float) -> Color:
    """Fibres along U."""
    return grey(0.5 + 0.8 * tiling_noise(x, y + 0.08 * tiling_noise(x, y, 3, 3, 1, 1), 2, 8, 2))


def rays(x: float, y: float, time: float) -> Color:
    """Fibres along V."""
    return streaks(y, x, time)


def bubbles(x: float, y: float, _: float) -> Color:
    """Darkest at scattered points, so that erosion opens round holes."""
    cells = 4
    u, v = (x + 1) / 2 * cells, (y + 1) / 2 * cells
    nearest = 9.0
    for column in range(int(u) - 2, int(u) + 3):
        for row in range(int(v) - 2, int(v) + 3):
            across, up, late = (chance(column % cells, row % cells, 7, i) for i in range(3))
            nearest = min(nearest, math.hypot(column + across - u, row + up - v) + 0.25 * late)
    return grey(nearest)


def haze_normal(x: float, y: float, _: float) -> Color:
    return 0.5 + tiling_noise(x, y, 4, 4, 3, 2), 0.5 + tiling_noise(x, y, 4, 4, 4, 2), 0.85, 1


def hexagons(x: float, y: float, _: float) -> Color:
    """0 at the centres and 1 on the edges. They are regular where a tile is 1.732 times as high as wide."""
    u, v = abs(x) / 2, abs(y) * math.sqrt(3) / 2
    return grey(2 * min(max(a, 0.5 * a + math.sqrt(0.75) * b) for a, b in ((u, v), (0.5 - u, math.sqrt(0.75) - v))))


def fade_up(_: float, y: float, __: float) -> Color:
    """Strongest just above the bottom edge."""
    return grey(ease(-1, -0.92, y) * ((1 - y) / 2) ** 1.8)


def fade_in(_: float, y: float, __: float) -> Color:
    """A wave's front at the top edge, and its wake below."""
    return grey(ease(1, 0.88, y) * ((1 + y) / 1.88) ** 2.5)


def fade_round(x: float, y: float, _: float) -> Color:
    return grey(ease(1, 0.2, math.hypot(x, y)))
