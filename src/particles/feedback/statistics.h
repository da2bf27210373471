/* The GPU's counters and the CPU's, added up as of one frame. */
#ifndef RINGFX_PARTICLES_FEEDBACK_STATISTICS_H
#define RINGFX_PARTICLES_FEEDBACK_STATISTICS_H

#include "gl/readback.h"
#include "particles/emitters/emitters.h"

/* The CPU's counters at the moment that the GPU's were asked for, so that the two add up. */
typedef struct Snapshot {
    uint64_t frame;
    ringfx_spawn_counts counts[RANKS];
    uint32_t emitters;
    uint64_t refused_emitters[RANKS];
} Snapshot;

typedef struct Statistics {
    Readback counters;
    Snapshot snapshots[READBACK_SLOTS];
    uint64_t asked_at;
    ringfx_world_stats latest;
} Statistics;

ringfx_result ringfx_statistics_poll(Statistics *statistics, const Device *device,
                                     const Emitters *emitters, ringfx_world_stats *stats);
ringfx_result ringfx_statistics_read(const Device *device, const Emitters *emitters,
                                     ringfx_world_stats *stats);
ringfx_result ringfx_timings_poll(Device *device, ringfx_timings *timings);

#endif
