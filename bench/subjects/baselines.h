/* What ringfx is measured against. Each is in its steady state when it is returned. */
#ifndef RINGFX_BENCH_BASELINES_H
#define RINGFX_BENCH_BASELINES_H

#include "harness/report.h"
#include "subjects/fountain.h"

enum {
    HOT_BYTES = 32 /* of a particle: what the floor updates and the copy moves */
};

/* A kernel that updates particles in place, with no births, deaths or lists. */
Subject *floor_subject(uint32_t particles);

/* A copy of as many bytes from one buffer to another. */
Subject *copy_subject(uint32_t particles);

/* Ping-pong buffers, an atomic append for each particle, a bitonic sort and quads, with a
 * system for each emitter. Without a stage it only updates. */
Subject *textbook_subject(const Fountain *fountain, const Stage *stage);

/* Additive particles moved by one CPU thread, whose positions are uploaded and drawn at once. */
Subject *cpu_subject(const Fountain *fountain, const Stage *stage);

/* Godot 3's GPU particles, in a process of their own. NULL, after a note in the report, if
 * Godot does not start or is not on this device. */
Subject *godot_subject(const Fountain *fountain, const char *device, Report *report);

#endif
