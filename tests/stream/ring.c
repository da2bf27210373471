#include "support/callbacks.h"
#include "support/test.h"

#include <ringfx/ring.h>

static ringfx_ring *ring;
static ringfx_spans spans;
static TestLog messages;

#define RESERVE(...) ringfx_ring_reserve(ring, &(ringfx_ring_reserve_desc){__VA_ARGS__}, &spans)
#define RING_TEST(name) FIXTURE_TEST(name, 1, NULL, destroy_ring)
#define ASSERT_SPAN(span, start, end)                                                              \
    ck_assert_msg((span).offset == (start) && (span).size == (size_t)(end) - (start),              \
                  "got %zu bytes at %zu", (span).size, (span).offset)

static void create_ring(ringfx_ring_desc desc) {
    desc.log = test_log(&messages);
    ASSERT_OK(ringfx_ring_create(&desc, &ring));
}

static void destroy_ring(void) {
    ringfx_ring_destroy(ring);
    ring = NULL;
    messages = (TestLog){0};
}

static size_t complete(uint32_t queue, uint64_t fence) {
    size_t freed;
    ASSERT_OK(ringfx_ring_complete(ring, queue, fence, &freed));
    return freed;
}

static ringfx_ring_stats stats(void) {
    ringfx_ring_stats now;
    ASSERT_OK(ringfx_ring_get_stats(ring, &now));
    return now;
}

RING_TEST(only_a_completed_fence_makes_room) {
    create_ring((ringfx_ring_desc){.capacity = 256});
    ASSERT_OK(RESERVE(.size = 96, .fences = {10}));
    ASSERT_SPAN(spans.first, 0, 96);
    ASSERT_OK(RESERVE(.size = 80, .fences = {11}));
    ASSERT_SPAN(spans.first, 96, 176);
    ASSERT_RESULT(RESERVE(.size = 96, .fences = {12}), RINGFX_FULL);
    ASSERT_SPAN(spans.first, 96, 176);
    ck_assert_uint_eq(stats().head, 176);
    ck_assert_uint_eq(stats().slices_in_flight, 2);
    ck_assert_uint_eq(complete(0, 9), 0);
    ck_assert_uint_eq(complete(0, 10), 96);
    ASSERT_OK(RESERVE(.size = 96, .fences = {12}));
    ASSERT_SPAN(spans.first, 0, 96);
    ck_assert_uint_eq(stats().wrap_waste, 80);
    ck_assert_uint_eq(stats().peak_bytes, 176);
    ck_assert_uint_eq(messages.count, 0);
}

RING_TEST(split_takes_the_end_and_the_start_without_dividing_a_stride) {
    create_ring((ringfx_ring_desc){.capacity = 100});
    ASSERT_OK(RESERVE(.size = 40, .fences = {1}));
    ASSERT_OK(RESERVE(.size = 30, .fences = {2}));
    complete(0, 1);
    ASSERT_RESULT(RESERVE(.size = 60, .alignment = 12, .fences = {3}), RINGFX_FULL);
    ASSERT_OK(RESERVE(.size = 60, .alignment = 12, .fences = {3}, .split = true));
    ASSERT_SPAN(spans.first, 72, 96);
    ASSERT_SPAN(spans.second, 0, 36);
    ck_assert_uint_eq(stats().wrap_waste, 4);
    ck_assert_uint_eq(complete(0, 3), 90);
}

RING_TEST(slice_waits_for_every_queue_and_holds_up_newer_ones) {
    create_ring((ringfx_ring_desc){.capacity = 64, .queue_count = 3});
    ASSERT_OK(RESERVE(.size = 8, .fences = {5, 0, 7}));
    ASSERT_OK(RESERVE(.size = 16, .fences = {0, 1}));
    ck_assert_uint_eq(complete(1, 1), 0);
    ck_assert_uint_eq(complete(0, 5), 0);
    ck_assert_uint_eq(complete(0, 2), 0);
    ck_assert_uint_eq(complete(2, 6), 0);
    ck_assert_uint_eq(complete(2, 7), 24);
}

