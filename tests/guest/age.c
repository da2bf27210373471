#include "age.h"

#include "particles/world.h"
#include "support/test.h"

#include <stddef.h>

void age_clocks(ringfx_world *world, uint32_t frames) {
    world->device.frame = world->steps = frames;
}

void age_totals(ringfx_world *world, uint32_t count) {
    ringfx_buffer_fill(world->context, &world->pool.state.buffer,
                       offsetof(PoolState, counters) + offsetof(Counters, low),
                       word_bytes(TOTAL_CHILDREN_LEFT_OUT), count);
    for (size_t rank = 0; rank < RANKS; rank++)
        world->emitters.spawns.counts[rank].requested = count;
}

void age_births(ringfx_world *world, ringfx_emitter emitter, uint32_t births_left) {
    uint32_t row = 0;
    ASSERT_OK(ringfx_table_find(host_of(world), &world->emitters.table, emitter.id, &row));
    Track *track = &emitter_at(&world->emitters, row)->tracks[0];
    track->ordinal = 0 - track->seed - births_left;
}

static void age_ids(const Table *table, uint32_t generations_left) {
    for (uint32_t row = table->first_free; row != NO_ROW; row = table->rows[row].next_free)
        table->rows[row].generation = (1U << ID_GENERATION_BITS) - generations_left;
}

void age_emitter_ids(ringfx_world *world, uint32_t generations_left) {
    age_ids(&world->emitters.table, generations_left);
}

void age_field_ids(ringfx_world *world, uint32_t generations_left) {
    age_ids(&world->resources.tables[RESOURCE_FIELD], generations_left);
}
