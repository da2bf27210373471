"""Sprites on a coarse grid, in a few flat colours."""

import math

from .tools import Color

CLEAR: Color = (0, 0, 0, 0)
WHITE: Color = (1, 1, 1, 1)
OUTLINE: Color = (0.09, 0.025, 0.015, 1)
SHADE: Color = (0.6, 0.19, 0.015, 1)
GOLD: Color = (0.95, 0.52, 0.03, 1)
SHINE: Color = (1, 0.9, 0.4, 1)


def cell(x: float, y: float, side: int) -> tuple[float, float]:
    """The centre of the pixel, in pixels from the middle."""
    return math.floor((x + 1) / 2 * side) + (1 - side) / 2, math.floor((y + 1) / 2 * side) + (1 - side) / 2


def coin(x: float, y: float, time: float) -> Color:
    """16 pixels wide. It turns half way round in six frames."""
    column, row = cell(x, y, 16)
    half = (7, 6, 4, 2, 4, 6)[round(6 * time)]

    def within(right: int, up: int, inset: int = 0) -> bool:
        across, along = abs(column + right) / (half - inset + 0.1), abs(row + up) / (7.1 - inset)
        return math.pow(across, 2.2) + math.pow(along, 2.2) < 1

    if not within(0, 0):
        return CLEAR
    if not (within(1, 0) and within(-1, 0) and within(0, 1) and within(0, -1)):
        return OUTLINE
    if not within(-1, 1, 1):
        return WHITE if 1 < row < 5 and column < 0 else SHINE
    if not within(1, -1, 1):
        return SHADE
    if abs(column) < 1 and abs(row) < 3:
        return SHADE if column > 0 or row < -2 else SHINE
    return GOLD


def twinkle(x: float, y: float, time: float) -> Color:
    """9 pixels wide. A cross opens, and breaks up."""
    near, far = sorted(abs(place) for place in cell(x, y, 9))
    start, end, core = ((0, 1, 0), (0, 3, 1), (2, 3, 0), (3, 3, -1))[int(4 * time)]
    return WHITE if (near == 0 and start <= far <= end) or far <= core else CLEAR


def pop(x: float, y: float, time: float) -> Color:
    """32 pixels wide. A disc opens into a ring, which thins into dashes."""
    column, row = cell(x, y, 32)
    frame = round(6 * time)
    inner, outer = ((0, 6), (5, 9.5), (9.5, 12), (12, 13.6), (13.5, 14.5), (14.4, 15.3))[frame]
    gap = math.cos(8 * math.atan2(row, column)) < (-2, -2, -2, -2, -0.3, 0.5)[frame]
    return WHITE if inner <= math.hypot(column, row) < outer and not gap else CLEAR


def score(x: float, y: float, _: float) -> Color:
    """16 pixels wide: "+10" with an outline."""
    rows = ("......#..###", ".#...##..#.#", "###...#..#.#", ".#....#..#.#", ".....###.###")
    ink = {(left - 5.5, 2.5 - top) for top, line in enumerate(rows) for left, mark in enumerate(line) if mark == "#"}
    column, row = cell(x, y, 16)
    if (column, row) in ink:
        return WHITE
    return OUTLINE if any((column + i, row + j) in ink for i in (-1, 0, 1) for j in (-1, 0, 1)) else CLEAR
