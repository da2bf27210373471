/* With the same release, a restored world goes on as the saved one did. */
#include "game.h"

typedef struct Moment {
    Particles particles;
    ringfx_world_stats stats;
    Picture picture;
} Moment;

static void note(Moment *moment) {
    moment->particles = living();
    moment->stats = read_stats(world);
    take_picture(&moment->picture, 0);
}

static void assert_is_now(const Moment *then) {
    static Moment now;
    note(&now);
    ASSERT_SAME(now.particles, then->particles);
    for (uint32_t i = 0; i < now.particles.count; i++)
        ck_assert_uint_eq(now.particles.at[i].emitter.id, then->particles.at[i].emitter.id);
    ck_assert_mem_eq(now.stats.classes, then->stats.classes, sizeof now.stats.classes);
    ck_assert(now.stats.frame == then->stats.frame && now.stats.trails == then->stats.trails &&
              now.stats.emitters == then->stats.emitters);
    ck_assert_double_lt(share_changed(&then->picture, &now.picture), 1e-4);
}

static Moment at_save, later;

WORLD_TEST(kill_cam_replays_exactly_and_returns_to_the_present) {
    const Game game = start_game();
    ASSERT_OK(ringfx_emitter_spawn(world, game.spring, 0,
                                   (ringfx_explicit_particle[4]){{.position = {9, 99}}}, 4));
    ASSERT_OK(ringfx_emitter_burst(world, game.rocket, 0, 3));
    ASSERT_OK(
        ringfx_emitter_teleport(world, game.rocket, &(ringfx_transform){.position = {120, 70}}));
    ASSERT_OK(ringfx_world_set_spawn_budget(world, 3));
    note(&at_save);
    const Save past = save();
    play_on(&game);
    ASSERT_OK(ringfx_emitter_release(world, game.rocket));
    note(&later);
    const Save present = save();

    restore(past);
    assert_is_now(&at_save);
    play_on(&game);
    ASSERT_OK(ringfx_emitter_release(world, game.rocket));
    assert_is_now(&later);
    restore(past);
    restore(present);
    assert_is_now(&later);
    ck_assert(!ringfx_emitter_is_alive(world, game.rocket));
    free(past.bytes);
    free(present.bytes);
}

/* It has another context, capacity and seed, more effects in another order, and things playing. */
WORLD_TEST(new_world_with_the_same_effects_goes_on_exactly_under_the_saved_ids) {
    Game game = start_game();
    const Save saved = save();
    play_on(&game);
    note(&later);
    ringfx_world_destroy(world);
    world = NULL;
    gpu_recreate_context();
    remake_world((ringfx_world_desc){.capacity = 300, .seed = 5});
    const ringfx_emitter other = play(world, &(ringfx_layer_desc){.spawn = ONE_BURST(300)}, 1);
    game.spring_effect = load_effect(&spring_desc);
    load_effect(&(ringfx_effect_desc){"C:\\moved\\rocket.json", rocket_layers, 2});
    step(FRAME);

    restore(saved);
    ck_assert(!ringfx_emitter_is_alive(world, other));
    uint64_t user = 0;
    ASSERT_OK(ringfx_emitter_get_user(world, game.rocket, &user));
    ck_assert_uint_eq(user, ROCKET_USER);
    play_on(&game);
    assert_is_now(&later);
    free(saved.bytes);
}

PROPERTY_TEST(generated_effects_go_on_exactly, 4) {
    Recipe recipe;
    make_recipe(200 + _i, WORLDLY | SMOOTH | BOUNCES | FLOCKS | HOOKS, &recipe);
    const ringfx_world_desc desc = {.fixed_step = _i % 2 ? 0.04F : 0};
    remake_world(desc);
    const ringfx_emitter emitter = make_emitter(
        world, &(ringfx_emitter_desc){.effect = make_effect(world, recipe.layers, RECIPE_LAYERS),
                                      .position = {MIDDLE, MIDDLE, 0}});
    ASSERT_OK(ringfx_collider_create(
        world, &(ringfx_collider_desc){.position = {0, MIDDLE - UNIT, 0}}, &(ringfx_collider){0}));
    Save saved = {0};
    for (int run = 0; run < 2; run++) {
        for (int frame = run ? 25 : 0; frame < 40; frame++) {
            if (!run && frame == 25) {
                saved = save();
                note(&at_save);
            }
            move_to(emitter, MIDDLE + (float)frame, MIDDLE, 0);
            step(0.03F);
        }
        if (run)
            break;
        note(&later);
        remake_world(desc);
        make_effect(world, recipe.layers, RECIPE_LAYERS);
        restore(saved);
        assert_is_now(&at_save);
    }
    assert_is_now(&later);
    free(saved.bytes);
}

WORLD_TEST(what_hooks_keep_and_what_strands_show_is_restored) {
    const ringfx_layer_desc layers[] = {
        {.spawn = {.rate = 30},
         .lifetime = {.min = 2},
         .glsl.source =
             "void ringfx_spawn() { ringfx_set_storage(vec4(ringfx_index())); "
             "ringfx_set_size(9.0); }\n"
             "void ringfx_update(float dt) { ringfx_set_velocity(ringfx_storage().xyz); }\n"
             "vec4 ringfx_color(vec4 color) { return color * ringfx_age(); }"},
        {.spawn = {.rate = 30},
         .velocity = {.speed = {.min = 50}},
         .strand = {.type = RINGFX_STRAND_BLADE, .end = {-30}}},
        {.spawn = ONE_BURST(1),
         .lifetime = {.min = 9},
         .strand = {.type = RINGFX_STRAND_BEAM, .width = 3, .end = {60, -60}, .jitter = 9}}};
    move_to(play(world, layers, COUNT(layers)), 100, 100, 0);
    run_frames(world, 4, 0.2F);
    note(&at_save);
    const Save saved = save();
    run_frames(world, 2, 0.1F);
    note(&later);
    run_frames(world, 2, 3);
    restore(saved);
    assert_is_now(&at_save);
    run_frames(world, 2, 0.1F);
    assert_is_now(&later);
    free(saved.bytes);
}

/* In a pool that ends within a block, and one that was saved empty. */
FIXTURE_TEST(restored_pool_has_every_slot_exactly_once, 3, world_setup, world_teardown) {
    remake_world((ringfx_world_desc){.capacity = 700});
    const ringfx_emitter emitter = play(world, &(ringfx_layer_desc){.lifetime = {0.1F, 2}}, 1);
    ASSERT_OK(ringfx_emitter_burst(world, emitter, 0, (uint32_t[]){0, 500, 700}[_i]));
    run_frames(world, 2, 0.4F);
    const Save saved = save();
    ASSERT_OK(ringfx_emitter_burst(world, emitter, 0, 600));
    step(FRAME);
    restore(saved);
    for (int round = 0; round < 2; round++) {
        ASSERT_OK(ringfx_emitter_burst(world, emitter, 0, 701));
        step(0);
        ck_assert_uint_eq(living().count, 700);
        step(3);
        ck_assert_uint_eq(living().count, 0);
    }
    free(saved.bytes);
}

WORLD_TEST(level_that_is_built_again_before_a_restore_keeps_its_colliders_ids) {
    const Game game = start_game();
    const Save saved = save();
    remake_world((ringfx_world_desc){0});
    const Game again = start_game();
    restore(saved);
    ASSERT_OK(ringfx_collider_set(world, again.floor, &(ringfx_collider_desc){0}));
    ASSERT_OK(ringfx_collider_release(world, game.floor));
    ASSERT_RESULT(ringfx_collider_release(world, again.floor), RINGFX_INVALID);
    free(saved.bytes);
}
