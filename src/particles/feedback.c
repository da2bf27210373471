/* The entry points of <ringfx/feedback.h>. */
#include "particles/feedback/read_particles.h"
#include "particles/world.h"

ringfx_result ringfx_world_poll_stats(ringfx_world *world, ringfx_world_stats *stats) {
    if (!world)
        return RINGFX_INVALID;
    REQUIRE(host_of(world), stats);
    return ringfx_statistics_poll(&world->statistics, &world->device, &world->emitters, stats);
}

ringfx_result ringfx_world_poll_events(ringfx_world *world, ringfx_event *events, uint32_t capacity,
                                       uint32_t *count) {
    return world ? ringfx_events_poll(&world->events, &world->device, &world->pool, events,
                                      capacity, count)
                 : RINGFX_INVALID;
}

ringfx_result ringfx_world_poll_debug(ringfx_world *world, ringfx_debug_value *values,
                                      uint32_t capacity, uint32_t *count) {
    return world ? ringfx_debug_values_poll(&world->debug_values, &world->device, &world->pool,
                                            values, capacity, count)
                 : RINGFX_INVALID;
}

ringfx_result ringfx_world_poll_timings(ringfx_world *world, ringfx_timings *timings) {
    if (!world)
        return RINGFX_INVALID;
    REQUIRE(host_of(world), timings);
    return ringfx_timings_poll(&world->device, timings);
}

ringfx_result ringfx_world_read_stats_blocking(ringfx_world *world, ringfx_world_stats *stats) {
    if (!world)
        return RINGFX_INVALID;
    REQUIRE(host_of(world), stats);
    return ringfx_statistics_read(&world->device, &world->emitters, stats);
}

ringfx_result ringfx_world_read_particles_blocking(ringfx_world *world, ringfx_particle *particles,
                                                   uint32_t capacity, uint32_t *count) {
    if (!world)
        return RINGFX_INVALID;
    REQUIRE(host_of(world), count);
    if (capacity)
        REQUIRE(host_of(world), particles);
    return ringfx_read_particles(world->context, &world->emitters, particles, capacity, count);
}
