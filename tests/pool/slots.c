#include "slots.h"

#include "headless.h"
#include "particles/world.h"
#include "support/test.h"

#include <stdlib.h>

static void *read_buffer(const Buffer *buffer) {
    void *bytes = malloc(buffer->size);
    glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
    glGetNamedBufferSubData(buffer->name, 0, (GLsizeiptr)buffer->size, bytes);
    return bytes;
}

/* Returns how many of the block's slots are alive. */
static uint32_t audit_block(const Layout *layout, const uint32_t *words, const float *positions,
                            uint32_t block) {
    const uint32_t first = block * BLOCK_SLOTS, free_count = words[layout->free_counts_at + block];
    const uint8_t *dead_list = (const uint8_t *)&words[layout->dead_lists_at] + first;
    if (free_count > BLOCK_SLOTS)
        ck_abort_msg("block %u has %u free slots", block, free_count);
    uint32_t listed[BLOCK_SLOTS] = {0}, alive = 0;
    for (uint32_t height = 0; height < free_count; height++)
        listed[dead_list[height] ^ height]++;
    for (uint32_t slot = first; slot < first + BLOCK_SLOTS; slot++) {
        const uint32_t lives = positions[4 * (size_t)slot + 3] >= 0;
        if (lives + listed[slot - first] != (slot < layout->capacity))
            ck_abort_msg("slot %u of %u is %s, and listed as dead %u times", slot, layout->capacity,
                         lives ? "alive" : "dead", listed[slot - first]);
        alive += lives;
    }
    return alive;
}

Census audit_slots(const ringfx_world *world) {
    const Pool *pool = &world->pool;
    const Layout *layout = &pool->layout;
    float *positions = read_buffer(&pool->positions);
    PoolState *state = read_buffer(&pool->state);
    const uint32_t *words = (const uint32_t *)(state + 1), *walked = &words[layout->occupied_at];

    Census census = {.walked_slots = state->occupied_blocks * BLOCK_SLOTS};
    for (uint32_t block = 0, nth = 0; block < layout->blocks; block++) {
        const uint32_t alive = audit_block(layout, words, positions, block);
        const bool is_walked = nth < state->occupied_blocks && walked[nth] == block;
        if (alive > 0 && !is_walked)
            ck_abort_msg("block %u has %u particles, and no pass visits it", block, alive);
        nth += is_walked;
        census.alive += alive;
        census.free += words[layout->free_counts_at + block];
    }
    free(positions);
    free(state);
    ck_assert_uint_eq(census.alive + census.free, layout->capacity);
    return census;
}
