// A key and an index for each place of the bitonic sort: far particles first, and padding last.

layout(std430, binding = PAIRS_BINDING) restrict writeonly buffer Pairs { uvec2 pairs[]; };

void main() {
    const uint i = gl_GlobalInvocationID.x;
    uint key = ~0u;
    if (is_alive(i))
        key = ~floatBitsToUint(EYE_DISTANCE - read_source(i).position.z);
    pairs[i] = uvec2(key, i);
}
