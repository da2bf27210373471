// Visits the slots of the occupied blocks, in slot order.
#include "common/dispatch.glsl"
#include "pool/particle.glsl"

// NONE for a spare invocation.
uint walked_slot() {
    const uint groups_a_block = BLOCK_SLOTS / GROUP_SIZE;
    uint nth = group_index() / groups_a_block;
    uint block = POOL_WORD(where.occupied_at + min(nth, where.blocks - 1u));
    return invocation_index() < pool.occupied_slots
               ? block * BLOCK_SLOTS + invocation_index() % BLOCK_SLOTS
               : NONE;
}
