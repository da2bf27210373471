// Batcher's bitonic sort of a power of two of pairs, by their first word. A stage merges runs of a
// length; each of its steps compares pairs that are a distance apart, halving down to 1.

layout(local_size_x = BITONIC_TILE / 2) in;

layout(std430, binding = PAIRS_BINDING) restrict buffer Pairs { uvec2 pairs[]; };

// The lower of the two places that an invocation compares.
uint lower_place(uint invocation, uint apart) {
    return 2u * invocation - (invocation & (apart - 1u));
}

bool out_of_order(uvec2 lower, uvec2 upper, uint place, uint run) {
    return (lower.x > upper.x) == ((place & run) == 0u);
}
