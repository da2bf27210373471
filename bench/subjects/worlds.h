/* ringfx as a subject: a world, through the public API alone. */
#ifndef RINGFX_BENCH_WORLDS_H
#define RINGFX_BENCH_WORLDS_H

#include "harness/bench.h"
#include "subjects/fountain.h"

#include <ringfx/ringfx.h>

typedef struct WorldDesc {
    const char *name;
    Fountain fountain;
    bool draws;         /* a frame clears and draws too, and does not only update */
    bool draw_alone;    /* with draws: the update and the clear are not timed */
    const Stage *stage; /* NULL: the benchmark's own */
    uint32_t capacity;  /* 0: what the fountain needs */
    ringfx_tuning tuning;
    bool half_resolution;
    float overdraw_budget;
    double more_tolerance; /* of its light, for the chance in which particles a budget keeps */
} WorldDesc;

typedef struct WorldSubject {
    Subject subject;
    WorldDesc desc; /* with the defaults filled in */
    ringfx_world *world;
    ringfx_effect effect;   /* the fountain's */
    ringfx_emitter emitter; /* the last one made */
} WorldSubject;

/* Nothing is loaded yet. */
WorldSubject *empty_world(const Bench *bench, const WorldDesc *desc,
                          void (*check)(Subject *, Checks *));

/* The fountain, in its steady state. */
WorldSubject *fountain_world(const Bench *bench, const WorldDesc *desc);

/* A full pool whose particles all die in the frame that is timed. */
Subject *dying_subject(const Bench *bench, const char *name, uint32_t particles);

/* A flock that fills a box, at the same density whatever its size. */
Subject *flock_subject(const Bench *bench, const char *name, uint32_t particles);

ringfx_layer_desc fountain_layer(const WorldSubject *world, const Fountain *fountain);
ringfx_effect world_load(const WorldSubject *world, const ringfx_layer_desc *layers,
                         uint32_t count);
ringfx_emitter world_start(const WorldSubject *world, ringfx_effect effect, float x, float y,
                           float z);

ringfx_world_stats world_stats(const WorldSubject *world);

/* The caller frees them. */
ringfx_particle *world_particles(const WorldSubject *world, uint32_t *alive);

/* Draws it, and returns the sum of the picture's red. */
double world_light(WorldSubject *world);

/* Plays for that long, in that many updates. */
void world_play(const WorldSubject *world, float seconds, uint32_t updates);

/* Fills every free slot with particles that live up to `seconds`, and plays until they die. */
void world_flood(const WorldSubject *world, float seconds);

/* Loads an effect with collisions, children, events and noise, and does not play it. */
void world_load_features(const WorldSubject *world);

#endif
