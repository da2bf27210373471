/* Seeded runs of every call that bears on the life of an emitter, reloads included. */
#include "fixture.h"
#include "support/dice.h"

enum {
    HELD = 6,
    ROUNDS = 150
};

typedef struct Game {
    uint64_t dice;
    ringfx_effect effect;
    uint32_t layer_count;
    ringfx_emitter emitters[HELD];
} Game;

/* One to three of the layers, in a changing order, and with new lifetimes. */
static ringfx_effect_desc roll_effect(Game *game) {
    static const ringfx_burst pulses = {.count = 2, .interval = 0.1F, .cycles = 2};
    static const ringfx_layer_desc kinds[] = {
        {.name = "flow", .spawn = {.rate = 20, .backlog = 5}, .duration = 1},
        {.name = "trail", .spawn.per_distance = 2, .delay = 0.2F, .duration = 2},
        {.name = "pulse", .spawn = {.bursts = &pulses, .burst_count = 1}, .prewarm = 0.05F},
        {.name = "loop",
         .spawn = {.bursts = &pulses, .burst_count = 1},
         .duration = 0.3F,
         .loop = true}};
    static ringfx_layer_desc layers[3];
    const uint32_t first = roll(&game->dice, COUNT(kinds));
    game->layer_count = 1 + roll(&game->dice, COUNT(layers));
    for (uint32_t i = 0; i < game->layer_count; i++) {
        layers[i] = kinds[(first + i) % COUNT(kinds)];
        layers[i].lifetime = (ringfx_range){0.1F, 0.1F * (float)(1 + roll(&game->dice, 20))};
    }
    return (ringfx_effect_desc){.layers = layers, .layer_count = game->layer_count};
}

static ringfx_result roll_call(Game *game) {
    ringfx_emitter *emitter = &game->emitters[roll(&game->dice, HELD)];
    const uint32_t number = roll(&game->dice, 4);
    switch (roll(&game->dice, 9)) {
    case 0:
        ASSERT_OK(ringfx_emitter_release(world, *emitter));
        return ringfx_emitter_create(world, &(ringfx_emitter_desc){.effect = game->effect},
                                     emitter);
    case 1:
        return ringfx_emitter_stop(world, *emitter);
    case 2:
        return ringfx_emitter_clear(world, *emitter);
    case 3:
        return ringfx_emitter_restart(world, *emitter);
    case 4:
        return ringfx_emitter_set_paused(world, *emitter, number == 0);
    case 5:
        return ringfx_emitter_set_time_scale(world, *emitter, (float)number);
    case 6:
        return ringfx_emitter_burst(world, *emitter, number % game->layer_count, 3);
    case 7:
        return ringfx_emitter_move(world, *emitter,
                                   &(ringfx_transform){.position = {(float)number}});
    default: {
        const ringfx_effect_desc desc = roll_effect(game);
        return ringfx_effect_set(world, game->effect, &desc);
    }
    }
}

static void assert_consistent(const Game *game) {
    const Particles particles = living();
    for (uint32_t i = 0; i < particles.count; i++)
        if (particles.at[i].layer >= game->layer_count ||
            particles.at[i].age > particles.at[i].lifetime)
            ck_abort_msg("a particle has outlived its layer or its lifetime");
    for (int i = 0; i < HELD; i++)
        if (state_of(game->emitters[i]) == RINGFX_EMITTER_FINISHED)
            ck_assert_uint_eq(of_emitter(particles, game->emitters[i]).count, 0);
}

FIXTURE_TEST(random_calls_leave_no_particle_behind, 4, world_setup, world_teardown) {
    static const float steps[] = {0, FRAME, FRAME, 0.1F, 0.7F};
    remake_world((ringfx_world_desc){.spawn_budget = _i % 2 ? 8 : 0});
    Game game = {.dice = (uint64_t)_i};
    const ringfx_effect_desc desc = roll_effect(&game);
    ASSERT_OK(ringfx_effect_create(world, &desc, &game.effect));
    for (int i = 0; i < HELD; i++)
        game.emitters[i] = play_effect(game.effect);
    for (int round = 0; round < ROUNDS; round++) {
        for (uint32_t calls = roll(&game.dice, 5); calls > 0; calls--)
            ASSERT_OK(roll_call(&game));
        step(steps[roll(&game.dice, COUNT(steps))]);
        assert_consistent(&game);
    }

    for (int i = 0; i < HELD; i++)
        ASSERT_OK(ringfx_emitter_release(world, game.emitters[i]));
    run_frames(world, 5, 1);
    const ringfx_world_stats stats = read_stats(world);
    ck_assert_uint_gt(stats.total.spawned, ROUNDS);
    ck_assert_uint_eq(stats.total.waiting, 0);
    ck_assert_uint_eq(stats.alive, 0);
    ck_assert_uint_eq(stats.emitters, 0);
}
