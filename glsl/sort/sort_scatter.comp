// One group a tile: moves its keys to their places, a key a lane at a time. Lanes with the same
// digit find their order from a mask in shared memory, which is what keeps the sort stable.
#define SORT_ACCESS readonly
#include "common/scan.glsl"
#include "sort/sort.glsl"

layout(location = LOCATION_SORT_SHIFT) uniform uint shift;

layout(std430, binding = BINDING_VALUES_IN) readonly restrict buffer ValuesInBlock {
    uint values_in[];
};
layout(std430, binding = BINDING_KEYS_OUT) writeonly restrict buffer KeysOutBlock {
    uint keys_out[];
};
layout(std430, binding = BINDING_VALUES_OUT) writeonly restrict buffer ValuesOutBlock {
    uint values_out[];
};

const uint MASK_WORDS = GROUP_SIZE / 32u;

shared uint places[SORT_DIGITS];
// Rounds use the two halves in turn, so one can be cleared while the other fills.
shared uint lanes_with[2u * SORT_DIGITS * MASK_WORDS];

void find_first_places() {
    uvec2 run = lane_run(SORT_DIGITS);
    uint sum = 0u, total, tile = min(group_index(), state.tiles - 1u);
    for (uint digit = run.x; digit < run.y; digit++)
        sum += state.digit_totals[digit];
    uint place = scan_group(sum, total);
    for (uint digit = run.x; digit < run.y; digit++) {
        places[digit] = place + tile_counts[digit * state.tiles + tile];
        place += state.digit_totals[digit];
        for (uint word = 0u; word < 2u * MASK_WORDS; word++)
            lanes_with[2u * digit * MASK_WORDS + word] = 0u;
    }
    barrier();
}

void main() {
    find_first_places();
    uint count = state.count, begin = min(group_index() * SORT_TILE, count);
    uint rounds = (min(count - begin, SORT_TILE) + GROUP_SIZE - 1u) / GROUP_SIZE;
    uint own_word = gl_LocalInvocationID.x / 32u, own_bit = 1u << gl_LocalInvocationID.x % 32u;
    for (uint nth = 0u; nth < rounds; nth++) {
        uint key = key_at(key_index(nth), count), digit = key >> shift & 0xffu;
        uint mask = (2u * digit + nth % 2u) * MASK_WORDS;
        if (key != NONE)
            atomicOr(lanes_with[mask + own_word], own_bit);
        barrier();

        uint earlier = 0u, peers = 0u;
        for (uint word = 0u; word < MASK_WORDS; word++) {
            uint lanes = lanes_with[mask + word];
            earlier += bitCount(word < own_word    ? lanes
                                : word == own_word ? lanes & (own_bit - 1u)
                                                   : 0u);
            peers += bitCount(lanes);
        }
        uint place = places[digit] + earlier;
        barrier();

        if (key != NONE) {
            keys_out[place] = key;
            values_out[place] = values_in[key_index(nth)];
            if (earlier + 1u == peers) {
                places[digit] = place + 1u;
                for (uint word = 0u; word < MASK_WORDS; word++)
                    lanes_with[mask + word] = 0u;
            }
        }
    }
}
