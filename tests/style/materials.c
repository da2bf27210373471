/* What changes the pixels of a sprite. */
#include "style.h"

#define FULL SQUARES(SIDE), LASTING

static float u_of(int x) {
    return ((float)x + 0.5F) / SIDE;
}

static void play_wedge_on(int body, ringfx_layer_desc layer) {
    layer.mesh = body == 1 ? builtin(RINGFX_MESH_QUAD) : (ringfx_mesh){0};
    if (body < 2) {
        show_one(play(studio.world, &layer, 1), 1);
        return;
    }
    layer.strand = (ringfx_strand){
        .type = RINGFX_STRAND_TRAIL, .duration = 1, .width = 8, .texture = layer.texture};
    layer.size.min = 1e-3F;
    PUT_MOVING(play(studio.world, &layer, 1), 0, {SIDE, MIDDLE, -FOCUS}, {-SIDE, 0, 0});
    run_frames(studio.world, 2, 1);
}

DRAW_LOOP_TEST(image_tiles_and_scrolls_under_a_mask_that_stays, 3) {
    play_wedge_on(_i, (ringfx_layer_desc){FULL, .texture = make_wedge(), .alpha_mask = make_wedge(),
                                          .uv = {{2, 1}, {0.25F, 0}, false}});
    const Picture picture = shoot();
    for (int x = 2; x < SIDE - 2; x++) {
        const float u = fmodf(2 * u_of(x) + 0.25F, 1);
        if (fabsf(u - 0.5F) < 0.45F)
            ck_assert_float_eq_tol(AT(picture, x, 32).r, u * u_of(x), 0.01F);
    }
}

DRAW_TEST(image_that_wraps_is_filtered_across_its_seam) {
    const ringfx_texture pair =
        make_texture((uint32_t[]){0xffffffff, 0}, (ringfx_texture_desc){.width = 2, .height = 1});
    show_one(PLAY({FULL, .texture = pair, .uv.scroll = {0.25F, 0}}), 1);
    const Picture picture = shoot();
    for (int x = 0; x < SIDE; x++)
        ck_assert_float_eq_tol(AT(picture, x, 9).r, fabsf(2 * u_of(x) - 1), 0.01F);
}

/* The border between the two texels runs through the middle of pixel 32. */
DRAW_TEST(pixelated_image_mixes_texels_only_in_the_pixel_on_their_border) {
    const ringfx_texture pair =
        make_texture((uint32_t[]){0xffffffff, 0}, (ringfx_texture_desc){.width = 2, .height = 1});
    put(PLAY({FULL, .texture = pair, .pixelated = true}), 0, MIDDLE + 0.5F, MIDDLE, FOCUS);
    step(0);
    const Picture picture = shoot();
    for (int x = 1; x < SIDE; x++)
        ck_assert_float_eq_tol(AT(picture, x, 9).r, glm_clamp_zo(32.5F - (float)x), 0.01F);
}

DRAW_TEST(offsets_and_flips_differ_from_particle_to_particle) {
    const ringfx_emitter emitter = PLAY({SQUARES(4), .texture = make_wedge(), .flip = {0.25F, 0}});
    show_grid(emitter);
    Picture picture = shoot();
    float flipped = 0;
    for (int cell = 0; cell < 256; cell++)
        flipped += (float)(in_cell(&picture, cell, 0, 1).r > in_cell(&picture, cell, 3, 1).r);
    ck_assert_float_eq_tol(flipped, 64, 24);

    ASSERT_OK(ringfx_emitter_clear(studio.world, emitter));
    show_grid(PLAY({SQUARES(4), .texture = make_wedge(), .uv.random_offset = true}));
    picture = shoot();
    float bright = 0;
    for (int cell = 0; cell < 256; cell++)
        bright += (float)(in_cell(&picture, cell, 0, 1).r > 0.5F);
    ck_assert_float_eq_tol(bright, 128, 30);
}

DRAW_TEST(opaque_mask_goes_by_its_brightness) {
    const ringfx_texture grey =
        make_texture(&(uint32_t){0xff808080}, (ringfx_texture_desc){.width = 1, .height = 1});
    show_one(PLAY({FULL, .alpha_mask = grey}), 0);
    ck_assert_float_eq_tol(AT(shoot(), 32, 32).r, 128.0F / 255, 2e-3F);
}

