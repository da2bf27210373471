#include "scripted.h"

SCRIPTED_TEST(each_refusal_has_its_own_result) {
    CREATE_STREAM(.capacity = 256);
    const ringfx_slice slice = reserve(200);
    ASSERT_RESULT(try_reserve(100, 0), RINGFX_UNSUBMITTED);
    ASSERT_RESULT(try_reserve(100, UINT64_MAX), RINGFX_UNSUBMITTED);
    ASSERT_CONTAINS(scripted.log.last, "open slice at offset 0");
    submit(slice);
    ASSERT_RESULT(try_reserve(100, 0), RINGFX_FULL);
    ck_assert(scripted.log.count == 1 && scripted.driver.waits == 0);
    ASSERT_RESULT(try_reserve(100, 1000), RINGFX_TIMEOUT);
    ASSERT_RESULT(try_reserve(257, 1000), RINGFX_TOO_LARGE);
    ASSERT_RESULT(try_reserve(0, 0), RINGFX_INVALID);
    ck_assert(stats().refusals == 5 && stats().waits == 1 && stats().ring.head == 200);
    finish_gpu();
    ck_assert_uint_eq(reserve(256).offset, 0);
}

SCRIPTED_TEST(wait_is_skipped_when_it_could_not_help) {
    CREATE_STREAM(.capacity = 256);
    scripted.driver.waits_finish = true;
    submit(reserve(100));
    reserve(100);
    ASSERT_RESULT(try_reserve(101, UINT64_MAX), RINGFX_UNSUBMITTED);
    ck_assert_uint_eq(scripted.driver.waits, 0);
    ASSERT_OK(try_reserve(100, UINT64_MAX));
}

SCRIPTED_TEST(alignment_is_the_drivers_unless_given) {
    CREATE_STREAM(.capacity = 256);
    reserve(1);
    ringfx_slice slice;
    ASSERT_OK(ringfx_stream_reserve(scripted.stream, &(ringfx_reserve_desc){.size = 1}, &slice));
    ck_assert_uint_eq(slice.offset, SCRIPTED_ALIGNMENT);
    ASSERT_OK(ringfx_stream_reserve(scripted.stream, &(ringfx_reserve_desc){5, 28, 0}, &slice));
    ck_assert(slice.offset == 84 && slice.size == 5 && slice.data == scripted.driver.mapping + 84);
}

SCRIPTED_TEST(slices_submitted_out_of_order_retire_in_order) {
    CREATE_STREAM(.capacity = 300);
    const ringfx_slice first = reserve(100), later[] = {reserve(100), reserve(100)};
    ASSERT_OK(ringfx_stream_submit(scripted.stream, later, 2));
    ck_assert_uint_eq(scripted.driver.fences, 1);
    finish_gpu();
    ASSERT_RESULT(try_reserve(1, 0), RINGFX_UNSUBMITTED);
    submit(first);
    ASSERT_RESULT(try_reserve(1, 0), RINGFX_FULL);
    finish_gpu();
    ASSERT_OK(try_reserve(300, 0));
}

SCRIPTED_TEST(shrinking_and_cancelling_give_the_newest_bytes_back_at_once) {
    CREATE_STREAM(.capacity = 256);
    ringfx_slice first = reserve(256);
    ASSERT_OK(ringfx_stream_shrink(scripted.stream, &first, 40));
    ASSERT_RESULT(ringfx_stream_shrink(scripted.stream, &first, 41), RINGFX_INVALID);
    ASSERT_RESULT(ringfx_stream_shrink(scripted.stream, &first, 0), RINGFX_INVALID);
    ck_assert_uint_eq(first.size, 40);
    const ringfx_slice second = reserve(100), third = reserve(116);
    ASSERT_OK(ringfx_stream_cancel(scripted.stream, &second));
    ASSERT_RESULT(try_reserve(1, 0), RINGFX_UNSUBMITTED);
    ASSERT_OK(ringfx_stream_cancel(scripted.stream, &third));
    ck_assert_uint_eq(reserve(216).offset, 40);
    ASSERT_OK(ringfx_stream_cancel(scripted.stream, &first));
    ck_assert_uint_eq(reserve(40).offset, 0);
    ck_assert_uint_eq(scripted.driver.fences, 0);
}

