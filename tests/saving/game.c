#include "game.h"

ringfx_effect load_effect(const ringfx_effect_desc *desc) {
    ringfx_effect effect = {0};
    ASSERT_OK(ringfx_effect_create(world, desc, &effect));
    return effect;
}

Game start_game(void) {
    Game game = {.rocket_effect = load_effect(&rocket_desc),
                 .spring_effect = load_effect(&spring_desc)};
    ringfx_emitter_desc desc = {.effect = game.spring_effect, .position = {40, 60, 0}};
    const ringfx_emitter released = make_emitter(world, &desc);
    desc.position[0] = 80;
    game.spring = make_emitter(world, &desc);
    desc = (ringfx_emitter_desc){
        .effect = game.rocket_effect, .position = {160, 60, 0}, .user = ROCKET_USER};
    game.rocket = make_emitter(world, &desc);
    ASSERT_OK(ringfx_collider_create(world, &(ringfx_collider_desc){.position = {0, 55, 0}},
                                     &game.floor));
    ASSERT_OK(ringfx_world_set_wind(world, (float[]){10, 0, 0}));
    ASSERT_OK(ringfx_effect_set_parameter(world, game.spring_effect, "power", (float[4]){2}));
    ASSERT_OK(ringfx_emitter_set_parameter(world, game.spring, "power", (float[4]){3}));
    ASSERT_OK(ringfx_emitter_set_tint(world, game.spring, (float[]){0, 1, 1, 1}));
    run_frames(world, 8, 0.0625F);
    ASSERT_OK(ringfx_emitter_release(world, released));
    ASSERT_OK(ringfx_world_set_quality(world, 0.75F));
    run_frames(world, 8, 0.0625F);
    ASSERT_OK(ringfx_force_create(
        world, &(ringfx_force_desc){.type = RINGFX_FORCE_WIND, .strength = 30, .duration = 0.2F},
        NULL));
    ASSERT_OK(ringfx_emitter_burst(world, game.spring, 0, 4));
    move_to(game.rocket, 170, 60, 0);
    return game;
}

void play_on(const Game *game) {
    run_frames(world, 3, 0.0625F);
    ASSERT_OK(
        ringfx_collider_set(world, game->floor, &(ringfx_collider_desc){.position = {0, 50, 0}}));
    ASSERT_OK(ringfx_emitter_stop(world, game->spring));
    make_emitter(world,
                 &(ringfx_emitter_desc){.effect = game->spring_effect, .position = {200, 90, 0}});
    run_frames(world, 5, 0.0625F);
}

Save save(void) {
    Save made = {0};
    ASSERT_RESULT(ringfx_world_save_blocking(world, NULL, 0, &made.size), RINGFX_TOO_LARGE);
    made.bytes = malloc(made.size);
    ASSERT_OK(ringfx_world_save_blocking(world, made.bytes, made.size, &made.size));
    return made;
}

void restore(Save save) {
    ASSERT_OK(ringfx_world_restore(world, save.bytes, save.size));
}

void disown(Save save) {
    save.bytes[find_section(save.bytes, save.size, "PRIV") + SECTION_HEADER + 4] = '9';
    seal(save.bytes, save.size);
}
