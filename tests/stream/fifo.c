#include "support/callbacks.h"
#include "support/dice.h"
#include "support/test.h"

#include <ringfx/fifo.h>

#include <string.h>

static ringfx_fifo *create_fifo(uint32_t capacity, int *storage) {
    ringfx_fifo *fifo;
    const ringfx_fifo_desc desc = {
        .capacity = capacity, .record_size = sizeof(int), .storage = storage};
    ASSERT_OK(ringfx_fifo_create(&desc, &fifo));
    return fifo;
}

/* Writes first, first + 1 and so on. */
static ringfx_fifo_outcome write_run(ringfx_fifo *fifo, int first, uint32_t count, uint32_t budget,
                                     uint32_t written) {
    int records[16];
    for (uint32_t i = 0; i < count; i++)
        records[i] = first + (int)i;
    ringfx_fifo_outcome outcome;
    ASSERT_OK(ringfx_fifo_write(fifo, records, count, budget, &outcome));
    ck_assert(outcome.written == written && outcome.dropped == count - written &&
              outcome.spans.first.size + outcome.spans.second.size == written);
    return outcome;
}

static void consume(ringfx_fifo *fifo, uint32_t count, const int *expected, uint32_t held) {
    int records[16];
    uint32_t consumed;
    ASSERT_OK(ringfx_fifo_consume(fifo, records, count, &consumed));
    ck_assert(consumed == held && memcmp(records, expected, held * sizeof(int)) == 0);
}

TEST(write_takes_the_least_of_batch_budget_and_room) {
    ringfx_fifo *fifo = create_fifo(8, NULL);
    write_run(fifo, 10, 5, 3, 3);
    write_run(fifo, 20, 7, 7, 5);
    consume(fifo, 5, (int[]){10, 11, 12, 20, 21}, 5);
    write_run(fifo, 30, 4, RINGFX_UNLIMITED, 4);
    consume(fifo, 7, (int[]){22, 23, 24, 30, 31, 32, 33}, 7);
    ringfx_fifo_stats stats;
    ASSERT_OK(ringfx_fifo_get_stats(fifo, &stats));
    ck_assert(stats.count == 0 && stats.written == 12 && stats.dropped == 4);
    ringfx_fifo_destroy(fifo);
}

TEST(wrapped_write_is_two_spans_of_the_hosts_storage_under_one_budget) {
    int storage[4] = {0};
    ringfx_fifo *fifo = create_fifo(4, storage);
    write_run(fifo, 1, 3, 3, 3);
    ASSERT_OK(ringfx_fifo_consume(fifo, NULL, 3, NULL));
    const ringfx_spans spans = write_run(fifo, 7, 4, 3, 3).spans;
    ck_assert_mem_eq(&spans, (&(ringfx_spans){{3, 1}, {0, 2}}), sizeof spans);
    ck_assert_mem_eq(storage, ((int[]){8, 9, 3, 7}), sizeof storage);
    ringfx_fifo_destroy(fifo);
}

static uint32_t least(uint32_t a, uint32_t b) {
    return a < b ? a : b;
}

/* A FIFO's state is its start and its count, so this is every write from every state. */
LOOP_TEST(fifo_is_right_from_every_state_at_small_capacities, 4) {
    const uint32_t capacity = (uint32_t)_i + 1, n = capacity + 2;
    for (uint32_t choice = 0; choice < capacity * (capacity + 1) * n * n; choice++) {
        const uint32_t batch = choice % n, budget = choice / n % n;
        const uint32_t start = choice / n / n % capacity, held = choice / n / n / capacity;
        const uint32_t written = least(least(batch, budget), capacity - held);
        ringfx_fifo *fifo = create_fifo(capacity, NULL);
        write_run(fifo, 100, start, start, start);
        ASSERT_OK(ringfx_fifo_consume(fifo, NULL, start, NULL));
        write_run(fifo, 0, held, held, held);
        write_run(fifo, (int)held, batch, budget, written);
        consume(fifo, n, (int[]){0, 1, 2, 3}, held + written);
        ringfx_fifo_destroy(fifo);
    }
}

LOOP_TEST(fifo_matches_an_unbounded_array_on_seeded_walks, 4) {
    static int history[2000 * 16];
    uint64_t dice = (uint64_t)_i;
    const uint32_t capacity = 5 + roll(&dice, 20);
    ringfx_fifo *fifo = create_fifo(capacity, NULL);
    for (uint32_t step = 0, in = 0, out = 0; step < 2000; step++) {
        const uint32_t batch = roll(&dice, 16), budget = roll(&dice, 16), wanted = roll(&dice, 10);
        const uint32_t written = least(least(batch, budget), capacity - (in - out));
        write_run(fifo, (int)step * 16, batch, budget, written);
        for (uint32_t i = 0; i < written; i++)
            history[in++] = (int)(step * 16 + i);
        consume(fifo, wanted, history + out, least(wanted, in - out));
        out += least(wanted, in - out);
    }
    ringfx_fifo_destroy(fifo);
}

TEST(invalid_fifo_calls_change_nothing) {
    ringfx_fifo *fifo = create_fifo(4, NULL);
    write_run(fifo, 5, 1, 1, 1);
    ASSERT_RESULT(ringfx_fifo_write(fifo, NULL, 2, 2, NULL), RINGFX_INVALID);
    ASSERT_RESULT(ringfx_fifo_consume(NULL, NULL, 1, NULL), RINGFX_INVALID);
    ASSERT_RESULT(ringfx_fifo_create(&(ringfx_fifo_desc){.capacity = 1}, &fifo), RINGFX_INVALID);
    ASSERT_RESULT(
        ringfx_fifo_create(&(ringfx_fifo_desc){.capacity = 2, .record_size = SIZE_MAX}, &fifo),
        RINGFX_TOO_LARGE);
    consume(fifo, 4, (int[]){5}, 1);
    ringfx_fifo_destroy(fifo);
}

LOOP_TEST(fifo_survives_each_failed_allocation, 2) {
    TestAllocator memory = {.fail_in = (uint32_t)_i + 1};
    const ringfx_fifo_desc desc = {
        .capacity = 4, .record_size = 4, .allocator = test_allocator(&memory)};
    ringfx_fifo *fifo = NULL;
    ASSERT_RESULT(ringfx_fifo_create(&desc, &fifo), RINGFX_OUT_OF_MEMORY);
    ck_assert(!fifo && memory.live == 0);
}
