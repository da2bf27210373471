#include "scripted.h"

SCRIPTED_TEST(missing_fence_frees_nothing_and_is_made_up_for) {
    CREATE_STREAM(.capacity = 128);
    scripted.driver.waits_finish = true;
    submit(reserve(64));
    scripted.driver.no_fences = true;
    submit(reserve(64));
    finish_gpu();
    ASSERT_RESULT(try_reserve(128, 0), RINGFX_FULL);
    ASSERT_CONTAINS(scripted.log.last, "glFenceSync failed");
    ck_assert(scripted.log.count == 1 && stats().fence_failures > 0);
    ASSERT_RESULT(try_reserve(128, UINT64_MAX), RINGFX_OUT_OF_MEMORY);
    ck_assert_uint_eq(stats().ring.bytes_in_flight, 64);

    scripted.driver.no_fences = false;
    ASSERT_RESULT(try_reserve(128, 0), RINGFX_FULL);
    finish_gpu();
    ASSERT_OK(try_reserve(128, 0));
}

SCRIPTED_LOOP_TEST(unknown_wait_result_frees_nothing_and_loses_the_device, 6) {
    CREATE_STREAM(.capacity = 128, .uniform_size = 4);
    ringfx_uniform_slot slot;
    ASSERT_OK(ringfx_uniforms_acquire(scripted.stream, 0, 0, &slot));
    const ringfx_slice first = reserve(64), open = reserve(64);
    submit(first);
    finish_gpu();
    scripted.driver.waits_fail = true;
    scripted.driver.wait_failure = (GLenum[]){GL_WAIT_FAILED, 0, 0x1234}[_i / 2];
    ASSERT_RESULT(try_reserve(64, _i % 2 ? UINT64_MAX : 0), RINGFX_DEVICE_LOST);
    scripted.driver.waits_fail = false;
    ASSERT_RESULT(try_reserve(1, 0), RINGFX_DEVICE_LOST);
    ASSERT_RESULT(ringfx_stream_submit(scripted.stream, &open, 1), RINGFX_DEVICE_LOST);
    ASSERT_RESULT(ringfx_uniforms_write(scripted.stream, 0, "abcd", 4), RINGFX_DEVICE_LOST);
    ck_assert_uint_eq(scripted.driver.mapping[slot.offset], 0);
    ck_assert_uint_eq(stats().ring.bytes_in_flight, 128);
}

SCRIPTED_LOOP_TEST(fences_signalled_by_a_reset_free_nothing, 2) {
    CREATE_STREAM(.capacity = 128);
    submit(reserve(64));
    if (_i)
        reserve(64);
    scripted.driver.was_reset = true;
    ASSERT_RESULT(try_reserve(64, 0), RINGFX_DEVICE_LOST);
    ck_assert_uint_eq(stats().ring.bytes_in_flight, _i ? 128 : 64);
}

SCRIPTED_TEST(wait_stops_at_the_fences_it_needs_and_they_share_one_deadline) {
    CREATE_STREAM(.capacity = 300);
    for (int i = 0; i < 3; i++)
        submit(reserve(100));
    scripted.driver.waits_finish = true;
    scripted.driver.wait_time_ns = 1000000;
    const uint64_t hour = UINT64_C(3600000000000);
    ASSERT_OK(try_reserve(150, hour));
    ck_assert_uint_eq(scripted.driver.finished, 2);
    ck_assert_uint_le(scripted.driver.last_timeout, hour - 1000000);
    ck_assert(stats().waits == 1 && stats().wait_ns >= 2000000);
}

SCRIPTED_TEST(deadline_spent_on_one_fence_is_not_granted_again) {
    CREATE_STREAM(.capacity = 200);
    submit(reserve(100));
    submit(reserve(100));
    scripted.driver.waits_finish = true;
    scripted.driver.wait_time_ns = 1000000;
    ASSERT_RESULT(try_reserve(200, 1000000), RINGFX_TIMEOUT);
    ck_assert_uint_eq(scripted.driver.waits, 1);
}

SCRIPTED_TEST(steady_frames_poll_a_few_times_however_many_slices_they_have) {
    CREATE_STREAM(.capacity = 1 << 20);
    ringfx_slice slices[200];
    for (uint32_t frame = 0; frame < 30; frame++) {
        if (frame == 10)
            scripted.driver.polls = 0;
        for (int i = 0; i < 200; i++)
            slices[i] = reserve(64);
        ASSERT_OK(ringfx_stream_submit(scripted.stream, slices, 200));
        scripted.driver.finished = frame;
    }
    ck_assert_uint_le(scripted.driver.polls, 20 * 2);
    ck_assert_uint_eq(stats().ring.peak_slices, 2 * 200);
    ck_assert_uint_le(scripted.driver.live_syncs, 2);
}

SCRIPTED_TEST(submissions_past_the_fence_limit_share_a_later_fence) {
    CREATE_STREAM(.capacity = 5000, .max_slices = 5000);
    for (int i = 0; i < 5000; i++)
        submit(reserve(1));
    ck_assert_uint_eq(scripted.driver.live_syncs, 4096);
    finish_gpu();
    end_frame();
    ck_assert_uint_eq(stats().ring.bytes_in_flight, 5000 - 4096);
    finish_gpu();
    ASSERT_OK(try_reserve(5000, 0));
}

/* The loop's bits say which of the three fences have signalled. */
SCRIPTED_LOOP_TEST(shared_slice_waits_for_its_own_fence_and_each_readers, 8) {
    CREATE_STREAM(.capacity = 64);
    const ringfx_slice slice = reserve(64);
    ScriptedSync *one = scripted_foreign_sync(), *two = scripted_foreign_sync();
    ASSERT_OK(ringfx_stream_submit_shared(scripted.stream, &slice, 1, (void *[]){one, two}, 2));
    scripted.driver.finished = _i & 1;
    one->signalled = _i & 2;
    two->signalled = _i & 4;
    ASSERT_RESULT(try_reserve(1, 0), _i == 7 ? RINGFX_OK : RINGFX_FULL);
}

SCRIPTED_TEST(readers_fence_does_not_stand_in_for_a_missing_one) {
    CREATE_STREAM(.capacity = 64);
    const ringfx_slice first = reserve(32), second = reserve(32);
    scripted.driver.no_fences = true;
    submit(first);
    ScriptedSync *reader = scripted_foreign_sync();
    reader->signalled = true;
    ASSERT_OK(ringfx_stream_submit_shared(scripted.stream, &second, 1, (void *[]){reader}, 1));
    ASSERT_RESULT(try_reserve(1, 0), RINGFX_FULL);
}

SCRIPTED_TEST(bad_reader_sync_leaves_the_slice_open_and_the_syncs_the_hosts) {
    CREATE_STREAM(.capacity = 64);
    const ringfx_slice slice = reserve(64);
    void *good = scripted_foreign_sync();
    ASSERT_RESULT(
        ringfx_stream_submit_shared(scripted.stream, &slice, 1, (void *[]){good, NULL}, 2),
        RINGFX_INVALID);
    ASSERT_RESULT(
        ringfx_stream_submit_shared(scripted.stream, &slice, 1, (void *[]){good, good}, 2),
        RINGFX_INVALID);
    ASSERT_OK(ringfx_stream_submit_shared(scripted.stream, &slice, 1, &good, 1));
}
