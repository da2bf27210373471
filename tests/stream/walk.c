/* A seeded walk over the stream's calls on a driver that misbehaves at random. The model keeps, for
 * each byte, what must happen before it may be handed out again. */
#include "scripted.h"
#include "support/dice.h"

#include <string.h>

enum {
    CAPACITY = 300,
    MOST_OPEN = 4
};

typedef struct Byte {
    bool open;
    uint32_t fence; /* the first one that the driver can have made after its submission */
    const ScriptedSync *reader;
} Byte;

static struct {
    uint64_t dice;
    Byte bytes[CAPACITY + 16];
    ringfx_slice open[MOST_OPEN];
    uint32_t open_count, granted;
    ScriptedSync *reader; /* the one that has not signalled */
} walk;

static void mark(size_t offset, size_t size, Byte byte) {
    for (size_t i = 0; i < size; i++)
        walk.bytes[offset + i] = byte;
}

static void walk_reserve(void) {
    ringfx_reserve_desc desc = {.size = 1 + roll(&walk.dice, 1 + roll(&walk.dice, CAPACITY / 2))};
    desc.alignment = 1 + roll(&walk.dice, 20);
    desc.timeout_ns = roll(&walk.dice, 4) ? 0 : UINT64_MAX;
    ringfx_slice slice;
    const ringfx_result result = ringfx_stream_reserve(scripted.stream, &desc, &slice);
    if (result == RINGFX_UNSUBMITTED)
        ck_assert_uint_gt(walk.open_count, 0);
    if (result != RINGFX_OK)
        return;
    ck_assert(slice.offset % desc.alignment == 0 && slice.size == desc.size);
    for (size_t i = slice.offset; i < slice.offset + slice.size; i++) {
        const Byte *byte = &walk.bytes[i];
        if (byte->open || byte->fence > scripted.driver.finished ||
            (byte->reader && !byte->reader->signalled))
            ck_abort_msg("byte %zu was freed early", i);
    }
    mark(slice.offset, slice.size, (Byte){.open = true});
    memset(slice.data, (int)walk.granted++, slice.size);
    walk.open[walk.open_count++] = slice;
}

static ringfx_slice take_open(void) {
    const uint32_t index = roll(&walk.dice, walk.open_count);
    const ringfx_slice slice = walk.open[index];
    walk.open[index] = walk.open[--walk.open_count];
    return slice;
}

static void walk_submit(void) {
    ringfx_slice slices[MOST_OPEN];
    const uint32_t count = 1 + roll(&walk.dice, walk.open_count);
    void *reader = NULL;
    if (!walk.reader && roll(&walk.dice, 8) == 0)
        reader = walk.reader = scripted_foreign_sync();
    for (uint32_t i = 0; i < count; i++) {
        slices[i] = take_open();
        mark(slices[i].offset, slices[i].size, (Byte){false, scripted.driver.fences + 1, reader});
    }
    ASSERT_OK(ringfx_stream_submit_shared(scripted.stream, slices, count, &reader, reader != NULL));
}

static void walk_give_back(void) {
    ringfx_slice slice = take_open();
    const size_t kept = roll(&walk.dice, 2) ? 0 : 1 + roll(&walk.dice, (uint32_t)slice.size);
    mark(slice.offset + kept, slice.size - kept, (Byte){0});
    ASSERT_OK(kept ? ringfx_stream_shrink(scripted.stream, &slice, kept)
                   : ringfx_stream_cancel(scripted.stream, &slice));
    if (kept)
        walk.open[walk.open_count++] = slice;
}

static void signal_reader(void) {
    if (walk.reader)
        walk.reader->signalled = true;
    walk.reader = NULL;
}

static void walk_driver(void) {
    Driver *driver = &scripted.driver;
    driver->finished += roll(&walk.dice, driver->fences - driver->finished + 1);
    driver->no_fences = roll(&walk.dice, 5) == 0;
    driver->waits_finish = roll(&walk.dice, 2);
    if (roll(&walk.dice, 2))
        signal_reader();
    if (roll(&walk.dice, 4) == 0)
        end_frame();
}

SCRIPTED_LOOP_TEST(no_byte_is_freed_early_or_held_for_good, 8) {
    memset(&walk, 0, sizeof walk);
    walk.dice = (uint64_t)_i;
    CREATE_STREAM(.capacity = CAPACITY, .debug = _i & 1, .max_slices = _i & 2 ? 5 : 0);
    for (int step = 0; step < 20000; step++) {
        const uint32_t action = roll(&walk.dice, 10);
        if (action < 4 && walk.open_count < MOST_OPEN)
            walk_reserve();
        else if (action < 7 && walk.open_count > 0)
            walk_submit();
        else if (action < 8 && walk.open_count > 0)
            walk_give_back();
        else
            walk_driver();
    }
    while (walk.open_count > 0)
        walk_submit();
    signal_reader();
    scripted.driver.no_fences = false;
    scripted.driver.waits_finish = true;
    ASSERT_OK(try_reserve(CAPACITY, UINT64_MAX));
    ck_assert(stats().open_slices == 1 && stats().ring.slices_in_flight == 1);
    ck_assert(walk.granted > 3000 && stats().refusals > 300 && stats().fence_failures > 300);
    ck_assert_uint_eq(stats().debug_faults, 0);
}
