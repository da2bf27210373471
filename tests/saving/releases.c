/* What another release saved restores from its public sections. */
#include "game.h"

#include <stdio.h>

static Save read_version_1(void) {
    FILE *file = fopen(SOURCE_DIR "/tests/saving/version1.bin", "rb");
    ck_assert_ptr_nonnull(file);
    Save saved = {.bytes = malloc(1 << 16)};
    saved.size = fread(saved.bytes, 1, 1 << 16, file);
    (void)fclose(file);
    return saved;
}

/* The file is start_game, as the first release with this format saved it. It is never made again.
 */
WORLD_TEST(version_1_restores_within_the_stated_tolerance) {
    static Picture expected, found;
    Game game = start_game();
    const Particles at_save = living();
    run_frames(world, 8, 0.0625F);
    const Particles later = living();
    take_picture(&expected, 0);

    const Save saved = read_version_1();
    disown(saved);
    remake_world((ringfx_world_desc){0});
    load_effect(&spring_desc);
    load_effect(&rocket_desc);
    restore(saved);
    ck_assert_double_lt(furthest_apart(at_save, living(), 1e-4), 0.001 * UNIT);
    game.rocket = of_layer(living(), 1).at[0].emitter;
    uint64_t user = 0;
    ASSERT_OK(ringfx_emitter_get_user(world, game.rocket, &user));
    ck_assert_uint_eq(user, ROCKET_USER);
    run_frames(world, 8, 0.0625F);
    ck_assert_double_lt(furthest_apart(later, living(), 1e-4), 0.03 * UNIT);
    take_picture(&found, 0);
    ck_assert_double_lt(share_changed(&expected, &found), 0.03);
    free(saved.bytes);
}

PROPERTY_TEST(public_sections_alone_go_on_within_the_stated_tolerance, 3) {
    Recipe recipe;
    make_recipe(100 + _i, WORLDLY | SMOOTH, &recipe);
    play(world, recipe.layers, RECIPE_LAYERS);
    run_frames(world, 40, FRAME);
    const Particles at_save = living();
    const Save saved = save();
    run_frames(world, 30, FRAME);
    const Particles later = living();
    disown(saved);
    restore(saved);
    ASSERT_SAME(at_save, living());
    run_frames(world, 30, FRAME);
    ck_assert_double_lt(furthest_apart(later, living(), 1e-4), 0.03 * UNIT);
    free(saved.bytes);
}

WORLD_TEST(layers_are_matched_by_name_and_unknown_sections_skipped) {
    start_game();
    const Particles at_save = living();
    Save saved = save();
    const size_t last = find_section(saved.bytes, saved.size, "PRIV");
    saved.bytes[last] = 'X';
    seal(saved.bytes, saved.size);
    remake_world((ringfx_world_desc){0});
    const ringfx_layer_desc swapped[] = {{.name = "added"}, rocket_layers[0], rocket_layers[1]};
    load_effect(&(ringfx_effect_desc){rocket_desc.name, swapped, 3});
    load_effect(&spring_desc);
    restore(saved);
    ck_assert_uint_gt(of_layer(at_save, 1).count, 0);
    ck_assert_uint_eq(of_layer(living(), 2).count, of_layer(at_save, 1).count);
    ck_assert_uint_eq(living().count, at_save.count);
    free(saved.bytes);
}

WORLD_TEST(particles_lie_where_the_manual_says) {
    const ringfx_emitter emitter = play(world, &(ringfx_layer_desc){0}, 1);
    ASSERT_OK(ringfx_emitter_spawn(world, emitter, 0,
                                   &(ringfx_explicit_particle){{1, 2, 3}, {4, 5, 6}}, 1));
    step(0);
    const Save saved = save();
    ck_assert_mem_eq(saved.bytes, "ringfxSV\1\0\0\0\0\0\0", 16);
    ck_assert_uint_eq(number_at(saved.bytes + 16, 8), saved.size);
    const uint8_t *section = saved.bytes + find_section(saved.bytes, saved.size, "PART");
    ck_assert_uint_eq(number_at(section + 4, 8), 4 + 40);
    const uint32_t words[] = {1, 0,          0,          0x3f800000, 0x40000000,         0x40400000,
                              0, 0x40800000, 0x40a00000, 0x40c00000, only(living()).seed};
    for (size_t i = 0; i < COUNT(words); i++)
        ck_assert_uint_eq(number_at(section + SECTION_HEADER + 4 * i, 4), words[i]);
    free(saved.bytes);
}

WORLD_TEST(effect_that_now_lives_longer_is_not_cut_short) {
    ringfx_layer_desc layer = {.spawn = ONE_BURST(5), .lifetime = {.min = 1}};
    play(world, &layer, 1);
    step(0.5F);
    const Save saved = save();
    remake_world((ringfx_world_desc){0});
    layer.lifetime.min = 3;
    make_effect(world, &layer, 1);
    restore(saved);
    run_frames(world, 4, 0.5F);
    ck_assert_uint_eq(alive(), 5);
    free(saved.bytes);
}

/* In the saved world, an earlier level has left the rows in another order. */
WORLD_TEST(effects_without_names_are_matched_in_order_of_loading) {
    const ringfx_layer_desc layers[] = {{.spawn = ONE_BURST(1), .lifetime = {.min = 2}},
                                        {.spawn = ONE_BURST(1), .lifetime = {.min = 7}}};
    ringfx_effect effects[2];
    Save saved = {0};
    for (int level = 0; level < 3; level++) {
        for (int i = 0; i < 2; i++)
            effects[i] = make_effect(world, &layers[i], 1);
        for (int i = 0; level == 0 && i < 2; i++)
            ASSERT_OK(ringfx_effect_release(world, effects[i]));
        if (level != 1)
            continue;
        play_effect(effects[1]);
        step(FRAME);
        saved = save();
        remake_world((ringfx_world_desc){0});
    }
    restore(saved);
    ASSERT_NEAR(only(living()).lifetime, 7, 1e-6);
    free(saved.bytes);
}
