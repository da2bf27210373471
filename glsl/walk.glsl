// Visits the slots of the occupied blocks, in slot order.
#include "dispatch.glsl"
#include "pool.glsl"

// NONE for a spare invocation.
uint walked_slot() {
    const uint groups_a_block = BLOCK_SLOTS / GROUP_SIZE;
    uint nth = group_index() / groups_a_block;
    if (nth >= pool.occupied_blocks)
        return NONE;
    return pool_words[where.occupied_at + nth] * BLOCK_SLOTS + invocation_index() % BLOCK_SLOTS;
}
