// One group a district of blocks, as far as the highest that holds particles: puts its blocks in
// order of kind, adds up their free slots, and lists them for their kinds. The group that finishes
// last plans the round.
#define POOL_ACCESS coherent
#include "common/last_group.glsl"
#include "common/scan.glsl"
#include "common/step.glsl"
#include "pool/blocks.glsl"
#include "spawn/plan.glsl"

const uint MASK_WORDS = DISTRICT_BLOCKS / 32u;

shared uint lanes_of[(KINDS + 1u) * MASK_WORDS], blocks_of[KINDS + 1u], free_of[KINDS + 1u];
shared uint in_order[DISTRICT_BLOCKS]; // free slots, and in the low byte the lane

// Brings the block's kinds up to date, puts it on their lists, and gives its own kind.
uint survey_block(uint block, uint free_slots) {
    bool empty = free_slots == min(where.capacity - block * BLOCK_SLOTS, BLOCK_SLOTS);
    // Only the first round follows a pass over the living.
    uint gone = round_index == 0u ? pool_words[where.doubts_at + block] : 0u;
    uint kinds = empty ? 0u : pool_words[where.kinds_at + block] & this_step.live_kinds & ~gone;
    bool mixed = bitCount(kinds) > 1;
    pool_words[where.kinds_at + block] = kinds;
    pool_words[where.doubts_at + block] = mixed ? kinds : 0u;
    for (uint left = kinds; left != 0u; left &= left - 1u) {
        uint kind = uint(findLSB(left)), nth = atomicAdd(pool.kinds[kind].surveyed_blocks, 1u);
        pool_words[kind_list_at(kind) + nth] = mixed ? block | DOUBTED : block;
    }
    return empty ? EMPTY : uint(findLSB(kinds != 0u ? kinds : this_step.live_kinds));
}

uint earlier_lanes_of(uint kind) {
    uint lane = gl_LocalInvocationID.x, count = 0u;
    for (uint word = 0u; word <= lane / 32u; word++)
        count += bitCount(lanes_of[kind * MASK_WORDS + word] &
                          (word < lane / 32u ? NONE : (1u << lane % 32u) - 1u));
    return count;
}

// The blocks and the free slots of the kinds before this one.
uvec2 before_kind(uint kind) {
    uvec2 sums = uvec2(0);
    uint earlier = this_step.live_kinds & (kind == EMPTY ? NONE : (1u << kind) - 1u);
    for (; earlier != 0u; earlier &= earlier - 1u)
        sums += uvec2(blocks_of[findLSB(earlier)], free_of[findLSB(earlier)]);
    return sums;
}

void survey_district(uint district) {
    uint lane = gl_LocalInvocationID.x, block = district * DISTRICT_BLOCKS + lane;
    for (uint word = lane; word < lanes_of.length(); word += GROUP_SIZE)
        lanes_of[word] = 0u;
    if (lane <= EMPTY)
        blocks_of[lane] = free_of[lane] = 0u;
    barrier();

    bool exists = block < where.blocks;
    uint free_slots = exists ? pool_words[where.free_counts_at + block] : 0u;
    uint kind = exists ? survey_block(block, free_slots) : EMPTY;
    atomicOr(lanes_of[kind * MASK_WORDS + lane / 32u], 1u << lane % 32u);
    atomicAdd(blocks_of[kind], 1u);
    atomicAdd(free_of[kind], free_slots);
    barrier();

    in_order[before_kind(kind).x + earlier_lanes_of(kind)] = free_slots << 8 | lane;
    if (exists)
        pool_words[where.empties_at + block] = 2u * earlier_lanes_of(EMPTY) + uint(kind == EMPTY);
    if (lane <= EMPTY) {
        pool_words[district_word(district, lane)] = free_of[lane];
        pool_words[district_word(district, lane) + 1u] = before_kind(lane).y;
    }
    barrier();

    uint entry = in_order[lane], total;
    pool_words[where.order_at + block] = scan_group(entry >> 8, total) << 8 | entry & 0xffu;
}

void main() {
    survey_district(gl_WorkGroupID.x);
    COUNT_OFF(pool.districts_done, gl_NumWorkGroups.x);
    if (last_group)
        plan_round(gl_NumWorkGroups.x);
}
