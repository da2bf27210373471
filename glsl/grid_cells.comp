// Notes where each cell starts in the sorted list. The table was filled with NONE.
#define ARENA_ACCESS
#include "arena.glsl"
#include "dispatch.glsl"
#include "keys.glsl"
#include "pool.glsl"

void main() {
    uint index = invocation_index();
    if (index < pool.listed && (index == 0u || keys[index - 1u] != keys[index]))
        arena[where.cells_at + keys[index]] = index;
}
