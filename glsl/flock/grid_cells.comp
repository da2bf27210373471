// Notes where each cell starts in the sorted list. The table is never cleared: an old entry leads
// to another key, or past the list's end.
#define ARENA_ACCESS
#include "common/dispatch.glsl"
#include "pool/arena.glsl"
#include "pool/list.glsl"
#include "pool/pool.glsl"

void main() {
    uint index = invocation_index();
    if (index < pool.tally.listed && (index == 0u || keys[index - 1u] != keys[index]))
        arena[where.cells_at + keys[index]] = index;
}
