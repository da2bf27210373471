// What the pool keeps for each block of slots, besides its dead list:
//   free_counts  how many of its slots are dead
//   kinds        a bit for each kind that may live in it; the lowest is the block's own kind
//   doubts       in a block of several kinds, those of which no survivor has been seen yet
//   order        the survey's result: for each district, its blocks in order of kind
//   empties      twice the empty blocks before it in its district, plus 1 if it is empty itself
// Each kind has a list of the blocks with its bit, in any order.
#include "pool/pool.glsl"

// In an entry of a kind's list: survivors must clear the doubt.
const uint DOUBTED = 0x80000000u;

uint kind_list_at(uint kind) {
    return kind < SHARED_KINDS ? where.shared_lists_at + kind * where.blocks
                               : where.custom_lists_at + (kind - SHARED_KINDS) * where.blocks;
}

// The groups of a block lie along X, and the blocks along Y and then Z.
uvec4 groups_for_blocks(uint count) {
    return uvec4(BLOCK_SLOTS / WALK_GROUP_SIZE, min(count, MAX_GROUPS),
                 (count + MAX_GROUPS - 1u) / MAX_GROUPS, 0);
}

// A district has two words for each kind and for EMPTY: the free slots of such blocks in all earlier
// districts, and where they start among its own.
uint district_word(uint district, uint kind) {
    return where.districts_at + district * DISTRICT_WORDS + 2u * kind;
}

#if POOL_WRITES
// Notes that a particle of this kind is in the block.
void join_block(uint block, uint kind) {
    uint at = where.kinds_at + block, bit = 1u << kind;
    if ((pool_words[at] & bit) != 0u || (atomicOr(pool_words[at], bit) & bit) != 0u)
        return;
    uint nth = atomicAdd(pool.kinds[kind].blocks, 1u);
    pool_words[kind_list_at(kind) + nth] = block;
    uvec4 groups = groups_for_blocks(nth + 1u);
    atomicMax(pool.kinds[kind].living_groups.y, groups.y);
    atomicMax(pool.kinds[kind].living_groups.z, groups.z);
}
#endif
