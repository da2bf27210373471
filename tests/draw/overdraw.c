/* Measuring overdraw, showing it, and keeping it within a budget. */
#include "scenes.h"

#include <stdlib.h>

#define FOG_BANK(count, rank, r, g, b, a)                                                          \
    CLOUD(count, 40, 20), SQUARES(20), COLORED(r, g, b, a), .blend = RINGFX_BLEND_ALPHA,           \
                                                            .priority = RINGFX_PRIORITY_##rank

/* Of one particle of a bank. */
#define SCREENS (20.0F * 20 / SIDE / SIDE)

static float screens_drawn(void) {
    studio.view.show_overdraw = true;
    const Picture picture = shoot();
    studio.view.show_overdraw = false;
    return total(&picture).r / (SIDE * SIDE);
}

DRAW_TEST(the_heat_map_counts_the_quads_over_each_pixel) {
    studio.view.depth_texture = studio.canvas.depth;
    const ringfx_emitter emitter =
        PLAY({.size.min = 20, COLORED(0, 0, 9, 0.1F), .blend = RINGFX_BLEND_ALPHA}, {SQUARES(2)},
             {SQUARES(4), .blend = RINGFX_BLEND_OPAQUE});
    Picture expected = {0};
    for (uint32_t i = 0; i < 6; i++) {
        static const float widths[] = {20, 2, 4};
        put(emitter, i % 3, 20 + 4 * (float)i, 30, i % 3 == 2 ? 50 : 10);
        PAINT(&expected, 20 + 4 * (float)i, 30, widths[i % 3], .color = {1, 0, 0, 0});
    }
    step(FRAME);
    studio.view.show_overdraw = true;
    ASSERT_SHOT(&expected, CLOSE);
}

DRAW_TEST(each_layers_figure_is_the_area_of_what_the_view_sees_of_it) {
    use_tuning((ringfx_tuning){0});
    const ringfx_layer_desc layers[] = {
        {FOG_BANK(100, NORMAL, 1, 1, 1, 1)},
        {CLOUD(20000, 50, 20), SQUARES(0.25F), .rotation_degrees = {0, 90}},
        {CLOUD(1, 0, 0), SQUARES(1000)},
        {CLOUD(50, 0, 0), SQUARES(10), .view_mask = 2},
        {CLOUD(1, 0, 0), .sprite = RINGFX_SPRITE_NONE, .velocity.speed.min = 100,
         .strand = {.type = RINGFX_STRAND_TRAIL, .duration = 1, .width = 4}}};
    const ringfx_effect effect = make_effect(studio.world, layers, COUNT(layers));
    make_emitter(studio.world, &(ringfx_emitter_desc){.effect = effect});
    run_frames(studio.world, 4, 0.05F);
    studio.view.view_mask = 1;
    float screens[COUNT(layers) + 1] = {[COUNT(layers)] = -1};
    ASSERT_OK(ringfx_world_read_overdraw_blocking(studio.world, &studio.view, effect, screens,
                                                  COUNT(screens), &(uint32_t){0}));
    const float expected[] = {100 * SCREENS, 20000 / 16.0F / 4096, 1, 0, 20 * 4 / 4096.0F, -1};
    for (size_t i = 0; i < COUNT(expected); i++)
        ck_assert_float_eq_tol(screens[i], expected[i], 0.02F * fabsf(expected[i]) + 1e-6F);
}

DRAW_TEST(a_scene_within_the_budget_is_left_alone) {
    PLAY({FOG_BANK(100, LOW, 1, 0, 0, 0.1F)});
    step(FRAME);
    const Picture free_picture = shoot();
    studio.view.overdraw_budget = 100.1F * SCREENS;
    ASSERT_SHOT(&free_picture, 1e-6F);
    ck_assert_uint_eq(read_stats(studio.world).shed[RINGFX_PRIORITY_LOW], 0);
}

