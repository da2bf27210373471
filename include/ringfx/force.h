/* Forces. One descriptor serves a layer's own forces, which are placed relative to its emitter,
 * and the world's force volumes, which act on every layer. docs/keys.md says what a field of
 * zero stands for. */
#ifndef RINGFX_FORCE_H
#define RINGFX_FORCE_H

#include <ringfx/resource.h>

RINGFX_BEGIN

#define RINGFX_MAX_FORCES 32

typedef struct ringfx_curve_key {
    float time, value;
} ringfx_curve_key;

/* Linear between keys whose times rise from 0 to 1, unless its layer has smooth_curves. Without
 * keys, one that multiplies is 1, and one that adds is 0. */
typedef struct ringfx_curve {
    const ringfx_curve_key *keys;
    uint32_t key_count;
} ringfx_curve;

typedef struct ringfx_force {
    uint64_t id;
} ringfx_force;

typedef enum ringfx_force_type {
    RINGFX_FORCE_ATTRACTOR = 0, /* accelerates towards position by strength */
    RINGFX_FORCE_VORTEX,        /* around direction by strength, and towards that axis by pull */
    RINGFX_FORCE_BLAST,         /* away from position by strength */
    RINGFX_FORCE_WIND,          /* along direction by strength */
    RINGFX_FORCE_FIELD          /* by strength times the field, which fills a box of size */
} ringfx_force_type;

typedef struct ringfx_force_desc {
    ringfx_force_type type;
    float position[3];
    float direction[3];
    float strength; /* units a second squared; negative reverses it */
    float pull;
    /* The force fades linearly to nothing at this distance from position (a vortex: from its
     * axis). 0: it is the same everywhere. */
    float radius;
    /* Seconds. A world's force then releases itself; a layer's stops at that age. 0: no end. */
    float duration;
    ringfx_field field;
    float size[3];
    uint32_t mask; /* a world's force acts on layers whose force_mask shares a bit */
    /* For a layer's force. Each particle draws a value between the two; 0: all take the first. */
    float strength_max, pull_max;
    ringfx_curve strength_over_life, pull_over_life;
} ringfx_force_desc;

/* force may be NULL when there is a duration. RINGFX_FULL past RINGFX_MAX_FORCES. */
RINGFX_API ringfx_result ringfx_force_create(ringfx_world *world, const ringfx_force_desc *desc,
                                             ringfx_force *force);

/* Replaces the whole description, and starts the duration again. */
RINGFX_API ringfx_result ringfx_force_set(ringfx_world *world, ringfx_force force,
                                          const ringfx_force_desc *desc);

RINGFX_API ringfx_result ringfx_force_release(ringfx_world *world, ringfx_force force);

/* Whether the id still works. Any id may be asked about, and nothing is logged. */
RINGFX_API bool ringfx_force_is_alive(const ringfx_world *world, ringfx_force force);

RINGFX_END

#endif
