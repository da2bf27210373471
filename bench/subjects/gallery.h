/* Worlds that play the effect files of the gallery. */
#ifndef RINGFX_BENCH_GALLERY_H
#define RINGFX_BENCH_GALLERY_H

#include "subjects/worlds.h"

enum {
    GALLERY_SIZE = 16,
    CAMPFIRE_ROOM = 4096 /* slots, which are more than it needs */
};

/* Loads NAME.json. */
ringfx_effect gallery_load(const Bench *bench, ringfx_world *world, const char *name);

/* Loads the sixteen effects of release 0.1, or the first few in a quick run. Returns how many. */
uint32_t gallery_load_all(const Bench *bench, ringfx_world *world,
                          ringfx_effect effects[GALLERY_SIZE]);

/* Starts one effect at the origin, with its rates multiplied, and plays until it is steady. */
void gallery_play(const Bench *bench, const WorldSubject *world, const char *name, float rate);

/* An empty world that is checked as one whose effects the benchmark has no model of: nothing is
 * dropped, and the picture changes. The description needs a capacity. */
WorldSubject *gallery_world(const Bench *bench, const WorldDesc *desc);

/* Emitters of all the effects but the two of a million particles, spread over the ground of a stage
 * with a town. */
Subject *game_subject(const Bench *bench, const Stage *town, uint32_t emitters);

#endif
