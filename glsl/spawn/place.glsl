// Finds the block that the plan has for a birth, and lists the blocks that then hold particles.
#include "pool/blocks.glsl"
#include "pool/particle.glsl"

// The block with the nth free slot of a kind's blocks, or of the empty ones.
uint block_with(uint kind, uint nth) {
    uint districts = pool.districts, district = 0u, place = 0u;
    if (kind == EMPTY && nth >= pool.empty_slots)
        return districts * DISTRICT_BLOCKS + (nth - pool.empty_slots) / BLOCK_SLOTS;
    for (uint stride = 1u << findMSB(districts); stride > 0u; stride /= 2u) {
        uint next = min(district + stride, districts - 1u);
        district = POOL_WORD(district_word(next, kind)) <= nth ? next : district;
    }
    nth += POOL_WORD(district_word(district, kind) + 1u) - POOL_WORD(district_word(district, kind));
    uint order = where.order_at + district * DISTRICT_BLOCKS;
    for (uint stride = DISTRICT_BLOCKS / 2u; stride > 0u; stride /= 2u)
        place += POOL_WORD(order + place + stride) >> 8 <= nth ? stride : 0u;
    return district * DISTRICT_BLOCKS + (POOL_WORD(order + place) & 0xffu);
}

// These give a kind or EMPTY, and the number of a free slot among those of such blocks.
uvec2 in_room(uint kind, uint nth) {
    uint own = pool.kinds[kind].free_slots;
    return nth < own ? uvec2(kind, nth) : uvec2(EMPTY, pool.kinds[kind].first_empty + nth - own);
}

uvec2 as_guest(uint nth) {
    if (nth >= pool.spare_slots)
        return uvec2(EMPTY, pool.first_spare_empty + nth - pool.spare_slots);
    uint kind = 0u;
    for (uint left = this_step.live_kinds; left != 0u; left &= left - 1u)
        kind = pool.kinds[findLSB(left)].first_spare <= nth ? uint(findLSB(left)) : kind;
    return in_room(kind, pool.kinds[kind].placed + nth - pool.kinds[kind].first_spare);
}

// `number` is among the births of its kind or, if it is one of a cut, among those.
uint block_for(uint kind, uint number, bool cut) {
    uint room = pool.kinds[kind].room;
    uvec2 place;
    if (cut || number >= room)
        place = as_guest(number + (cut ? pool.first_cut_guest : pool.kinds[kind].first_guest - room));
    else
        place = in_room(kind, number);
    return block_with(place.x, place.y);
}

// The list is in order of block. It leaves out the empty ones but for the lowest, which this round
// has taken. The next survey goes as far as its last.
void list_block(uint block) {
    uint district = block / DISTRICT_BLOCKS, taken = pool.empties_taken, place = block;
    if (block == 0u && pool.occupied_slots == 0u)
        pool.survey_groups.x = 1u;
    // A block past the survey is only listed when every empty one before it is too.
    if (district < pool.districts) {
        uint empties = pool_words[where.empties_at + block];
        uint before = pool_words[district_word(district, EMPTY)] / BLOCK_SLOTS + empties / 2u;
        if (empties % 2u == 1u && before >= taken)
            return;
        place -= before - min(before, taken);
    }
    pool_words[where.occupied_at + place] = block;
    if ((place + 1u) * BLOCK_SLOTS == pool.occupied_slots)
        pool.survey_groups.x = district + 1u;
}
