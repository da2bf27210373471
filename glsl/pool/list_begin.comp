// Tells the sort how many keys a walk of the pool writes, after those of the strands.
#include "common/dispatch.glsl"
#include "pool/pool.glsl"

layout(location = LOCATION_STRAND_ITEMS) uniform uint strand_items;

layout(std430, binding = BINDING_PASS) writeonly restrict buffer SortBlock {
    SortState state;
};

void main() {
    if (invocation_index() == 0u)
        state.count = strand_items + pool.occupied_blocks * BLOCK_SLOTS;
}
