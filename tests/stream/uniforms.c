#include "scripted.h"

static ringfx_uniform_slot slot;

static ringfx_result acquire(uint64_t frame, uint64_t timeout_ns) {
    return ringfx_uniforms_acquire(scripted.stream, frame, timeout_ns, &slot);
}

static ringfx_result write_number(uint64_t frame) {
    return ringfx_uniforms_write(scripted.stream, frame, &frame, sizeof frame);
}

static void play_frame(uint64_t frame) {
    ASSERT_OK(acquire(frame, 0));
    ASSERT_OK(write_number(frame));
    ASSERT_OK(ringfx_uniforms_submit(scripted.stream, frame));
}

SCRIPTED_TEST(three_slots_rotate_with_the_gpu_two_frames_behind) {
    CREATE_STREAM(.uniform_size = 8);
    for (uint32_t frame = 0; frame < 6; frame++) {
        scripted.driver.finished = frame > 2 ? frame - 2 : 0;
        play_frame(frame);
        ck_assert_uint_eq(slot.index, ((uint32_t[]){0, 1, 2, 0, 1, 2})[frame]);
    }
    ck_assert_uint_eq(scripted.driver.waits, 0);
}

SCRIPTED_TEST(two_slots_refuse_frame_2_while_frame_0_is_in_flight) {
    CREATE_STREAM(.uniform_size = 8, .uniform_slots = 2);
    play_frame(0);
    play_frame(1);
    ASSERT_RESULT(acquire(2, 0), RINGFX_IN_FLIGHT);
    ASSERT_CONTAINS(scripted.log.last,
                    "frame 2 cannot acquire uniform slot 0: frame 0 has it in flight");
    ASSERT_RESULT(acquire(2, 1000), RINGFX_TIMEOUT);
    scripted.driver.waits_finish = true;
    ASSERT_OK(acquire(2, 1000));
    ck_assert_uint_eq(scripted.driver.finished, 1);
}

SCRIPTED_TEST(reusing_a_slot_leaves_the_others_and_the_slices_intact) {
    CREATE_STREAM(.capacity = 100, .uniform_size = 8);
    const ringfx_slice slice = reserve(100);
    size_t offsets[3];
    for (uint64_t frame = 30; frame < 33; frame++) {
        play_frame(frame);
        offsets[slot.index] = slot.offset;
        ck_assert(slot.buffer == slice.buffer && slot.offset >= 100 && slot.size == 8);
        ck_assert_uint_eq(slot.offset % SCRIPTED_ALIGNMENT, 0);
    }
    scripted.driver.finished = 1;
    ASSERT_OK(ringfx_uniforms_retire(scripted.stream, 30, 0));
    play_frame(33);
    for (int i = 0; i < 3; i++)
        ck_assert_uint_eq(*(const uint64_t *)(scripted.driver.mapping + offsets[i]),
                          i ? 30U + i : 33U);
}

static void assert_refused(ringfx_result result, ringfx_result expected, const char *message) {
    ASSERT_RESULT(result, expected);
    ASSERT_CONTAINS(scripted.log.last, message);
}

SCRIPTED_TEST(calls_out_of_order_name_the_slot_and_the_frames) {
    CREATE_STREAM(.uniform_size = 8);
    ringfx_stream *stream = scripted.stream;
    assert_refused(write_number(4), RINGFX_INVALID,
                   "frame 4 cannot write uniform slot 1: no frame");
    assert_refused(ringfx_uniforms_submit(stream, 4), RINGFX_INVALID, "cannot submit");
    ASSERT_OK(acquire(4, 0));
    assert_refused(acquire(7, UINT64_MAX), RINGFX_UNSUBMITTED, "slot 1: frame 4 has it open");
    assert_refused(write_number(7), RINGFX_INVALID, "slot 1: frame 4 has it open");
    assert_refused(ringfx_uniforms_write(stream, 4, "abcd", 4), RINGFX_INVALID,
                   "frame 4 cannot write 4 bytes to uniform slot 1: uniform_size is 8");
    assert_refused(ringfx_uniforms_retire(stream, 4, 0), RINGFX_INVALID, "cannot retire");
    ASSERT_OK(ringfx_uniforms_submit(stream, 4));
    assert_refused(write_number(4), RINGFX_INVALID, "frame 4 has it in flight");
    assert_refused(ringfx_uniforms_submit(stream, 4), RINGFX_INVALID, "frame 4 has it in flight");
    assert_refused(ringfx_uniforms_retire(stream, 4, 0), RINGFX_IN_FLIGHT, "in flight");
    finish_gpu();
    assert_refused(ringfx_uniforms_retire(stream, 1, 0), RINGFX_INVALID, "frame 1 cannot retire");
    ASSERT_OK(ringfx_uniforms_retire(stream, 4, 0));
    assert_refused(ringfx_uniforms_retire(stream, 4, 0), RINGFX_INVALID, "no frame holds it");
    ck_assert_mem_eq(scripted.driver.mapping + slot.offset, &(uint64_t){0}, 8);
}

SCRIPTED_TEST(stream_without_slots_says_so) {
    CREATE_STREAM(.capacity = 64);
    assert_refused(acquire(0, 0), RINGFX_INVALID, "uniform_size is 0");
}

SCRIPTED_TEST(slot_without_a_fence_stays_held_until_the_driver_recovers) {
    CREATE_STREAM(.uniform_size = 8);
    scripted.driver.no_fences = true;
    play_frame(0);
    ASSERT_RESULT(acquire(3, 0), RINGFX_IN_FLIGHT);
    scripted.driver.no_fences = false;
    ASSERT_RESULT(acquire(3, 0), RINGFX_IN_FLIGHT);
    finish_gpu();
    ASSERT_OK(acquire(3, 0));
}

SCRIPTED_TEST(frame_numbers_may_wrap) {
    CREATE_STREAM(.uniform_size = 8);
    play_frame(UINT64_MAX);
    ASSERT_RESULT(acquire(0, 0), RINGFX_IN_FLIGHT);
    finish_gpu();
    play_frame(0);
}
