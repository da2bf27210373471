/* The short ways to upload. */
#include "scripted.h"

#include <string.h>

static ringfx_slice upload(const char *text) {
    ringfx_slice slice = {0};
    ASSERT_OK(ringfx_stream_upload(scripted.stream, text, strlen(text), 0, &slice));
    return slice;
}

SCRIPTED_TEST(upload_copies_aligns_and_flushes) {
    CREATE_STREAM(.capacity = 256, .explicit_flush = true, .debug = true);
    const uint32_t buffer = ringfx_stream_buffer(scripted.stream);
    upload("first");
    const ringfx_slice slice = upload("second");
    ck_assert(slice.buffer == buffer && buffer != 0 && ringfx_stream_buffer(NULL) == 0);
    ck_assert(slice.offset == SCRIPTED_ALIGNMENT && slice.size == 6);
    ck_assert_mem_eq(scripted.driver.mapping + slice.offset, "second", 6);
    ck_assert(scripted.driver.last_flush.offset == slice.offset &&
              scripted.driver.last_flush.size == 6);
    ASSERT_OK(ringfx_stream_submit_all(scripted.stream));
    ck_assert_uint_eq(stats().debug_faults, 0);
    ASSERT_RESULT(ringfx_stream_upload(scripted.stream, NULL, 1, 0, &(ringfx_slice){0}),
                  RINGFX_INVALID);
    ASSERT_RESULT(ringfx_stream_upload(scripted.stream, "a", 1, 0, NULL), RINGFX_INVALID);
}

SCRIPTED_TEST(submit_all_fences_what_is_open_once_and_frees_nothing_early) {
    CREATE_STREAM(.capacity = 4 * SCRIPTED_ALIGNMENT - 1);
    ASSERT_OK(ringfx_stream_submit_all(scripted.stream));
    ck_assert_uint_eq(scripted.driver.fences, 0);
    const ringfx_slice slices[] = {upload("a"), upload("b"), upload("c"), upload("d")};
    submit(slices[1]);
    ASSERT_OK(ringfx_stream_cancel(scripted.stream, &slices[2]));
    ASSERT_OK(ringfx_stream_submit_all(scripted.stream));
    ck_assert(scripted.driver.fences == 2 && stats().open_slices == 0);
    ASSERT_RESULT(ringfx_stream_submit(scripted.stream, &slices[0], 1), RINGFX_INVALID);
    ringfx_slice next;
    scripted.driver.finished = 1;
    ASSERT_RESULT(ringfx_stream_upload(scripted.stream, "e", 1, 0, &next), RINGFX_FULL);
    scripted.driver.waits_finish = true;
    ASSERT_OK(ringfx_stream_upload(scripted.stream, "e", 1, 1000, &next));
    ck_assert_uint_eq(scripted.driver.finished, 2);
}

SCRIPTED_TEST(empty_upload_succeeds_in_a_full_stream_and_goes_with_any_call) {
    CREATE_STREAM(.capacity = 8);
    ringfx_slice slices[2] = {{0}, reserve(8)};
    ASSERT_OK(ringfx_stream_upload(scripted.stream, NULL, 0, 0, &slices[0]));
    ck_assert(slices[0].size == 0 && slices[0].buffer == slices[1].buffer);
    ASSERT_OK(ringfx_stream_flush(scripted.stream, &slices[0]));
    ASSERT_OK(ringfx_stream_cancel(scripted.stream, &slices[0]));
    submit(slices[0]);
    ck_assert(scripted.driver.fences == 0 && stats().open_slices == 1);
    ASSERT_OK(ringfx_stream_submit(scripted.stream, slices, 2));
    ck_assert(scripted.driver.fences == 1 && stats().open_slices == 0 && scripted.log.count == 0);
}

SCRIPTED_TEST(uniform_slot_can_be_written_in_place) {
    CREATE_STREAM(.capacity = 8, .uniform_size = 4, .explicit_flush = true);
    ringfx_uniform_slot slot;
    ASSERT_RESULT(ringfx_uniforms_flush(scripted.stream, 1), RINGFX_INVALID);
    ASSERT_OK(ringfx_uniforms_acquire(scripted.stream, 1, 0, &slot));
    ck_assert_ptr_eq(slot.data, scripted.driver.mapping + slot.offset);
    ASSERT_OK(ringfx_uniforms_flush(scripted.stream, 1));
    ck_assert(scripted.driver.last_flush.offset == slot.offset &&
              scripted.driver.last_flush.size == 4);
}
