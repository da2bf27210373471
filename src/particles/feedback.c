/* Statistics and timings. */
#include "particles/world.h"

#include <stddef.h>

void ringfx_feedback_destroy(ringfx_context *context, Feedback *feedback) {
    ringfx_readback_destroy(context, &feedback->counters);
    ringfx_readback_destroy(context, &feedback->events.readback);
    ringfx_readback_destroy(context, &feedback->debug.readback);
}

static Snapshot snapshot_of(const ringfx_world *world) {
    Snapshot snapshot = {.frame = world->gpu.frame, .emitters = world->players.table.count};
    for (size_t rank = 0; rank < RANKS; rank++)
        snapshot.counts[rank] = world->spawns.counts[rank];
    return snapshot;
}

static uint64_t total(const Counters *counters, uint32_t which) {
    return (uint64_t)counters->high[which] << 32 | counters->low[which];
}

static ringfx_spawn_counts counts_of(const Snapshot *snapshot, const Counters *counters,
                                     uint32_t rank) {
    ringfx_spawn_counts counts = snapshot->counts[rank];
    const uint64_t children = total(counters, TOTAL_CHILDREN_REQUESTED + rank);
    counts.requested += children;
    counts.dropped_budget += children - total(counters, TOTAL_CHILDREN_ADMITTED + rank);
    counts.spawned += total(counters, TOTAL_SPAWNED + rank);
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

static ringfx_world_stats stats_of(const ringfx_world *world, const Snapshot *snapshot,
                                   const Counters *counters) {
    const ringfx_world_desc *desc = &world->gpu.desc;
    const uint32_t peak = MAX(counters->peak_alive, counters->alive);
    ringfx_world_stats stats = {
        .frame = snapshot->frame,
        .capacity = desc->capacity,
        .alive = counters->alive,
        .peak_alive = peak,
        .recommended_capacity = 2 * peak,
        .emitters = snapshot->emitters,
        .trails = counters->trails,
        .dropped_trails = total(counters, TOTAL_DROPPED_TRAILS),
        .unjoined_ribbons =
            counters->ribbon_particles - MIN(counters->ribbon_particles, desc->ribbon_capacity),
        .dropped_events = total(counters, TOTAL_DROPPED_EVENTS),
        .dropped_debug_values = total(counters, TOTAL_DROPPED_DEBUG),
    };
    for (uint32_t priority = 0; priority < RINGFX_PRIORITY_COUNT; priority++) {
        stats.classes[priority] = counts_of(snapshot, counters, rank_of((ringfx_priority)priority));
        add_counts(&stats.total, &stats.classes[priority]);
    }
    return stats;
}

ringfx_result ringfx_world_poll_stats(ringfx_world *world, ringfx_world_stats *stats) {
    if (!world)
        return RINGFX_INVALID;
    ringfx_context *context = world->gpu.context;
    Feedback *feedback = &world->feedback;
    Readback *readback = &feedback->counters;
    REQUIRE(&context->host, stats);
    TRY(ringfx_readback_open(context, readback, "ringfx statistics", sizeof(Counters)));
    for (const Counters *counters; (counters = ringfx_readback_peek(context, readback));
         ringfx_readback_pop(readback))
        feedback->latest = stats_of(world, &feedback->snapshots[readback->oldest], counters);
    if (context->lost)
        return RINGFX_DEVICE_LOST;

    if (feedback->asked_at != world->gpu.frame) {
        uint32_t slot;
        ringfx_group_begin(context, "ringfx copy statistics");
        if (ringfx_readback_request(context, readback, &world->gpu.pool.state,
                                    offsetof(PoolState, counters), &slot)) {
            feedback->snapshots[slot] = snapshot_of(world);
            feedback->asked_at = world->gpu.frame;
        }
        ringfx_group_end(context);
    }
    *stats = feedback->latest;
    stats->capacity = world->gpu.desc.capacity;
    return RINGFX_OK;
}

ringfx_result ringfx_world_read_stats_blocking(ringfx_world *world, ringfx_world_stats *stats) {
    if (!world)
        return RINGFX_INVALID;
    ringfx_context *context = world->gpu.context;
    REQUIRE(&context->host, stats);
    Buffer staging;
    TRY(ringfx_read_blocking(context, &world->gpu.pool.state, offsetof(PoolState, counters),
                             sizeof(Counters), &staging));
    const Snapshot snapshot = snapshot_of(world);
    *stats = stats_of(world, &snapshot, staging.mapping);
    ringfx_buffer_destroy(context, &staging);
    return RINGFX_OK;
}

ringfx_result ringfx_world_poll_timings(ringfx_world *world, ringfx_timings *timings) {
    if (!world)
        return RINGFX_INVALID;
    Gpu *gpu = &world->gpu;
    REQUIRE(host_of(world), timings);
    if (!gpu->desc.gpu_timers)
        return FAIL(host_of(world), RINGFX_INVALID, "timings need a world made with gpu_timers");
    TRY(ringfx_context_check(gpu->context));
    ringfx_timers_poll(gpu->context, &gpu->timers);
    const float *milliseconds = gpu->timers.latest.milliseconds;
    *timings = (ringfx_timings){
        .frame = gpu->timers.latest.frame,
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
