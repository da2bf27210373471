"""draw.py EFFECT.json PICTURE.ppm: plays an effect for a second, and draws it."""

import sys

import offscreen
import ringfx

# An orthographic camera at Z = 1, which sees X and Y from -1 to 1.
CAMERA = (1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, -1, 1)
PROJECTION = (1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1, 0, 0, 0, -1, 1)


def draw(effect_path: str, picture_path: str) -> None:
    offscreen.start()
    with ringfx.Context.create(ringfx.ContextDesc(load=offscreen.load)) as context:
        world = ringfx.World.create(context, ringfx.WorldDesc(capacity=10_000))
        effect = world.effect_load(effect_path)
        world.emitter_create(ringfx.EmitterDesc(effect=effect, position=(0, -0.5, 0)))
        for _ in range(60):
            world.update(1 / 60)
        world.draw(ringfx.View(view=CAMERA, projection=PROJECTION))
        offscreen.save(picture_path)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    draw(sys.argv[1], sys.argv[2])