DRAW_TEST(the_budget_sheds_the_low_first_never_the_critical_and_counts_them) {
    use_tuning((ringfx_tuning){0});
    PLAY({FOG_BANK(2000, LOW, 1, 1, 1, 0.1F)}, {FOG_BANK(2000, NORMAL, 1, 1, 1, 0.1F)},
         {FOG_BANK(100, HIGH, 1, 1, 1, 0.1F)}, {FOG_BANK(100, CRITICAL, 1, 1, 1, 0.1F)});
    step(FRAME);
    studio.view.overdraw_budget = 400 * SCREENS;
    const float drawn = screens_drawn() / SCREENS;
    ck_assert_float_eq_tol(drawn, 400, 40);
    const ringfx_world_stats stats = read_stats(studio.world);
    ck_assert_uint_eq(stats.shed[RINGFX_PRIORITY_LOW], 2000);
    ck_assert_double_eq_tol((double)stats.shed[RINGFX_PRIORITY_NORMAL], 2200 - drawn, 1);
    ck_assert_uint_eq(stats.shed[RINGFX_PRIORITY_HIGH] + stats.shed[RINGFX_PRIORITY_CRITICAL], 0);

    studio.view.overdraw_budget = 0.01F;
    ck_assert_float_eq_tol(screens_drawn() / SCREENS, 100, 1);
    ck_assert_uint_eq(read_stats(studio.world).shed[RINGFX_PRIORITY_CRITICAL], 0);
}

DRAW_LOOP_TEST(a_thinned_cloud_keeps_its_opacity_and_its_light, 3) {
    static const ringfx_blend blends[] = {RINGFX_BLEND_ALPHA, RINGFX_BLEND_ADDITIVE,
                                          RINGFX_BLEND_ADDITIVE};
    use_tuning((ringfx_tuning){0});
    studio.view.depth_texture = studio.canvas.depth;
    PLAY({CLOUD(20000, 40, 20), .size.min = _i == 2 ? 2 : 20, COLORED(1, 1, 1, 0.001F),
          .blend = blends[_i]});
    step(FRAME);
    const Picture whole = shoot();
    studio.view.overdraw_budget = screens_drawn() / 10;
    const Picture thinned = shoot();
    ck_assert_uint_gt(read_stats(studio.world).shed[RINGFX_PRIORITY_NORMAL], 17000);
    ASSERT_COLOR(total(&thinned), total(&whole), 0.05F);
}

/* With so few, one that vanished at once would change a pixel by a third. */
DRAW_TEST(particles_fade_as_the_budget_tightens) {
    PLAY({FOG_BANK(30, NORMAL, 1, 1, 1, 0.35F)});
    step(FRAME);
    Picture last = shoot();
    for (int i = 0; i < 150; i++) {
        studio.view.overdraw_budget = 30.5F * SCREENS * powf(0.993F, (float)i);
        const Picture next = shoot();
        ASSERT_PICTURE(&next, &last, 0.08F);
        last = next;
    }
    ck_assert_float_lt(screens_drawn(), 18 * SCREENS);
}

DRAW_TEST(a_budget_that_is_no_number_of_screens_is_refused) {
    const float budgets[] = {-1, NAN, 1e5F};
    for (size_t i = 0; i < COUNT(budgets); i++) {
        studio.view.overdraw_budget = budgets[i];
        ASSERT_RESULT(ringfx_world_draw(studio.world, &studio.view), RINGFX_INVALID);
        ASSERT_CONTAINS(gpu.log.last, "overdraw_budget");
    }
}

/* Their capacity has places for 8,192 groups. */
DRAW_TEST(the_cull_of_trails_follows_the_living_ones) {
    use_world((ringfx_world_desc){.trail_capacity = 1 << 16});
    PLAY({CLOUD(3, 20, 0), .velocity.speed.min = 10, .strand = {.type = RINGFX_STRAND_TRAIL}});
    run_frames(studio.world, 3, FRAME);
    const uint64_t before = layer_counts().groups;
    draw();
    ck_assert_uint_lt(layer_counts().groups - before, 20);
}
