// One group a tile. It first puts the tile's keys in order in shared memory, a key a lane at a time,
// so that neighbouring lanes then write neighbouring places. Lanes with the same digit find their
// order from a mask, which is what keeps the sort stable.
#define SORT_ACCESS readonly
#include "common/scan.glsl"
#include "sort/sort.glsl"
#include "sort/sort_output.glsl"

const uint MASK_WORDS = GROUP_SIZE / 32u;
// The smallest group is for drivers without waves, whose writes cost the same in any order. It has
// room for two sets of masks, which rounds take in turn, so that clearing one needs no atomic.
const bool GATHERS = GROUP_SIZE > 32u;
const uint MASK_SETS = GATHERS ? 1u : 2u;

// Digits are the inner index, so lanes with different ones read different banks.
shared uint lanes_with[MASK_SETS * MASK_WORDS * SORT_DIGITS];
shared uint places[SORT_DIGITS];  // the next of each digit within the tile
shared uint offsets[SORT_DIGITS]; // from a place within the tile to that in the result
shared uint sources[GATHERS ? SORT_TILE : 1u];

// How many of a digit lie in the tiles before this one, which may be one past the last.
uint before_tile(uint tile, uint digit, uint tiles) {
    if (tile < tiles)
        return counts[bundle_row(tile / SORT_BUNDLE) + digit] + counts[tile_row(tile) + digit];
    return (digit + 1u < SORT_DIGITS ? state.digit_starts[digit + 1u] : state.count) -
           state.digit_starts[digit];
}

// Gives the number of the tile's keys that are kept.
uint find_places(uint tile, uint tiles) {
    uvec2 run = lane_run(SORT_DIGITS);
    uint sum = 0u, kept;
    for (uint digit = run.x; digit < run.y; digit++) {
        uint before = before_tile(tile, digit, tiles);
        places[digit] = sum;
        offsets[digit] = state.digit_starts[digit] + before - sum;
        sum += before_tile(tile + 1u, digit, tiles) - before;
    }
    uint start = scan_group(sum, kept);
    for (uint digit = run.x; digit < run.y; digit++) {
        offsets[digit] -= start;
        places[digit] += GATHERS ? start : start + offsets[digit];
    }
    for (uint word = gl_LocalInvocationID.x; word < lanes_with.length(); word += GROUP_SIZE)
        lanes_with[word] = 0u;
    barrier();
    return kept;
}

void move(uint from, uint key, uint to) {
    keys_out[to] = key;
    values_out[to] = value_at(from);
}

void order_keys(uint index, uint count) {
    uint own_word = gl_LocalInvocationID.x / 32u, own_bit = 1u << gl_LocalInvocationID.x % 32u;
    uint key = key_at(index, count), digit = digit_of(key);
    uint masks = index / GROUP_SIZE % MASK_SETS * MASK_WORDS * SORT_DIGITS + digit;
    if (key != NONE)
        atomicOr(lanes_with[masks + own_word * SORT_DIGITS], own_bit);
    barrier();
    uint earlier = 0u, peers = 0u;
    for (uint word = 0u; word < MASK_WORDS; word++) {
        uint lanes = lanes_with[masks + word * SORT_DIGITS];
        earlier += bitCount(word < own_word ? lanes : word == own_word ? lanes & own_bit - 1u : 0u);
        peers += bitCount(lanes);
    }
    uint place = places[digit] + earlier;
    barrier();
    if (key != NONE) {
        if (GATHERS) {
            sources[place] = index;
            // A lane touches only its own bit, so others may already be setting theirs again.
            atomicAnd(lanes_with[masks + own_word * SORT_DIGITS], ~own_bit);
        } else {
            move(index, key, place);
            lanes_with[masks + own_word * SORT_DIGITS] = 0u;
        }
        if (earlier + 1u == peers)
            places[digit] = place + 1u;
    }
}

void main() {
    uint lane = gl_LocalInvocationID.x, count = state.pass_count, tile = gl_WorkGroupID.x;
    uint tiles = (count + SORT_TILE - 1u) / SORT_TILE, kept = find_places(tile, tiles);
    uint end = kept == 0u ? 0u : min((tile + 1u) * SORT_TILE, count);
    for (uint first = tile * SORT_TILE; first < end; first += GROUP_SIZE)
        order_keys(first + lane, count);
    barrier();
    for (uint place = lane; GATHERS && place < kept; place += GROUP_SIZE) {
        uint source = sources[place], key = keys_in[source];
        move(source, key, place + offsets[digit_of(key)]);
    }
}
