#include "core/occupancy.h"

enum {
    BYTES_PER_DEFAULT_ROW = 64,
    FEWEST_DEFAULT_ROWS = 1 << 12,
    MOST_DEFAULT_ROWS = 1 << 17
};

ringfx_result ringfx_occupancy_init(Occupancy *occupancy, Host *host, size_t capacity,
                                    uint32_t max_slices) {
    const size_t by_default =
        MIN(MAX(capacity / BYTES_PER_DEFAULT_ROW, FEWEST_DEFAULT_ROWS), MOST_DEFAULT_ROWS);
    const size_t rows = max_slices ? max_slices : by_default;
    *occupancy = (Occupancy){.capacity = capacity, .rows.capacity = rows};
    occupancy->slices = ringfx_allocate(host, rows, sizeof *occupancy->slices);
    return occupancy->slices ? RINGFX_OK : RINGFX_OUT_OF_MEMORY;
}

void ringfx_occupancy_free(Occupancy *occupancy, Host *host) {
    ringfx_free(host, occupancy->slices);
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

bool ringfx_occupancy_find(const Occupancy *occupancy, size_t retired, const Placement *request,
                           ringfx_spans *spans) {
    const size_t size = request->size, capacity = occupancy->capacity;
    if (retired == occupancy->rows.count)
        return place_whole(0, size, capacity, spans);
    if (retired == 0 && circle_room(&occupancy->rows) == 0)
        return false;

    const size_t tail = occupancy->slices[circle_row(&occupancy->rows, retired)].offset;
    const bool wrapped = occupancy->head <= tail;
    const size_t end = wrapped ? tail : capacity;
    const size_t offset = align_before(occupancy->head, request->alignment, end);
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

size_t ringfx_occupancy_push(Occupancy *occupancy, const ringfx_spans *spans) {
    const size_t first_end = spans->first.offset + spans->first.size;
    const size_t size = spans->first.size + spans->second.size;
    if (spans->second.size)
        occupancy->wrap_waste += occupancy->capacity - first_end;
    else if (spans->first.offset < occupancy->head)
        occupancy->wrap_waste += occupancy->capacity - occupancy->head;
    occupancy->head = spans->second.size ? spans->second.size : first_end;

    const size_t row = circle_push(&occupancy->rows, 1);
    occupancy->slices[row] = (ringfx_span){spans->first.offset, size};
    occupancy->bytes += size;
    occupancy->peak_bytes = MAX(occupancy->peak_bytes, occupancy->bytes);
    occupancy->peak_slices = MAX(occupancy->peak_slices, occupancy->rows.count);
    return row;
}

size_t ringfx_occupancy_pop(Occupancy *occupancy) {
    const size_t size = occupancy->slices[circle_pop(&occupancy->rows, 1)].size;
    occupancy->bytes -= size;
    if (occupancy->rows.count == 0)
        occupancy->head = 0;
    return size;
}

size_t ringfx_occupancy_shrink(Occupancy *occupancy, size_t row, size_t size) {
    Circle *rows = &occupancy->rows;
    const size_t cut = occupancy->slices[row].size - size;
    occupancy->slices[row].size = size;
    occupancy->bytes -= cut;
    if (row != circle_row(rows, rows->count - 1))
        return 0;
    occupancy->head = 0;
    for (; rows->count > 0; rows->count--) {
        const ringfx_span newest = occupancy->slices[circle_row(rows, rows->count - 1)];
        if (newest.size > 0) {
            occupancy->head = newest.offset + newest.size;
            break;
        }
    }
    return cut;
}

ringfx_ring_stats ringfx_occupancy_stats(const Occupancy *occupancy) {
    return (ringfx_ring_stats){
        .capacity = occupancy->capacity,
        .head = occupancy->head,
        .bytes_in_flight = occupancy->bytes,
        .peak_bytes = occupancy->peak_bytes,
        .slices_in_flight = (uint32_t)occupancy->rows.count,
        .peak_slices = (uint32_t)occupancy->peak_slices,
        .wrap_waste = occupancy->wrap_waste,
    };
}
