// Each block has a stack of its dead slots, a byte each, under an atomic counter. An entry is
// stored XORed with its height, so zeroed memory is a full stack. Simulating only pushes and
// spawning only pops, so the two never meet.
#include "pool/pool.glsl"

uint dead_list_word(uint block, uint height) {
    return where.dead_lists_at + (block * BLOCK_SLOTS + height) / 4u;
}

void push_dead_slot(uint slot) {
    uint block = slot / BLOCK_SLOTS;
    uint height = atomicAdd(pool_words[where.free_counts_at + block], 1u);
    uint entry = (slot % BLOCK_SLOTS) ^ height;
    atomicOr(pool_words[dead_list_word(block, height)], entry << (height % 4u * 8u));
}

// The plan sends no more births to a block than it has free slots, so this cannot underflow.
uint pop_dead_slot(uint block) {
    uint height = atomicAdd(pool_words[where.free_counts_at + block], NONE) - 1u;
    uint shift = height % 4u * 8u;
    uint word = atomicAnd(pool_words[dead_list_word(block, height)], ~(0xffu << shift));
    return block * BLOCK_SLOTS + ((word >> shift & 0xffu) ^ height);
}