RING_TEST(nothing_overflows_near_size_max) {
    create_ring((ringfx_ring_desc){.capacity = SIZE_MAX});
    ASSERT_OK(RESERVE(.size = SIZE_MAX, .fences = {1}));
    ASSERT_RESULT(RESERVE(.size = 1, .fences = {2}, .split = true), RINGFX_FULL);
    ck_assert_uint_eq(complete(0, 1), SIZE_MAX);
    ASSERT_OK(RESERVE(.size = SIZE_MAX - 10, .fences = {2}));
    ASSERT_RESULT(RESERVE(.size = 1, .alignment = 4096, .fences = {3}), RINGFX_FULL);
    ASSERT_RESULT(RESERVE(.size = 1, .alignment = SIZE_MAX, .fences = {3}), RINGFX_FULL);
    ASSERT_RESULT(RESERVE(.size = SIZE_MAX, .fences = {3}, .split = true), RINGFX_FULL);
    ASSERT_OK(RESERVE(.size = 4, .fences = {3}));
    complete(0, 2);
    ASSERT_OK(RESERVE(.size = SIZE_MAX - 4, .fences = {UINT64_MAX}, .split = true));
    ASSERT_SPAN(spans.first, SIZE_MAX - 6, SIZE_MAX);
    ASSERT_SPAN(spans.second, 0, SIZE_MAX - 10);
    ck_assert_uint_eq(complete(0, UINT64_MAX), SIZE_MAX);
}

RING_TEST(wrong_requests_are_explained_and_change_nothing) {
    create_ring((ringfx_ring_desc){.capacity = 64});
    complete(0, 4);
    ASSERT_OK(RESERVE(.size = 8, .fences = {5}));
    ASSERT_RESULT(RESERVE(.size = 65, .fences = {5}), RINGFX_TOO_LARGE);
    ASSERT_RESULT(RESERVE(.size = 0, .fences = {5}), RINGFX_INVALID);
    ASSERT_RESULT(RESERVE(.size = 8), RINGFX_INVALID);
    ASSERT_RESULT(RESERVE(.size = 8, .fences = {5, 5}), RINGFX_INVALID);
    ASSERT_RESULT(ringfx_ring_complete(ring, 1, 5, NULL), RINGFX_INVALID);
    ASSERT_RESULT(ringfx_ring_reserve(ring, NULL, &spans), RINGFX_INVALID);
    ASSERT_RESULT(RESERVE(.size = 8, .fences = {4}), RINGFX_INVALID);
    ASSERT_CONTAINS(messages.last, "has completed 4");
    ck_assert_uint_eq(messages.count, 7);
    ck_assert_uint_eq(stats().head, 8);
    ck_assert_uint_eq(stats().slices_in_flight, 1);
    ASSERT_RESULT(ringfx_ring_create(&(ringfx_ring_desc){0}, &ring), RINGFX_INVALID);
    ASSERT_RESULT(ringfx_ring_create(&(ringfx_ring_desc){.capacity = 1, .queue_count = 9}, &ring),
                  RINGFX_INVALID);
    ASSERT_RESULT(ringfx_ring_complete(NULL, 0, 1, NULL), RINGFX_INVALID);
}

TEST(ring_allocates_only_when_made_and_survives_each_failure) {
    TestAllocator memory = {0};
    const ringfx_ring_desc desc = {.capacity = 64, .allocator = test_allocator(&memory)};
    for (uint32_t nth = 1; !ring; nth++) {
        ck_assert_int_eq(memory.live, 0);
        memory.fail_in = nth;
        const ringfx_result result = ringfx_ring_create(&desc, &ring);
        ASSERT_RESULT(result, memory.fail_in ? RINGFX_OK : RINGFX_OUT_OF_MEMORY);
    }
    const uint64_t calls = memory.calls;
    for (uint64_t fence = 1; fence < 10000; fence++) {
        ASSERT_OK(RESERVE(.size = 7, .fences = {fence + 3}));
        complete(0, fence);
    }
    ck_assert_uint_eq(memory.calls, calls);
    destroy_ring();
    ck_assert_int_eq(memory.live, 0);
}
