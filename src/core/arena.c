#include "core/arena.h"

enum {
    BYTES_PER_DEFAULT_ROW = 64,
    FEWEST_DEFAULT_ROWS = 1 << 12,
    MOST_DEFAULT_ROWS = 1 << 17
};

ringfx_result ringfx_arena_init(Arena *arena, Host *host, size_t capacity, uint32_t max_slices) {
    const size_t by_default =
        MIN(MAX(capacity / BYTES_PER_DEFAULT_ROW, FEWEST_DEFAULT_ROWS), MOST_DEFAULT_ROWS);
    const size_t rows = max_slices ? max_slices : by_default;
    *arena = (Arena){.capacity = capacity, .rows.capacity = rows};
    arena->slices = ringfx_allocate(host, rows, sizeof *arena->slices);
    return arena->slices ? RINGFX_OK : RINGFX_OUT_OF_MEMORY;
}

void ringfx_arena_free(Arena *arena, Host *host) {
    ringfx_free(host, arena->slices);
}

/* A division would be most of the cost of a small reservation. */
static size_t remainder_of(size_t value, size_t divisor) {
    return (divisor & (divisor - 1)) == 0 ? value & (divisor - 1) : value % divisor;
}

/* The first aligned offset from `start` on, or `end` if there is none before it. */
static size_t align_before(size_t start, size_t alignment, size_t end) {
    const size_t excess = remainder_of(start, alignment);
    return start + MIN(excess ? alignment - excess : 0, end - start);
}

static bool place_whole(size_t offset, size_t size, size_t end, ringfx_spans *spans) {
    *spans = (ringfx_spans){.first = {offset, size}};
    return size <= end - offset;
}

bool ringfx_arena_find(const Arena *arena, size_t retired, const Request *request,
                       ringfx_spans *spans) {
    const size_t size = request->size, capacity = arena->capacity;
    if (retired == arena->rows.count)
        return place_whole(0, size, capacity, spans);
    if (retired == 0 && circle_room(&arena->rows) == 0)
        return false;

    const size_t tail = arena->slices[circle_row(&arena->rows, retired)].offset;
    const bool wrapped = arena->head <= tail;
    const size_t end = wrapped ? tail : capacity;
    const size_t offset = align_before(arena->head, request->alignment, end);
    if (place_whole(offset, size, end, spans))
        return true;
    if (wrapped)
        return false;
    if (place_whole(0, size, tail, spans))
        return true;
    if (!request->split)
        return false;
    *spans = wrap_spans(offset, size, end - remainder_of(end - offset, request->alignment));
    return spans->second.size <= tail;
}

size_t ringfx_arena_push(Arena *arena, const ringfx_spans *spans) {
    const size_t first_end = spans->first.offset + spans->first.size;
    const size_t size = spans->first.size + spans->second.size;
    if (spans->second.size)
        arena->wrap_waste += arena->capacity - first_end;
    else if (spans->first.offset < arena->head)
        arena->wrap_waste += arena->capacity - arena->head;
    arena->head = spans->second.size ? spans->second.size : first_end;

    const size_t row = circle_push(&arena->rows, 1);
    arena->slices[row] = (ringfx_span){spans->first.offset, size};
    arena->bytes += size;
    arena->peak_bytes = MAX(arena->peak_bytes, arena->bytes);
    arena->peak_slices = MAX(arena->peak_slices, arena->rows.count);
    return row;
}

size_t ringfx_arena_pop(Arena *arena) {
    const size_t size = arena->slices[circle_pop(&arena->rows, 1)].size;
    arena->bytes -= size;
    if (arena->rows.count == 0)
        arena->head = 0;
    return size;
}

size_t ringfx_arena_shrink(Arena *arena, size_t row, size_t size) {
    Circle *rows = &arena->rows;
    const size_t cut = arena->slices[row].size - size;
    arena->slices[row].size = size;
    arena->bytes -= cut;
    if (row != circle_row(rows, rows->count - 1))
        return 0;
    arena->head = 0;
    for (; rows->count > 0; rows->count--) {
        const ringfx_span newest = arena->slices[circle_row(rows, rows->count - 1)];
        if (newest.size > 0) {
            arena->head = newest.offset + newest.size;
            break;
        }
    }
    return cut;
}

ringfx_ring_stats ringfx_arena_stats(const Arena *arena) {
    return (ringfx_ring_stats){
        .capacity = arena->capacity,
        .head = arena->head,
        .bytes_in_flight = arena->bytes,
        .peak_bytes = arena->peak_bytes,
        .slices_in_flight = (uint32_t)arena->rows.count,
        .peak_slices = (uint32_t)arena->peak_slices,
        .wrap_waste = arena->wrap_waste,
    };
}
