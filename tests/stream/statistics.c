#include "scripted.h"
#include "support/dice.h"

/* Each frame asks for four slices, and the GPU finishes it two frames later. */
static void play(uint64_t dice, uint32_t size, uint32_t spread) {
    uint32_t fences_by_frame[200];
    for (uint32_t frame = 0; frame < 200; frame++) {
        for (int i = 0; i < 4; i++) {
            const ringfx_reserve_desc desc = {.size = size + roll(&dice, spread)};
            ringfx_slice slice;
            if (ringfx_stream_reserve(scripted.stream, &desc, &slice) == RINGFX_OK)
                submit(slice);
        }
        fences_by_frame[frame] = scripted.driver.fences;
        if (frame >= 2)
            scripted.driver.finished = fences_by_frame[frame - 2];
        end_frame();
    }
}

SCRIPTED_TEST(recommendation_is_peak_frame_times_frames_plus_waste) {
    CREATE_STREAM(.capacity = 100 * 128 + 64);
    ck_assert_uint_eq(stats().recommended_capacity, 0);
    play(0, 128, 1);
    const ringfx_stream_stats seen = stats();
    ck_assert_uint_eq(seen.peak_frames, 3);
    ck_assert_uint_eq(seen.peak_frame_bytes, 512);
    ck_assert_uint_eq(seen.recommended_capacity, 3 * 512 + 128);
    ck_assert_uint_eq(seen.ring.peak_bytes, 3 * 512);
    ck_assert_uint_eq(seen.ring.bytes_in_flight, 2 * 512);
    ck_assert_uint_eq(seen.ring.slices_in_flight, 8);
    ck_assert_uint_eq(seen.ring.wrap_waste, 7 * 64);
}

/* The first stream is roomy, or too small. */
SCRIPTED_LOOP_TEST(stream_of_the_recommended_capacity_refuses_nothing, 8) {
    CREATE_STREAM(.capacity = _i % 2 ? 1 << 20 : 4000);
    play((uint64_t)_i, 1, 1000);
    const ringfx_stream_stats first = stats();
    ck_assert_int_eq(first.refusals == 0, _i % 2);
    ringfx_stream_destroy(scripted.stream);
    CREATE_STREAM(.capacity = first.recommended_capacity);
    play((uint64_t)_i, 1, 1000);
    ck_assert_uint_eq(stats().refusals, 0);
}

SCRIPTED_TEST(bytes_given_back_are_not_demand) {
    CREATE_STREAM(.capacity = 1000);
    ringfx_slice slice = reserve(1000);
    ASSERT_OK(ringfx_stream_shrink(scripted.stream, &slice, 10));
    end_frame();
    ck_assert_uint_eq(stats().peak_frame_bytes, 10);
}

SCRIPTED_TEST(absurd_requests_saturate_the_recommendation) {
    CREATE_STREAM(.capacity = 64, .debug = true);
    ASSERT_RESULT(try_reserve(SIZE_MAX, 0), RINGFX_TOO_LARGE);
    ASSERT_RESULT(try_reserve(SIZE_MAX, 0), RINGFX_TOO_LARGE);
    end_frame();
    ck_assert_uint_ge(stats().recommended_capacity, SIZE_MAX);
}
