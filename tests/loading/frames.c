/* What a steady frame asks of the driver. */
#include "fixture.h"

enum {
    FRAMES = 32
};

typedef struct Asked {
    double barriers, fences, waits, queries, catch_ups;
} Asked;

static Asked asked_in_a_frame(void) {
    for (int i = 0; i < 3; i++)
        frame();
    const LayerCounts before = layer_counts();
    const uint64_t waits = layer_calls("glClientWaitSync");
    for (int i = 0; i < FRAMES; i++)
        frame();
    const LayerCounts after = layer_counts();
    return (Asked){(double)(after.barriers - before.barriers) / FRAMES,
                   (double)(after.fences - before.fences) / FRAMES,
                   (double)(layer_calls("glClientWaitSync") - waits) / FRAMES,
                   (double)(after.state_queries - before.state_queries) / FRAMES,
                   (double)(after.catch_ups - before.catch_ups) / FRAMES};
}

/* The first rate is sorted by one group, and the second by the radix sort. */
LOADING_TEST(one_alpha_layer_takes_fourteen_barriers_at_most) {
    static const float rates[] = {100, 20000};
    for (size_t i = 0; i < COUNT(rates); i++) {
        use_world((ringfx_world_desc){.capacity = 65536});
        play(world,
             &(ringfx_layer_desc){
                 .spawn.rate = rates[i], .size.min = 0.01F, .blend = RINGFX_BLEND_ALPHA},
             1);
        ck_assert_double_le(asked_in_a_frame().barriers, 14);
    }
}

LOADING_TEST(sixteen_effects_take_thirty_five_barriers_at_most) {
    for (size_t i = 0; i < SIXTEEN; i++)
        play_thinly(load(sixteen[i]));
    ck_assert_double_le(asked_in_a_frame().barriers, 35);
}

LOADING_TEST(a_frame_makes_one_fence_and_seldom_looks_at_one) {
    use_world((ringfx_world_desc){.capacity = 1000, .tuning.reads = RINGFX_READS_STORAGE});
    play(world, &(ringfx_layer_desc){.spawn.rate = 100}, 1);
    const Asked asked = asked_in_a_frame();
    ck_assert_double_le(asked.fences, 1);
    ck_assert_double_le(asked.waits, 1);
    ck_assert_double_le(asked.queries, 84);
    /* The queries at the start of the update and of the draw, and the fence. */
    ck_assert_double_le(asked.catch_ups, 3 + asked.waits);
}

LOADING_TEST(a_world_in_which_nothing_plays_calls_no_gl_in_an_update) {
    load("explosion");
    frame();
    const uint64_t calls = layer_counts().calls;
    run_frames(world, 3, FRAME);
    ck_assert_uint_eq(layer_counts().calls, calls);
}
