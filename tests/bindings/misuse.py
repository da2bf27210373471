"""What a type checker finds in a user of the package. See refused.py."""

import ringfx


def misuse(world: ringfx.World, effect: ringfx.Effect) -> float:
    emitter = world.emitter_create(ringfx.EmitterDesc(effect=effect, position=(0, 1, 0)))
    world.emitter_stop(effect)  # refused: arg-type
    world.emitter_set_end(emitter, None)
    world.emitter_set_position(emitter, None)  # refused: arg-type
    ringfx.LayerDesc(blend=ringfx.Sprite.DISC)  # refused: arg-type
    ringfx.WorldDesc(capcity=1)  # refused: call-arg
    return world.read_particles_blocking(1)[0].age
