#ifndef RINGFX_PARTICLES_FEEDBACK_H
#define RINGFX_PARTICLES_FEEDBACK_H

#include "gl/readback.h"
#include "particles/shader_records.h"

/* The CPU's counters at the moment that the GPU's were asked for, so that the two add up. */
typedef struct Snapshot {
    uint64_t frame;
    ringfx_spawn_counts counts[RANKS];
    uint32_t emitters;
} Snapshot;

typedef struct Mailbox {
    Readback readback;
    uint32_t taken; /* records of the oldest copy that the host has had */
    uint64_t asked_at;
} Mailbox;

typedef struct Feedback {
    Readback counters;
    Snapshot snapshots[READBACK_SLOTS];
    uint64_t asked_at;
    ringfx_world_stats latest;
    Mailbox events, debug;
} Feedback;

void ringfx_feedback_destroy(ringfx_context *context, Feedback *feedback);

#endif
