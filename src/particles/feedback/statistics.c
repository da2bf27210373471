#include "particles/feedback/statistics.h"

#include <stddef.h>

static Snapshot snapshot_of(const Device *device, const Emitters *emitters) {
    Snapshot snapshot = {.frame = device->frame, .emitters = emitters->table.count};
    for (size_t rank = 0; rank < RANKS; rank++) {
        snapshot.counts[rank] = emitters->spawns.counts[rank];
        snapshot.refused_emitters[rank] = emitters->refused[rank];
    }
    return snapshot;
}

static uint64_t total(const Counters *counters, uint32_t which) {
    return (uint64_t)counters->high[which] << 32 | counters->low[which];
}

static ringfx_spawn_counts counts_of(const Snapshot *snapshot, const Counters *counters,
                                     uint32_t rank) {
    ringfx_spawn_counts counts = snapshot->counts[rank];
    const uint64_t children = total(counters, TOTAL_CHILDREN_REQUESTED + rank);
    const uint64_t left_out = total(counters, TOTAL_CHILDREN_LEFT_OUT + rank);
    counts.requested += children + left_out;
    counts.dropped_budget += children - total(counters, TOTAL_CHILDREN_ADMITTED + rank);
    counts.spawned += total(counters, TOTAL_SPAWNED + rank) + left_out;
    counts.dropped_pool += total(counters, TOTAL_DROPPED_POOL + rank);
    return counts;
}

static void add_counts(ringfx_spawn_counts *sum, const ringfx_spawn_counts *counts) {
    sum->requested += counts->requested;
    sum->spawned += counts->spawned;
    sum->dropped_budget += counts->dropped_budget;
    sum->dropped_stream += counts->dropped_stream;
    sum->dropped_pool += counts->dropped_pool;
    sum->waiting += counts->waiting;
}

static ringfx_world_stats stats_of(const Layout *layout, const Snapshot *snapshot,
                                   const Counters *counters) {
    const uint32_t peak = MAX(counters->peak_alive, counters->alive);
    ringfx_world_stats stats = {
        .frame = snapshot->frame,
        .capacity = layout->capacity,
        .alive = counters->alive,
        .peak_alive = peak,
        .recommended_capacity = 2 * peak,
        .emitters = snapshot->emitters,
        .trails = counters->trails,
        .dropped_trails = total(counters, TOTAL_DROPPED_TRAILS),
        .unjoined_ribbons =
            counters->ribbon_particles - MIN(counters->ribbon_particles, layout->ribbon_capacity),
        .undrawn_triangles =
            counters->triangles - MIN(counters->triangles, layout->triangle_capacity),
        .dropped_events = total(counters, TOTAL_DROPPED_EVENTS),
        .dropped_debug_values = total(counters, TOTAL_DROPPED_DEBUG),
    };
    for (uint32_t priority = 0; priority < RINGFX_PRIORITY_COUNT; priority++) {
        const uint32_t rank = rank_of((ringfx_priority)priority);
        stats.classes[priority] = counts_of(snapshot, counters, rank);
        stats.shed[priority] = total(counters, TOTAL_SHED + rank);
        stats.refused_emitters[priority] = snapshot->refused_emitters[rank];
        add_counts(&stats.total, &stats.classes[priority]);
    }
    return stats;
}

ringfx_result ringfx_statistics_poll(Statistics *statistics, const Device *device,
                                     const Emitters *emitters, ringfx_world_stats *stats) {
    ringfx_context *context = device->context;
    Readback *readback = &statistics->counters;
    TRY(ringfx_readback_open(context, readback, "ringfx statistics", sizeof(Counters)));
    for (const Counters *counters; (counters = ringfx_readback_peek(context, readback));
         ringfx_readback_pop(readback))
        statistics->latest =
            stats_of(&emitters->pool->layout, &statistics->snapshots[readback->oldest], counters);
    if (context->lost)
        return RINGFX_DEVICE_LOST;

    if (statistics->asked_at != device->frame) {
        uint32_t slot;
        ringfx_group_begin(context, "ringfx copy statistics");
        if (ringfx_readback_request(context, readback, &emitters->pool->state.buffer,
                                    offsetof(PoolState, counters), &slot)) {
            statistics->snapshots[slot] = snapshot_of(device, emitters);
            statistics->asked_at = device->frame;
        }
        ringfx_group_end(context);
    }
    *stats = statistics->latest;
    stats->capacity = emitters->pool->layout.capacity;
    return RINGFX_OK;
}

ringfx_result ringfx_statistics_read(const Device *device, const Emitters *emitters,
                                     ringfx_world_stats *stats) {
    ringfx_context *context = device->context;
    Buffer staging;
    TRY(ringfx_read_blocking(context, &emitters->pool->state.buffer, offsetof(PoolState, counters),
                             sizeof(Counters), &staging));
    const Snapshot snapshot = snapshot_of(device, emitters);
    *stats = stats_of(&emitters->pool->layout, &snapshot, staging.mapping);
    ringfx_buffer_destroy(context, &staging);
    return RINGFX_OK;
}

ringfx_result ringfx_timings_poll(Device *device, ringfx_timings *timings) {
    if (!device->timers.enabled)
        return FAIL(&device->context->host, RINGFX_INVALID,
                    "timings need a world made with gpu_timers");
    TRY(ringfx_context_check(device->context));
    ringfx_timers_poll(device->context, &device->timers);
    const float *milliseconds = device->timers.latest.milliseconds;
    *timings = (ringfx_timings){
        .frame = device->timers.latest.frame,
        .steer_ms = milliseconds[PASS_STEER],
        .simulate_ms = milliseconds[PASS_SIMULATE],
        .spawn_ms = milliseconds[PASS_SPAWN],
        .strands_ms = milliseconds[PASS_STRANDS],
        .cull_ms = milliseconds[PASS_CULL],
        .sort_ms = milliseconds[PASS_SORT],
        .draw_ms = milliseconds[PASS_DRAW],
    };
    return RINGFX_OK;
}
