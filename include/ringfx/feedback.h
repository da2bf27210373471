/* What comes back from the GPU.
 *
 * A _poll_ function never waits: it returns what has arrived, a few frames old, and asks for more.
 * Nothing is copied back until it is first called, which allocates a small mapping. A _blocking
 * function waits for the GPU, and is for tools and tests. A frame is one ringfx_world_update, and
 * the first is 1. */
#ifndef RINGFX_FEEDBACK_H
#define RINGFX_FEEDBACK_H

#include <ringfx/emitter.h>

RINGFX_BEGIN

/* Particles since the world was made. requested is the sum of all the others. */
typedef struct ringfx_spawn_counts {
    uint64_t requested, spawned;
    uint64_t dropped_budget; /* by the spawn budget, child budget or child_capacity */
    uint64_t dropped_stream; /* the stream, or the queue of explicit particles, was full */
    uint64_t dropped_pool;   /* no slot was free for its class */
    uint64_t waiting;        /* in a backlog now */
} ringfx_spawn_counts;

typedef struct ringfx_world_stats {
    uint64_t frame; /* all figures are as of this frame's end; 0: none has arrived */
    ringfx_spawn_counts total;
    ringfx_spawn_counts classes[RINGFX_PRIORITY_COUNT]; /* by ringfx_priority */
    uint32_t capacity, alive, peak_alive;
    uint32_t recommended_capacity; /* twice the peak */
    uint32_t emitters;             /* with those released whose particles may live */
    uint32_t trails;               /* in use */
    uint64_t dropped_trails;       /* particles born when every trail was in use */
    uint32_t unjoined_ribbons;     /* particles that ribbon_capacity has no room for now */
    uint64_t dropped_events, dropped_debug_values;
    /* By ringfx_priority: particles and segments that overdraw_budget left out, once for each view.
     */
    uint64_t shed[RINGFX_PRIORITY_COUNT];
    /* By the best priority among its layers: emitters that a full world did not make. */
    uint64_t refused_emitters[RINGFX_PRIORITY_COUNT];
    uint32_t
        undrawn_triangles; /* of meshes that blend: how many too many for triangle_capacity now */
} ringfx_world_stats;

typedef struct ringfx_event {
    ringfx_trigger on;      /* death or collision */
    float position[3];      /* of a collision: on the surface */
    float normal[3];        /* zero for a death that was no collision */
    float velocity[3];      /* the true motion just before it */
    ringfx_emitter emitter; /* it may have been released since */
    uint32_t layer;
    uint64_t frame;
    uint64_t user; /* the emitter's, at that time */
} ringfx_event;

/* From ringfx_debug(value) in GLSL. */
typedef struct ringfx_debug_value {
    float value[4];
    uint64_t frame;
} ringfx_debug_value;

/* GPU milliseconds in one frame, summed over its steps and views. */
typedef struct ringfx_timings {
    uint64_t frame; /* 0: none has arrived */
    float steer_ms, simulate_ms, spawn_ms, strands_ms, cull_ms, sort_ms, draw_ms;
} ringfx_timings;

typedef struct ringfx_particle {
    ringfx_emitter emitter;
    uint32_t layer; /* index in its effect */
    uint32_t seed;  /* the same all its life, and from run to run */
    float position[3], velocity[3];
    float age, lifetime;
} ringfx_particle;

RINGFX_API ringfx_result ringfx_world_poll_stats(ringfx_world *world, ringfx_world_stats *stats);

/* Gives up to capacity events, each once, earlier frames first. Call it every frame, and again
 * while it fills the array. Events past the world's event_capacity between polls are counted. */
RINGFX_API ringfx_result ringfx_world_poll_events(ringfx_world *world, ringfx_event *events,
                                                  uint32_t capacity, uint32_t *count);

/* The same for the debug buffer. */
RINGFX_API ringfx_result ringfx_world_poll_debug(ringfx_world *world, ringfx_debug_value *values,
                                                 uint32_t capacity, uint32_t *count);

/* Needs gpu_timers. */
RINGFX_API ringfx_result ringfx_world_poll_timings(ringfx_world *world, ringfx_timings *timings);

/* Exact as of the last update. */
RINGFX_API ringfx_result ringfx_world_read_stats_blocking(ringfx_world *world,
                                                          ringfx_world_stats *stats);

/* Writes up to capacity of the living, in no order; count gets how many there are in all. */
RINGFX_API ringfx_result ringfx_world_read_particles_blocking(ringfx_world *world,
                                                              ringfx_particle *particles,
                                                              uint32_t capacity, uint32_t *count);

RINGFX_END

#endif
