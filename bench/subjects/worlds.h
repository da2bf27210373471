/* ringfx as a subject: a world and one effect, through the public API alone. */
#ifndef RINGFX_BENCH_WORLDS_H
#define RINGFX_BENCH_WORLDS_H

#include "harness/bench.h"
#include "subjects/fountain.h"

#include <ringfx/ringfx.h>

typedef struct WorldDesc {
    const char *name;
    Fountain fountain;
    bool draws;        /* a frame clears and draws too, and does not only update */
    uint32_t capacity; /* 0: what the fountain needs */
    ringfx_tuning tuning;
} WorldDesc;

typedef struct WorldSubject {
    Subject subject;
    WorldDesc desc;
    const Stage *stage;
    ringfx_world *world;
    ringfx_emitter emitter; /* the last one made */
} WorldSubject;

/* The fountain, in its steady state. */
WorldSubject *fountain_world(const Bench *bench, const WorldDesc *desc);

/* A full pool whose particles all die in the frame that is timed. */
Subject *dying_subject(const Bench *bench, const char *name, uint32_t particles);

/* A flock that fills a box, at the same density whatever its size. */
Subject *flock_subject(const Bench *bench, const char *name, uint32_t particles);

/* Plays for that long, in that many updates. */
void world_play(const WorldSubject *world, float seconds, uint32_t updates);

/* Fills every free slot with particles that live up to `seconds`, and plays until they have died.
 */
void world_flood(const WorldSubject *world, float seconds);

/* Loads an effect with collisions, children, events and noise, and does not play it. */
void world_load_features(const WorldSubject *world);

#endif