DRAW_LOOP_TEST(erosion_eats_the_pattern_from_below_and_leaves_an_edge, 3) {
    static const ringfx_blend blends[] = {RINGFX_BLEND_ADDITIVE, RINGFX_BLEND_ALPHA,
                                          RINGFX_BLEND_OPAQUE};
    show_one(PLAY({FULL, .blend = blends[_i], COLORED(0, 1, 0, 1),
                   .erosion = {CURVE({0, 0}, {0.5F, 1}), make_wedge(), .edge_width = 0.2F,
                               .edge_color.min = {5, 0, 0, 1}}}),
             0);
    const Picture whole = filled(RGBA(0, 1, 0, _i > 0));
    ASSERT_SHOT(&whole, CLOSE);
    step(1);
    const Picture picture = shoot();
    ASSERT_COLOR(AT(picture, 30, 9), GREY(0, 0), 0);
    ASSERT_COLOR(AT(picture, 34, 9), RGBA(5, 0, 0, _i > 0), CLOSE);
    ASSERT_COLOR(AT(picture, 47, 9), RGBA(0, 1, 0, _i > 0), CLOSE);
    step(1);
    ASSERT_SHOT(&(Picture){0}, 1e-2F);
}

DRAW_TEST(soft_erosion_fades_over_its_softness) {
    show_one(PLAY({FULL, .erosion = {CURVE({0, 0.5F}), make_wedge(), .softness = 0.5F}}), 0);
    const Picture picture = shoot();
    for (int x = 0; x < SIDE; x++)
        ck_assert_float_eq_tol(AT(picture, x, 9).r, glm_clamp_zo(2 * u_of(x) - 0.5F), 0.01F);
}

DRAW_TEST(ramp_gives_each_brightness_its_colour) {
    const ringfx_texture greys =
        make_texture((uint32_t[]){0xff000000, 0xff404040, 0xffc0c0c0, 0xffffffff},
                     (ringfx_texture_desc){.width = 4, .height = 1});
    show_one(PLAY({SQUARES(4), .texture = greys,
                   .color_by_brightness = GRADIENT({0, {0, 0, 1, 1}}, {0.5F, {2, 0, 1, 1}},
                                                   {0.5F, {0, 3, 0, 1}}, {1, {0, 3, 0, 0}})}),
             0);
    const Picture picture = shoot();
    ASSERT_COLOR(AT(picture, 30, 32), RGBA(0, 0, 1, 0), 0.01F);
    ASSERT_COLOR(AT(picture, 31, 32), RGBA(1, 0, 1, 0), 0.01F);
    ASSERT_COLOR(AT(picture, 32, 32), RGBA(0, 1.5F, 0, 0), 0.02F);
    ASSERT_COLOR(AT(picture, 33, 32), GREY(0, 0), 0.01F);
}

DRAW_TEST(surface_fades_at_grazing_angles) {
    show_one(PLAY({SQUARES(32), LASTING, .grazing_fade = 1, .spin_by_axis_degrees.y = {60, 60}}),
             0);
    ck_assert_float_eq_tol(AT(shoot(), 32, 32).r, 1, CLOSE);
    step(1);
    ck_assert_float_eq_tol(AT(shoot(), 32, 32).r, 0.5F, 1e-3F);
}

DRAW_LOOP_TEST(sheet_shows_only_the_cells_in_use, 2) {
    const ringfx_texture sheet =
        make_texture((uint32_t[]){0xff0000ff, 0xff00ff00, 0xffff0000, 0xffffffff},
                     (ringfx_texture_desc){.width = 2, .height = 2, .columns = 2, .rows = 2});
    show_grid(PLAY({SQUARES(4), LASTING, .texture = sheet,
                    .flipbook = {.frames = 3, .still = _i, .random_start = _i}}));
    const Picture first = shoot();
    step(3.9F);
    const Picture blue = filled(RGBA(0, 0, 1, 0));
    ASSERT_SHOT(_i ? &first : &blue, 1e-3F);
    const Color sum = scaled(total(&first), 1.0F / 16);
    ck_assert_float_eq_tol(sum.r + sum.g + sum.b, 256, 0.5F);
    ck_assert_float_eq_tol(sum.g, _i ? 256.0F / 3 : 0, 24);
}

DRAW_TEST(material_outlasts_a_trim_that_moves_its_tables_and_images) {
    ringfx_layer_desc layer = {
        .texture = make_wedge(), .aspect_over_life = CURVE({0, 1}), .noise.strength = 1};
    const ringfx_effect early = make_effect(studio.world, &layer, 1);
    show_one(PLAY({FULL, .erosion = {CURVE({0, 0.5F}), .texture = make_wedge()}}), 0);
    const Picture before = shoot();
    ASSERT_OK(ringfx_effect_release(studio.world, early));
    ASSERT_OK(ringfx_world_trim(studio.world));
    ck_assert_float_eq_tol(total(&before).r, SIDE * SIDE / 2.0F, 1);
    ASSERT_SHOT(&before, 0);
}
