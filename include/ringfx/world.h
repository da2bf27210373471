/* A world owns one pool of particles on the GPU, shared by all its emitters.
 *
 * What the host changes (emitters, colliders, forces, budgets) reaches the GPU at the next step.
 * The thread rule is the context's. */
#ifndef RINGFX_WORLD_H
#define RINGFX_WORLD_H

#include <ringfx/context.h>

RINGFX_BEGIN

typedef struct ringfx_world ringfx_world;
struct ringfx_stream;

/* Who gets the budget and the pool first: critical, high, normal, low. */
typedef enum ringfx_priority {
    RINGFX_PRIORITY_NORMAL = 0,
    RINGFX_PRIORITY_LOW,
    RINGFX_PRIORITY_HIGH,
    RINGFX_PRIORITY_CRITICAL
} ringfx_priority;

#define RINGFX_PRIORITY_COUNT 4

/* What a class is promised against the other classes. */
typedef struct ringfx_guarantee {
    float budget_share;    /* of the spawn budget, even when better classes want it all */
    uint32_t pool_reserve; /* slots that worse classes must leave free */
} ringfx_guarantee;

typedef enum ringfx_quad_method {
    RINGFX_QUADS_AUTO = 0,
    RINGFX_QUADS_INSTANCED, /* a strip of four vertices an instance */
    RINGFX_QUADS_TRIANGLES  /* six vertices a quad, in one instance */
} ringfx_quad_method;

/* How shaders read particles and their layers. */
typedef enum ringfx_read_method {
    RINGFX_READS_AUTO = 0,
    RINGFX_READS_STORAGE, /* from storage blocks */
    RINGFX_READS_TEXELS   /* through buffer textures, where the driver's are large enough */
} ringfx_read_method;

/* Choices that change speed. They never change the particles, but the last three can change pixels,
 * within the tolerances that the manual gives. Zero picks by the driver. */
typedef struct ringfx_tuning {
    uint32_t group_size;      /* 32, 64, 128 or 256 */
    uint32_t sort_group_size; /* likewise */
    ringfx_quad_method quads;
    ringfx_read_method reads;
    bool group_atomics; /* culling appends with one atomic a group, not one a particle */
    bool quads_only;    /* never adds tiny additive particles in a compute pass */
    bool no_slices;     /* never skips what lies behind opaque smoke */
    bool no_trimming;   /* quads keep the empty borders of their images */
} ringfx_tuning;

/* The host's own light and fog, for every particle of a world. See docs/drawing.md. */
typedef struct ringfx_shading {
    const char *source;   /* GLSL that defines ringfx_light, ringfx_fog or both; it is copied */
    const char *file;     /* what compile errors call the source */
    float max_brightness; /* the most that either returns; 0: 16 */
} ringfx_shading;

typedef struct ringfx_world_desc {
    uint32_t capacity; /* particles; 1 to ringfx_context_info.max_capacity */
    /* NULL: the world makes its own, with room for a host that runs 64 frames ahead. */
    struct ringfx_stream *stream;
    uint32_t spawn_budget; /* particles a step from emitters; 0: no limit */
    uint32_t child_budget; /* particles a step from other particles; 0: no limit */
    ringfx_guarantee guarantees[RINGFX_PRIORITY_COUNT]; /* by ringfx_priority */
    uint32_t seed;
    float fixed_step; /* 10^-6 to 10^6 seconds; 0: each update is one step */

    /* Memory for features, taken only once an effect uses them. */
    uint32_t explicit_capacity; /* ringfx_emitter_spawn's particles between updates; 0: 16,384 */
    uint32_t child_capacity;    /* triggers a step and class; 0: capacity, within 2^10 to 2^18 */
    uint32_t event_capacity;    /* events between polls; 0: 4,096 */
    uint32_t trail_capacity;    /* particles with a trail or a beam; 0: 4,096 */
    uint32_t ribbon_capacity;   /* particles in ribbons; 0: 16,384 */
    uint32_t debug_capacity;    /* ringfx_debug values between polls; 0: off */

    bool gpu_timers; /* for ringfx_world_poll_timings */
    ringfx_tuning tuning;
    uint32_t triangle_capacity; /* of all living meshes that blend; 0: 131,072 */

    bool smooth_steps;   /* with a fixed step, draws between the last two steps */
    bool motion_vectors; /* views may ask for RINGFX_OUTPUT_MOTION */
    ringfx_shading shading;
} ringfx_world_desc;

/* RINGFX_TOO_LARGE past the driver's limit; the log names the largest capacity. */
RINGFX_API ringfx_result ringfx_world_create(ringfx_context *context, const ringfx_world_desc *desc,
                                             ringfx_world **world);

/* Ends every id of the world. Work in flight is safe, and is not waited for. */
RINGFX_API void ringfx_world_destroy(ringfx_world *world);

/* NULL for NULL. */
RINGFX_API ringfx_context *ringfx_world_context(const ringfx_world *world);

/* Advances by dt seconds, from 0 to 10^6. It never waits for the GPU, reads back, allocates or
 * links a program. A full stream costs spawns, which are counted, and nothing else. */
RINGFX_API ringfx_result ringfx_world_update(ringfx_world *world, float dt);

/* For a change of level: every particle, emitter and unpolled event goes, at once. Effects,
 * resources, colliders, forces and settings stay. */
RINGFX_API ringfx_result ringfx_world_reset(ringfx_world *world);

/* Writes all that plays in the world, and what calls have set, as docs/saving.md describes. *size
 * is always the size needed. If `capacity` is less, nothing is written and the result is
 * RINGFX_TOO_LARGE; that is not logged if `bytes` is NULL. It waits for the GPU. */
RINGFX_API ringfx_result ringfx_world_save_blocking(ringfx_world *world, void *bytes,
                                                    size_t capacity, size_t *size);

/* Puts a saved world in the place of all that plays in this one, which has loaded the same effects.
 * The saved ids of emitters, colliders and forces work again. It does not wait for the GPU. */
RINGFX_API ringfx_result ringfx_world_restore(ringfx_world *world, const void *bytes, size_t size);

/* From now on each layer has this share of its births, from 0 to 1. */
RINGFX_API ringfx_result ringfx_world_set_quality(ringfx_world *world, float quality);

/* Particles a step. 0 drops all; RINGFX_UNLIMITED lifts the limit. */
RINGFX_API ringfx_result ringfx_world_set_spawn_budget(ringfx_world *world, uint32_t budget);
RINGFX_API ringfx_result ringfx_world_set_child_budget(ringfx_world *world, uint32_t budget);

/* The shares of all classes may add up to 1, and their reserves to the capacity. */
RINGFX_API ringfx_result ringfx_world_set_guarantee(ringfx_world *world, ringfx_priority priority,
                                                    const ringfx_guarantee *guarantee);

/* The air's velocity, for layers with `wind`. */
RINGFX_API ringfx_result ringfx_world_set_wind(ringfx_world *world, const float velocity[3]);

/* Where `thinning` measures from. Until it is set, that key does nothing. */
RINGFX_API ringfx_result ringfx_world_set_viewer(ringfx_world *world, const float position[3]);

/* Makes the given point the new origin, at once: it is subtracted from every particle, emitter,
 * collider and force, and from the viewer. */
RINGFX_API ringfx_result ringfx_world_shift_origin(ringfx_world *world, const float origin[3]);

RINGFX_END

#endif
