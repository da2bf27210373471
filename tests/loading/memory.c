/* Memory is shared, reused, and given back on request. */
#include "fixture.h"

#include <ringfx/file.h>
#include <stdlib.h>

static ringfx_texture make_texture(ringfx_texture_desc desc) {
    ringfx_texture texture = {0};
    ASSERT_OK(ringfx_texture_create(world, &desc, &texture));
    return texture;
}

static ringfx_texture make_flat(uint32_t side, uint32_t color) {
    const ringfx_texture_desc desc = flat_image(side, color);
    const ringfx_texture texture = make_texture(desc);
    free((void *)desc.pixels);
    return texture;
}

LOADING_TEST(one_image_in_24_effects_is_kept_and_copied_once) {
    const uint64_t before = gpu_bytes();
    uint64_t dispatches = 0;
    ringfx_texture textures[24];
    for (size_t i = 0; i < COUNT(textures); i++) {
        textures[i] = make_flat(1024, 0xff00ff00);
        const ringfx_layer_desc layer = cover(textures[i]);
        make_effect(world, &layer, 1);
        dispatches = i == 0 ? layer_counts().dispatches : dispatches;
    }
    ck_assert_uint_le(gpu_bytes() - before, 16 * MIB);
    ck_assert_uint_eq(layer_counts().dispatches, dispatches);

    for (size_t i = 1; i < COUNT(textures); i++)
        ASSERT_OK(ringfx_texture_release(world, textures[i]));
    const ringfx_layer_desc layer = cover(textures[0]);
    play(world, &layer, 1);
    run_frames(world, 1, FRAME);
    ck_assert_float_eq_tol(middle_after_draw(1), 1, 1e-3F);
}

LOADING_TEST(the_same_pixels_with_another_grid_or_flag_are_another_image) {
    static const uint32_t pixels[] = {0x800000ff, 0x80000000};
    const ringfx_texture_desc plain = {.pixels = (const uint8_t *)pixels, .width = 2, .height = 1};
    ringfx_texture_desc frames = plain, premultiplied = plain;
    frames.columns = premultiplied.columns = 2;
    premultiplied.premultiplied = true;
    const ringfx_texture textures[] = {make_texture(plain), make_texture(frames),
                                       make_texture(premultiplied)};
    const float reds[] = {0.24F, 0.5F, 1};
    for (size_t i = 0; i < COUNT(textures); i++) {
        const ringfx_layer_desc layer = cover(textures[i]);
        const ringfx_emitter emitter = play(world, &layer, 1);
        run_frames(world, 1, FRAME);
        ck_assert_float_eq_tol(middle_after_draw(0), reds[i], 0.02F);
        ASSERT_OK(ringfx_emitter_clear(world, emitter));
    }
}

static void load_and_release_a_hundred(uint32_t first_color) {
    ringfx_effect effects[100];
    for (uint32_t i = 0; i < COUNT(effects); i++) {
        ringfx_layer_desc layer = cover(make_flat(128, first_color + i));
        layer.blend = RINGFX_BLEND_ALPHA;
        layer.strand.type = (ringfx_strand_type)(i % 3);
        layer.flock.radius = (float)(i % 2);
        effects[i] = make_effect(world, &layer, 1);
        ASSERT_OK(ringfx_texture_release(world, layer.texture));
    }
    for (size_t i = 0; i < COUNT(effects); i++)
        ASSERT_OK(ringfx_effect_release(world, effects[i]));
}

LOADING_TEST(released_memory_is_reused_and_given_back_on_request) {
    const uint64_t empty = gpu_bytes();
    load_and_release_a_hundred(0);
    const uint64_t kept = gpu_bytes();
    ck_assert_uint_gt(kept, empty + 16 * MIB);
    load_and_release_a_hundred(1000);
    ck_assert_uint_eq(gpu_bytes(), kept);
    ASSERT_OK(ringfx_world_trim(world));
    /* The draw list stays, with four bytes a slot. */
    ck_assert_uint_le(gpu_bytes(), empty + 4 * UINT64_C(65536) + 4096);
}

/* What is kept lies behind what goes, so it has to move. */
LOADING_TEST(trimming_keeps_the_picture_of_what_plays) {
    static const float corners[] = {-1, -1, 0, 1, -1, 0, 0, 1, 0};
    const ringfx_texture large = make_flat(1024, 0xff0000ff);
    const ringfx_effect trails =
        make_effect(world, &(ringfx_layer_desc){.strand.type = RINGFX_STRAND_TRAIL}, 1);
    ringfx_layer_desc layers[] = {cover(make_flat(64, 0xff00ff00)), cover((ringfx_texture){0})};
    layers[1].blend = RINGFX_BLEND_OPAQUE;
    layers[1].facing = RINGFX_FACING_AXIS;
    layers[1].color.min[2] = layers[1].color.min[3] = 1;
    ASSERT_OK(ringfx_mesh_create(
        world, &(ringfx_mesh_desc){.positions = corners, .vertex_count = 3}, &layers[1].mesh));
    play(world, layers, 2);
    run_frames(world, 1, FRAME);

    ASSERT_OK(ringfx_texture_release(world, large));
    ASSERT_OK(ringfx_effect_release(world, trails));
    const uint64_t before = gpu_bytes();
    ASSERT_OK(ringfx_world_trim(world));
    ck_assert_uint_lt(gpu_bytes(), before - 12 * MIB);
    run_frames(world, 1, FRAME);
    for (int channel = 0; channel < 3; channel++)
        ck_assert_float_eq_tol(middle_after_draw(channel), channel > 0, 1e-3F);
}

LOADING_TEST(every_effect_plays_at_the_largest_capacity_that_gl_guarantees) {
    use_world((ringfx_world_desc){.capacity = 8388608});
    for (size_t i = 0; i < SIXTEEN; i++)
        play_thinly(load(sixteen[i]));
    frame();
    frame();
    const ringfx_world_stats stats = read_stats(world);
    ck_assert_uint_gt(stats.alive, 100);
    ck_assert_uint_eq(stats.total.spawned, stats.total.requested);
}

LOADING_TEST(load_whose_third_image_is_missing_keeps_no_memory) {
    static const char text[] =
        "{\"layers\": [{\"texture\": \"textures/fireball.png\"},"
        "{\"texture\": \"textures/billow.png\"}, {\"texture\": \"absent.png\"}]}";
    for (int round = 0; round < 2; round++) {
        const ringfx_load_desc desc = {
            .path = path_of("in_memory"), .text = text, .text_size = sizeof text - 1};
        const uint64_t before = gpu_bytes();
        ringfx_effect effect;
        ASSERT_RESULT(ringfx_effect_load_with(world, &desc, &effect), RINGFX_IO_ERROR);
        ASSERT_CONTAINS(gpu.log.last, "absent.png");
        ck_assert_uint_eq(gpu_bytes(), before);
        load("leaves");
    }
}
