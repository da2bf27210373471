/* Positions that wrap: the arithmetic under the ring, the FIFO and the tables of slices and
 * fences. No sum here can overflow, whatever the capacity. */
#ifndef RINGFX_CORE_CIRCLE_H
#define RINGFX_CORE_CIRCLE_H

#include <ringfx/ring.h>

/* The position a distance further on. Neither may exceed the capacity. */
static inline size_t wrap_forward(size_t position, size_t distance, size_t capacity) {
    const size_t to_end = capacity - position;
    return distance < to_end ? position + distance : distance - to_end;
}

/* `count` units from a position on, going back to 0 at `end`. */
static inline ringfx_spans wrap_spans(size_t position, size_t count, size_t end) {
    const size_t first = count < end - position ? count : end - position;
    return (ringfx_spans){{position, first}, {0, count - first}};
}

/* Which rows of a table are in use, oldest first. */
typedef struct Circle {
    size_t capacity, oldest, count;
} Circle;

/* The row that has `rank` older ones before it. */
static inline size_t circle_row(const Circle *circle, size_t rank) {
    return wrap_forward(circle->oldest, rank, circle->capacity);
}

static inline size_t circle_room(const Circle *circle) {
    return circle->capacity - circle->count;
}

/* Takes rows, which must be free, and returns the first. */
static inline size_t circle_push(Circle *circle, size_t count) {
    const size_t row = circle_row(circle, circle->count);
    circle->count += count;
    return row;
}

/* Frees the oldest rows, and returns the first. */
static inline size_t circle_pop(Circle *circle, size_t count) {
    const size_t row = circle->oldest;
    circle->oldest = circle_row(circle, count);
    circle->count -= count;
    return row;
}

#endif
