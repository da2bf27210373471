/* Loading in slices. */
#include "fixture.h"

#include <ringfx/document.h>

#include <stdlib.h>

static ringfx_effect queue(const ringfx_layer_desc *layer) {
    ringfx_effect effect = {0};
    ASSERT_OK(ringfx_effect_queue(world, &(ringfx_effect_desc){.layers = layer, .layer_count = 1},
                                  &effect));
    return effect;
}

static ringfx_effect queue_green(uint32_t side) {
    const ringfx_texture_desc image = flat_image(side, 0xff00ff00);
    ringfx_texture texture = {0};
    ASSERT_OK(ringfx_texture_queue(world, &image, &texture));
    free((void *)image.pixels);
    const ringfx_layer_desc layer = cover(texture);
    return queue(&layer);
}

static uint32_t slice(float seconds) {
    uint32_t remaining = 0;
    ASSERT_OK(ringfx_world_load_queued(world, seconds, &remaining));
    return remaining;
}

static void load_all(void) {
    while (slice(1) > 0) {
    }
}

static void assert_plays_green(ringfx_effect effect) {
    ASSERT_OK(ringfx_effect_get_status(world, effect));
    make_emitter(world, &(ringfx_emitter_desc){.effect = effect});
    run_frames(world, 1, FRAME);
    ck_assert_float_eq_tol(middle_after_draw(1), 1, 1e-3F);
}

LOADING_TEST(queueing_compiles_nothing_and_playing_too_early_is_refused_at_once) {
    const LayerCounts before = layer_counts();
    const ringfx_effect effect = queue_green(64);
    ASSERT_RESULT(ringfx_effect_get_status(world, effect), RINGFX_NOT_READY);
    ringfx_emitter emitter = {0};
    ASSERT_RESULT(ringfx_emitter_create(world, &(ringfx_emitter_desc){.effect = effect}, &emitter),
                  RINGFX_NOT_READY);
    frame();
    ck_assert_uint_eq(layer_counts().compiles, before.compiles);
    ck_assert_uint_eq(layer_counts().stalls, before.stalls);
    load_all();
    assert_plays_green(effect);
}

LOADING_TEST(a_slice_of_no_time_takes_one_small_step) {
    const ringfx_effect effect = queue_green(1024);
    uint32_t slices = 0;
    for (bool more = true; more; slices++) {
        const LayerCounts before = layer_counts();
        more = slice(0) > 0;
        const LayerCounts after = layer_counts();
        ck_assert_uint_le(after.compiles + after.links - before.compiles - before.links, 1);
        ASSERT_RESULT(ringfx_effect_get_status(world, effect), more ? RINGFX_NOT_READY : RINGFX_OK);
    }
    ck_assert_uint_gt(slices, layer_counts().links);
    assert_plays_green(effect);
}

LOADING_TEST(what_plays_goes_on_between_slices) {
    ringfx_layer_desc red = cover((ringfx_texture){0});
    red.color.min[0] = red.color.min[3] = 1;
    play(world, &red, 1);
    ringfx_document *document = NULL;
    ringfx_effect effect = {0};
    ASSERT_OK(
        ringfx_document_open(&(ringfx_document_desc){.path = path_of("campfire")}, &document));
    ASSERT_OK(ringfx_document_queue(document, world, NULL, &effect));
    ringfx_document_destroy(document);
    do {
        run_frames(world, 1, FRAME);
        ck_assert_float_eq_tol(middle_after_draw(0), 1, 1e-3F);
    } while (slice(0.002F) > 0);

    const uint64_t compiles = layer_counts().compiles;
    make_emitter(world, &(ringfx_emitter_desc){.effect = effect});
    run_frames(world, 1, 1);
    frame();
    ck_assert_uint_gt(read_stats(world).alive, 20);
    ck_assert_uint_eq(layer_counts().compiles, compiles);
}

LOADING_TEST(an_effect_that_fails_says_why_and_holds_up_no_other) {
    const ringfx_effect broken =
        queue(&(ringfx_layer_desc){.glsl.source = "void ringfx_spawn() { nonsense(); }"});
    const ringfx_effect sound = queue_green(8);
    load_all();
    ASSERT_CONTAINS(gpu.log.last, "nonsense");
    ASSERT_RESULT(ringfx_effect_get_status(world, broken), RINGFX_SHADER_ERROR);
    ringfx_emitter emitter = {0};
    ck_assert_int_ne(
        ringfx_emitter_create(world, &(ringfx_emitter_desc){.effect = broken}, &emitter),
        RINGFX_OK);
    assert_plays_green(sound);

    const ringfx_effect_desc mended = {.layers = &(ringfx_layer_desc){0}, .layer_count = 1};
    ASSERT_OK(ringfx_effect_set(world, broken, &mended));
    ASSERT_OK(ringfx_effect_get_status(world, broken));
}

LOADING_TEST(a_queued_effect_can_be_released_at_any_step) {
    for (int steps = 0; steps < 12; steps += 3) {
        const ringfx_effect effect = queue_green(8);
        for (int i = 0; i < steps; i++)
            slice(0);
        ASSERT_OK(ringfx_effect_release(world, effect));
    }
    load_all();
    const ringfx_effect effect = queue_green(8);
    load_all();
    assert_plays_green(effect);
}

LOADING_TEST(a_blocking_load_finishes_the_queued_image_that_it_names) {
    const ringfx_texture_desc image = flat_image(256, 0xff00ff00);
    ringfx_texture texture = {0};
    ASSERT_OK(ringfx_texture_queue(world, &image, &texture));
    free((void *)image.pixels);
    const ringfx_layer_desc layer = cover(texture);
    assert_plays_green(make_effect(world, &layer, 1));
    ck_assert_uint_eq(slice(0), 0);
}
