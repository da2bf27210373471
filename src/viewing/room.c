#include "room.h"

#include "system/message.h"

#include <math.h>
#include <stdlib.h>

enum {
    FIRST_CAPACITY = 1 << 16,
    FIRST_TRAILS = 1 << 12,
    FIRST_RIBBONS = 1 << 14,
    MOST_TRAILS = 1 << 17,
    MOST_RIBBONS = 1 << 21,
    GROWTH = 4
};

#define HEADROOM 1.25

void room_start(ringfx_world_desc *desc) {
    desc->capacity = FIRST_CAPACITY;
    desc->trail_capacity = FIRST_TRAILS;
    desc->ribbon_capacity = FIRST_RIBBONS;
}

uint32_t room_estimate(ringfx_world *world, ringfx_effect effect, uint32_t emitters,
                       uint32_t limit) {
    ringfx_effect_info info = {0};
    ringfx_effect_get_info(world, effect, &info);
    return (uint32_t)fmin((double)info.peak_particles * emitters * HEADROOM, limit);
}

static bool grow(uint32_t *capacity, uint64_t losses, uint32_t limit) {
    if (losses == 0 || *capacity >= limit)
        return false;
    *capacity = (uint32_t)fmin(fmax((double)*capacity * GROWTH, (double)losses * HEADROOM), limit);
    return true;
}

bool room_grow(ringfx_world_desc *desc, const ringfx_world_stats *stats, uint32_t limit) {
    bool grown = grow(&desc->capacity, stats->total.dropped_pool, limit);
    grown |= grow(&desc->trail_capacity, stats->dropped_trails, MOST_TRAILS);
    grown |= grow(&desc->ribbon_capacity, stats->unjoined_ribbons, MOST_RIBBONS);
    return grown;
}

ringfx_particle *room_read_particles(ringfx_world *world, uint32_t *count) {
    ringfx_world_stats stats;
    if (ringfx_world_read_stats_blocking(world, &stats) != RINGFX_OK)
        return NULL;
    ringfx_particle *particles = allocate(stats.alive, sizeof *particles);
    if (!particles ||
        ringfx_world_read_particles_blocking(world, particles, stats.alive, count) != RINGFX_OK) {
        free(particles);
        return NULL;
    }
    if (*count > stats.alive)
        *count = stats.alive;
    return particles;
}
