"""The shapes of spells, weapons and cartoons. Most are grey, and an effect colours them."""

import math

from .tools import Color, chance, clamp, ease, mix, noise


def runes(x: float, y: float, _: float) -> Color:
    """Circles, a star of two triangles, and a band of signs."""
    reach, angle = math.hypot(x, y), math.atan2(y, x) % math.tau
    distances = [abs(reach - circle) for circle in (0.95, 0.91, 0.72, 0.36)]
    if reach < 0.72:
        distances += [abs(reach * math.cos(angle - side * math.tau / 6) - 0.36) for side in range(6)]
    sign, across = divmod(angle * 28 / math.tau, 1)
    u, v = (across - 0.5) * 0.18, reach - 0.815
    if abs(u) < 0.045 and abs(v) < 0.06:
        strokes = (u, v, 0.7 * (u + v), 0.7 * (u - v), u - 0.035, v - 0.05, v + 0.05)
        distances += [abs(stroke) for i, stroke in enumerate(strokes) if chance(int(sign), i) < 0.42]
    return 1, 1, 1, ease(0.013, 0.002, min(distances))


def wisp(x: float, y: float, _: float) -> Color:
    """Threads along a strip."""
    threads = sum(ease(0.22, 0, abs(y - 0.55 * math.sin(3 * x + 2.1 * i))) for i in range(3))
    return 1, 1, 1, clamp(0.6 * threads + 0.3) * (1 - y * y) ** 2


def glint(x: float, y: float, _: float) -> Color:
    """A star of four points."""
    return 1, 1, 1, ease(1, 0.45, abs(x) ** 0.5 + abs(y) ** 0.5) + 0.25 * ease(0.6, 0, math.hypot(x, y)) ** 2


def cross(x: float, y: float, _: float) -> Color:
    """A plus sign in a halo."""
    outside = max(max(abs(x), abs(y)) - 0.6, min(abs(x), abs(y)) - 0.19)
    return 1, 1, 1, max(ease(0.03, -0.03, outside), 0.22 * ease(1, 0.2, math.hypot(x, y)) ** 2)


def confetti(x: float, y: float, time: float) -> Color:
    """A slip, a dot and a star. The fourth cell is empty."""
    reach, angle = math.hypot(x, y), abs((math.atan2(x, y) / math.tau * 5 + 0.5) % 1 - 0.5) * math.tau / 5
    star = reach * math.sin(angle + 0.42) - 0.95 * math.sin(0.42)
    outside = (max(abs(x) - 0.5, abs(y) - 0.9), reach - 0.6, star, 1)[int(4 * time)]
    return 1, 1, 1, ease(0.04, -0.04, outside)


def muzzle_jet(x: float, y: float, time: float) -> Color:
    """Burning gas that leaves the bottom edge."""
    seed, along = 20 + int(4 * time), (y + 1) / 2
    width = 0.06 + 2.3 * along**0.9 * (1 - along) ** 1.1
    ragged = noise(2.2 * x / (along + 0.25), 2.2 * y, seed, 64)
    heat = (1 - abs(x) / width) * (1.1 - 0.65 * along) + 1.7 * along * ragged
    grey = clamp(heat) ** 2.2
    return grey, grey, grey, ease(0, 0.2, heat) * ease(1, 0.85, max(abs(x), y))


def puff(x: float, y: float, time: float) -> Color:
    """A cartoon cloud with a hard outline. Each of its balls is brightest towards the upper left."""
    frame, top, light, inside = int(4 * time), -9.0, 0.0, -1.0
    for i in range(11):
        reach = 0.56 if i < 8 else 0.2
        around = math.tau * (i / (8 if i < 8 else 3) + 0.07 * chance(frame, i, 0) + time / 3)
        radius = mix(0.24, 0.4, chance(frame, i, 1)) + (0 if i < 8 else 0.12)
        u, v = x - reach * math.cos(around), y - reach * math.sin(around)
        inside = max(inside, radius - math.hypot(u, v))
        bulge = math.sqrt(max(radius**2 - u * u - v * v, 0))
        height = bulge - 0.3 * reach - 9 * max(math.hypot(u, v) - radius, 0)
        if height > top:
            top, light = height, (0.7 * bulge - 0.35 * u + 0.6 * v) / radius
    grey = clamp(0.38 + 0.42 * light + 0.12 * y + 0.22 * (0.7 - math.hypot(x, y))) ** 2.2
    return grey, grey, grey, ease(-0.012, 0.012, inside)


def scorch(x: float, y: float, time: float) -> Color:
    """A blot of soot with rays."""
    seed, reach = 30 + int(4 * time), math.hypot(x, y)
    rays = noise(0.8 * reach, 14 * math.atan2(y, x) / math.tau, seed, 14)
    soot = 1 - reach * (1.25 + 1.6 * rays) + 0.5 * noise(4 * x, 4 * y, seed, 64)
    return 1, 1, 1, ease(0, 0.85, soot) * ease(1, 0.8, reach)
