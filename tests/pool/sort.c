/* The GPU's radix sort against qsort, which is made stable by breaking ties on the first place. */
#include "particles/gpu/sort.h"
#include "particles/gpu/records.h"
#include "support/dice.h"
#include "support/gpu.h"

#include <stdlib.h>

#define LEFT_OUT UINT32_MAX

typedef enum Keys {
    KEYS_RANDOM,
    KEYS_EQUAL,
    KEYS_EXTREME, /* a few values at the ends of the range and of each digit's, some left out */
    KEYS_FALLING,
    KEYS_LEFT_OUT,
    KEYS_KINDS
} Keys;

typedef struct Pair {
    uint32_t sorted_bits, place, key;
} Pair;

static Sort sort;
static uint32_t most_kept = UINT32_MAX; /* what the sort is told */

static void destroy_sort(void) {
    ringfx_sort_destroy(gpu.context, &sort);
    most_kept = UINT32_MAX;
    gpu_teardown();
}

static uint32_t make_key(Keys kind, uint32_t place, uint64_t *dice) {
    static const uint32_t extremes[] = {0,          1,          0xFF,       0x100,      0xFFFFFF,
                                        0x7FFFFFFF, 0x80000000, 0xFF000000, 0xFFFFFFFE, LEFT_OUT};
    switch (kind) {
    case KEYS_RANDOM:
        return roll(dice, INT32_MAX) * 2 + place % 2;
    case KEYS_EQUAL:
        return 0x12345678;
    case KEYS_EXTREME:
        return extremes[roll(dice, COUNT_OF(extremes))];
    case KEYS_FALLING:
        return LEFT_OUT - 1 - place;
    default:
        return LEFT_OUT;
    }
}

static int by_bits_and_place(const void *left, const void *right) {
    const Pair *a = left, *b = right;
    if (a->sorted_bits != b->sorted_bits)
        return a->sorted_bits < b->sorted_bits ? -1 : 1;
    return (a->place > b->place) - (a->place < b->place);
}

/* The sort's buffers take no data from the CPU but by a copy. */
static void write_words(const Buffer *buffer, const uint32_t *words, uint32_t count) {
    const GLsizeiptr size = (GLsizeiptr)(count * sizeof *words);
    GLuint staging;
    glCreateBuffers(1, &staging);
    glNamedBufferData(staging, size, words, GL_STREAM_DRAW);
    glCopyNamedBufferSubData(staging, buffer->name, 0, 0, size);
    glDeleteBuffers(1, &staging);
}

static void read_words(const Buffer *buffer, uint32_t *words, uint32_t count) {
    glGetNamedBufferSubData(buffer->name, 0, (GLsizeiptr)(count * sizeof *words), words);
}

/* Returns how many pairs the GPU kept. */
static uint32_t sort_on_gpu(uint32_t *keys, uint32_t *values, uint32_t count, uint32_t passes) {
    const SortJob job = {.passes = passes, .most = most_kept};
    write_words(&sort.keys[sort_input(job)], keys, count);
    write_words(&sort.values[sort_input(job)], values, count);
    write_words(&sort.state, &count, 1);
    ringfx_sort_keys(&gpu.context->gl, &sort, job);
    glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
    read_words(&sort.keys[0], keys, count);
    read_words(&sort.values[0], values, count);
    read_words(&sort.state, &count, 1);
    return count;
}

static void check_sort(uint32_t count, Keys kind, uint32_t passes) {
    uint32_t *keys = calloc(2 * (size_t)count + 1, sizeof *keys), *values = keys + count, kept = 0;
    Pair *expected = calloc((size_t)count + 1, sizeof *expected);
    uint64_t dice = count;
    for (uint32_t i = 0; i < count; i++) {
        keys[i] = make_key(kind, i, &dice);
        values[i] = ~i;
        if (keys[i] != LEFT_OUT)
            expected[kept++] = (Pair){keys[i] << (32 - 8 * passes), i, keys[i]};
    }
    qsort(expected, kept, sizeof *expected, by_bits_and_place);

    ck_assert_uint_eq(sort_on_gpu(keys, values, count, passes), kept);
    for (uint32_t i = 0; i < kept; i++) {
        if (keys[i] != expected[i].key || values[i] != ~expected[i].place)
            ck_abort_msg(
                "%u keys of kind %d in %u passes: place %u has %#x from %u, not %#x from %u", count,
                kind, passes, i, keys[i], ~values[i], expected[i].key, expected[i].place);
    }
    free(keys);
    free(expected);
}

/* Sizes fall, so that each sort has the leavings of a larger one after its end. */
FIXTURE_TEST(sort_is_stable_around_each_boundary_at_each_group_size, 4, gpu_setup, destroy_sort) {
    const uint32_t group_size = 32U << _i;
    const uint32_t boundaries[] = {2 * SORT_TILE, SORT_TILE, 2 * group_size, group_size, 1};
    ASSERT_OK(ringfx_sort_create(gpu.context, boundaries[0] + 1, group_size, &sort));
    uint32_t turn = (uint32_t)_i;
    for (size_t i = 0; i < COUNT_OF(boundaries); i++) {
        for (uint32_t below = 0; below <= 2; below++) {
            check_sort(boundaries[i] + 1 - below, KEYS_RANDOM, 1 + turn++ % 4);
            check_sort(boundaries[i] + 1 - below, KEYS_EXTREME, 1 + turn % 4);
        }
    }
}

FIXTURE_TEST(sort_takes_each_kind_of_keys_at_each_width, 1, gpu_setup, destroy_sort) {
    ASSERT_OK(ringfx_sort_create(gpu.context, 10000, 0, &sort));
    for (Keys kind = 0; kind < KEYS_KINDS; kind++) {
        for (uint32_t passes = 1; passes <= 4; passes++)
            check_sort(10000, kind, passes);
    }
}

/* A lane of the scan takes one tile until there are more tiles than lanes. */
FIXTURE_TEST(sort_is_stable_as_tiles_outnumber_lanes, 4, gpu_setup, destroy_sort) {
    const uint32_t group_size = 32U << _i, boundary = group_size * SORT_TILE;
    ASSERT_OK(ringfx_sort_create(gpu.context, boundary + 1, group_size, &sort));
    check_sort(boundary + 1, KEYS_RANDOM, 1);
    check_sort(boundary, KEYS_EXTREME, 1);
}

FIXTURE_TEST(sort_is_stable_past_a_million, 1, gpu_setup, destroy_sort) {
    ASSERT_OK(ringfx_sort_create(gpu.context, 1100003, 0, &sort));
    check_sort(1100003, KEYS_RANDOM, 4);
    check_sort(1100003, KEYS_EXTREME, 3);
}

FIXTURE_TEST(a_short_list_is_sorted_stably_by_one_dispatch, 1, gpu_setup, destroy_sort) {
    static const uint32_t counts[] = {SHORT_SORT, SHORT_SORT - 1, 1025, 1000, 257, 3, 2, 1, 0};
    ASSERT_OK(ringfx_sort_create(gpu.context, 10000, 0, &sort));
    most_kept = SHORT_SORT;
    uint32_t sorts = 0;
    for (size_t i = 0; i < COUNT_OF(counts); i++)
        for (Keys kind = 0; kind < KEYS_KINDS; kind++)
            check_sort(counts[i], kind, 1 + sorts++ % 4);
    check_sort(10000, KEYS_LEFT_OUT, 4);
    ck_assert_uint_eq(layer_counts().dispatches, sorts + 1);
}
