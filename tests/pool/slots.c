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

/* Each kind that lives in a block has its bit there, and each bit has one entry in its kind's list.
 */
static void audit_kinds(const Pool *pool, const PoolState *state, const float *positions,
                        Census *census) {
    const Layout *layout = &pool->layout;
    const uint32_t *words = (const uint32_t *)(state + 1), *bits = &words[layout->kinds_at];
    LayerRecord *layers = read_buffer(&pool->layers);
    uint32_t *listed = calloc(layout->blocks, sizeof *listed);
    for (uint32_t kind = 0; kind < KINDS; kind++) {
        const uint32_t list =
            kind < SHARED_KINDS ? layout->shared_lists_at + kind * layout->blocks
                                : layout->custom_lists_at + (kind - SHARED_KINDS) * layout->blocks;
        for (uint32_t nth = 0; nth < state->kinds[kind].blocks; nth++) {
            const uint32_t block = words[list + nth] & INT32_MAX;
            if (block >= layout->blocks || listed[block] >> kind & 1)
                ck_abort_msg("kind %u lists block %u twice, or past the end", kind, block);
            listed[block] |= 1U << kind;
        }
        census->visited_blocks += state->kinds[kind].blocks;
    }
    for (uint32_t slot = 0; slot < layout->capacity; slot++) {
        if (positions[4 * (size_t)slot + 3] < 0)
            continue;
        const uint32_t block = slot / BLOCK_SLOTS;
        const uint32_t kind = layers[words[slot] & ((1U << OWNER_LAYER_BITS) - 1)].kind;
        if (!((bits[block] & listed[block]) >> kind & 1))
            ck_abort_msg("slot %u is of kind %u, whose pass does not visit it", slot, kind);
    }
    for (uint32_t block = 0; block < layout->blocks; block++)
        census->mixed_blocks += (listed[block] & (listed[block] - 1)) != 0;
    free(listed);
    free(layers);
}

Census audit_slots(const ringfx_world *world) {
    const Pool *pool = &world->pool;
    const Layout *layout = &pool->layout;
    float *positions = read_buffer(&pool->positions);
    PoolState *state = read_buffer(&pool->state.buffer);
    const uint32_t *words = (const uint32_t *)(state + 1), *walked = &words[layout->occupied_at];

    Census census = {.walked_slots = state->occupied_slots};
    for (uint32_t block = 0, nth = 0; block < layout->blocks; block++) {
        const uint32_t alive = audit_block(layout, words, positions, block);
        const bool is_walked = nth * BLOCK_SLOTS < state->occupied_slots && walked[nth] == block;
        if (alive > 0 && !is_walked)
            ck_abort_msg("block %u has %u particles, and no pass visits it", block, alive);
        nth += is_walked;
        census.alive += alive;
        census.free += words[layout->free_counts_at + block];
    }
    audit_kinds(pool, state, positions, &census);
    free(positions);
    free(state);
    ck_assert_uint_eq(census.alive + census.free, layout->capacity);
    return census;
}