static void assert_not_open(ringfx_slice slice, const char *reason) {
    ASSERT_RESULT(ringfx_stream_cancel(scripted.stream, &slice), RINGFX_INVALID);
    ASSERT_RESULT(ringfx_stream_shrink(scripted.stream, &slice, 1), RINGFX_INVALID);
    ASSERT_RESULT(ringfx_stream_flush(scripted.stream, &slice), RINGFX_INVALID);
    ASSERT_RESULT(ringfx_stream_submit(scripted.stream, &slice, 1), RINGFX_INVALID);
    ASSERT_CONTAINS(scripted.log.last, reason);
}

SCRIPTED_TEST(submitted_stale_and_foreign_slices_are_refused) {
    CREATE_STREAM(.capacity = 64, .max_slices = 1);
    const ringfx_slice cancelled = reserve(8);
    ASSERT_OK(ringfx_stream_cancel(scripted.stream, &cancelled));
    const ringfx_slice submitted = reserve(8);
    assert_not_open(cancelled, "stale");
    submit(submitted);
    assert_not_open(submitted, "submitted already");
    finish_gpu();
    const ringfx_slice open = reserve(8);
    assert_not_open(submitted, "stale");
    assert_not_open((ringfx_slice){0}, "not reserved from this stream");

    ringfx_stream *other = scripted.stream;
    CREATE_STREAM(.capacity = 64);
    reserve(8);
    assert_not_open(open, "not reserved from this stream");
    ringfx_stream_destroy(other);
}

SCRIPTED_TEST(slice_of_a_destroyed_stream_is_refused_by_its_successor) {
    CREATE_STREAM(.capacity = 64);
    const ringfx_slice old = reserve(8);
    ringfx_stream_destroy(scripted.stream);
    CREATE_STREAM(.capacity = 64);
    reserve(8);
    assert_not_open(old, "slices[0]");
}

SCRIPTED_TEST(batch_with_one_bad_slice_submits_none) {
    CREATE_STREAM(.capacity = 64);
    ringfx_slice slices[3] = {reserve(8), reserve(8)};
    slices[2] = slices[0];
    ASSERT_RESULT(ringfx_stream_submit(scripted.stream, slices, 3), RINGFX_INVALID);
    ASSERT_CONTAINS(scripted.log.last, "slices[2]");
    ASSERT_OK(ringfx_stream_submit(scripted.stream, NULL, 0));
    ck_assert(stats().open_slices == 2 && scripted.driver.fences == 0);
    ASSERT_OK(ringfx_stream_submit(scripted.stream, slices, 2));
}

SCRIPTED_TEST(null_arguments_are_invalid) {
    CREATE_STREAM(.capacity = 64, .uniform_size = 4);
    ringfx_stream *stream = scripted.stream;
    const ringfx_reserve_desc desc = {.size = 1};
    ringfx_slice slice = reserve(1);
    const ringfx_result results[] = {
        ringfx_stream_create(NULL, &(ringfx_stream_desc){.capacity = 1}, &stream),
        ringfx_stream_create(scripted.context, NULL, &stream),
        ringfx_stream_reserve(NULL, &desc, &slice),
        ringfx_stream_reserve(stream, NULL, &slice),
        ringfx_stream_reserve(stream, &desc, NULL),
        ringfx_stream_shrink(stream, NULL, 1),
        ringfx_stream_cancel(stream, NULL),
        ringfx_stream_flush(NULL, &slice),
        ringfx_stream_submit(stream, NULL, 1),
        ringfx_stream_submit_shared(stream, &slice, 1, NULL, 1),
        ringfx_stream_end_frame(NULL),
        ringfx_stream_get_stats(stream, NULL),
        ringfx_uniforms_acquire(stream, 0, 0, NULL),
        ringfx_uniforms_submit(NULL, 0),
    };
    for (size_t i = 0; i < sizeof results / sizeof results[0]; i++)
        ck_assert_msg(results[i] == RINGFX_INVALID, "call %zu", i);
    ringfx_stream_destroy(NULL);
}

SCRIPTED_TEST(defaults_carry_a_thousand_slices_a_frame_for_64_frames_without_allocating) {
    CREATE_STREAM(.capacity = 4 << 20);
    const uint64_t allocations = scripted.allocator.calls;
    static ringfx_slice slices[1000];
    for (int frame = 0; frame < 64; frame++) {
        for (int i = 0; i < 1000; i++)
            ringfx_stream_reserve(scripted.stream, &(ringfx_reserve_desc){.size = 16}, &slices[i]);
        ASSERT_OK(ringfx_stream_submit(scripted.stream, slices, 1000));
    }
    ck_assert_uint_eq(stats().ring.slices_in_flight, 64000);
    ck_assert_uint_eq(scripted.allocator.calls, allocations);
}
