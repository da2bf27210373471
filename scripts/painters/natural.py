"""Smoke, fire and living things."""

import functools
import math

from .tools import Color, chance, ease, mix, noise, ramp

FIRE = ((0.004, 0.003, 0.003), (0.03, 0.005, 0.002), (0.3, 0.035, 0.003), (0.75, 0.2, 0.02), (1, 0.55, 0.16))


@functools.cache
def lobes(time: float) -> list[tuple[float, float, float, float]]:
    """Balls on a dome, which roll outwards with time: x, y, z and radius."""
    balls = [(0.0, 0.0, 0.0, 0.5)]
    for i in range(56):
        around, down = 2.4 * i, math.acos(1 - i / 56) + 0.3 * time
        radius = mix(0.1, 0.27, chance(i) ** 2)
        reach = mix(0.6, 0.8, chance(i, 1)) - 0.7 * radius
        across = reach * math.sin(down)
        balls.append((across * math.cos(around), across * math.sin(around), reach * math.cos(down), radius))
    return balls


@functools.cache
def cloud(x: float, y: float, time: float) -> tuple[float, float, float]:
    """A billow's height, its opacity, and how far the point is from a crease."""
    border = ease(1, 0.85, math.hypot(x, y))
    x, y = 0.85 * x + 0.2 * noise(3 * x, 3 * y + time, 1, 64), 0.85 * y + 0.2 * noise(3 * x + time, 3 * y, 2, 64)
    tops, depth, bulge = 1.0, 0.0, 0.0
    for ball_x, ball_y, ball_z, radius in lobes(time):
        inside = 1.5 - ((x - ball_x) ** 2 + (y - ball_y) ** 2) / radius**2
        if inside > 0:
            weight = inside * math.exp(16 * (ball_z + 0.7 * radius * inside))
            tops, depth, bulge = tops + weight, depth + inside * inside * radius, bulge + weight * inside / 1.5
    wisps = noise(4 * x, 4 * y - time, 3, 64)
    opacity = ease(0, 0.9 + 0.5 * time, depth * (1 + 2 * wisps)) * border
    return math.log(tops) / 16 + 0.035 * wisps, opacity, bulge / tops


def billow(x: float, y: float, time: float) -> Color:
    _, opacity, bulge = cloud(x, y, time)
    grey = mix(0.55, 1, bulge)
    return grey, grey, grey, opacity


def billow_normal(x: float, y: float, time: float) -> Color:
    step = 1 / 32
    slope_x = cloud(x + step, y, time)[0] - cloud(x - step, y, time)[0]
    slope_y = cloud(x, y + step, time)[0] - cloud(x, y - step, time)[0]
    length = 2 * math.hypot(slope_x, slope_y, 2.5 * step)
    return 0.5 - slope_x / length, 0.5 - slope_y / length, 0.5 + 2.5 * step / length, 1


def fireball(x: float, y: float, time: float) -> Color:
    """The crests cool to soot first, while the creases still glow."""
    height, opacity, bulge = cloud(x, y, time)
    heat = 0.85 + 0.6 * height - mix(0.3, 0.8, time) * bulge + noise(4 * x, 4 * y, 4, 64) - 0.95 * time
    return ramp(FIRE, heat, opacity)


def flame(x: float, y: float, time: float) -> Color:
    """It loops, and is premultiplied: mostly light, hiding little."""
    rise = (y + 1) / 2
    x += 1.7 * rise * noise(1.6 * x, 1.1 * y - 4 * time, 5)
    body = 1 - math.hypot(x / mix(0.85, 0.35, rise), (y + 0.5) / (1.35 if y > -0.5 else 0.5))
    heat = body + 1.5 * rise * noise(3.5 * x, 1.5 * y - 4 * time, 6)
    edge = ease(0.05, 0.25, heat) * ease(1, 0.85, abs(y))
    red, green, blue, _ = ramp(FIRE, 0.42 + 0.6 * heat, 1)
    return red * edge, green * edge, blue * edge, 0.3 * edge


def bird(x: float, y: float, time: float) -> Color:
    """Seen from below, flying up the image."""
    beat = math.cos(math.tau * time)
    out = abs(x) / (0.72 + 0.26 * beat)
    sweep = 0.15 + 0.55 * out - (0.85 - 0.2 * beat) * out * out
    wing = 0.22 * (1 - out * out) - abs(y - sweep)
    body = 0.13 * (1 - math.hypot(x / 0.13, (y - 0.08) / 0.52))
    tail = min(-0.45 * (y + 0.15) - abs(x), y + 0.62 + 0.7 * abs(x))
    return 1, 1, 1, ease(-0.03, 0.03, max(wing, body, tail))


def leaf(x: float, y: float, time: float) -> Color:
    """A maple leaf that turns over once."""
    turn = math.cos(math.pi * time)
    x /= math.copysign(max(abs(turn), 0.2), turn)
    angle, reach = abs(math.atan2(x, y + 0.35)), math.hypot(x, y + 0.35)
    off_vein = abs((angle / 0.85 + 0.5) % 1 - 0.5)
    outline = (1.3 - 0.3 * angle) * (1 - 0.7 * off_vein) * ease(2.7, 2, angle)
    stem = min(0.035 - abs(x), y + 0.95, -y)
    grey = mix(0.45, 1, ease(0, 0.04, off_vein * reach)) * (0.8 + 0.2 * x * math.sin(math.pi * time))
    return grey, grey, grey, ease(-0.03, 0.03, max(outline - reach, stem))
