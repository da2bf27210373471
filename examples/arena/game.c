#include "game.h"

#include <ringfx/file.h>

#include <stdlib.h>
#include <string.h>

#define SHELL_INTERVAL 1.1F
#define FLIGHT_TIME 1.2F
#define STORM_PERIOD 4.0F

/* Of burning.json. */
enum {
    EMBERS_LAYER = 2,
    SMOKE_LAYER = 3
};

void pillar_position(int pillar, vec3 position) {
    const float angle = GLM_PIf * (1 + (float)pillar / (PILLARS - 1));
    glm_vec3_copy((vec3){6.5F * cosf(angle), 0, 6.5F * sinf(angle)}, position);
}

static void add_colliders(ringfx_world *world) {
    ringfx_collider collider;
    REQUIRE(ringfx_collider_create(world, &(ringfx_collider_desc){0}, &collider));
    for (int i = 0; i < PILLARS; i++) {
        ringfx_collider_desc box = {.type = RINGFX_COLLIDER_BOX,
                                    .size = {0.7F, 2 * PILLAR_HEIGHT, 0.7F}};
        pillar_position(i, box.position);
        REQUIRE(ringfx_collider_create(world, &box, &collider));
    }
}

void game_create(ringfx_context *context, ringfx_stream *stream, Game *game) {
    char *lighting = read_shader("lighting.glsl");
    const ringfx_world_desc desc = {.capacity = 20000,
                                    .fixed_step = FIXED_STEP,
                                    .smooth_steps = true,
                                    .motion_vectors = true,
                                    .shading = {.source = lighting, .file = "lighting.glsl"}};
    *game = (Game){.stream = stream};
    REQUIRE(ringfx_world_create(context, &desc, &game->world));
    free(lighting);
    ringfx_world *world = game->world;
    REQUIRE(ringfx_effect_load(world, EFFECTS_DIRECTORY "/burning.json", &game->burning));
    REQUIRE(ringfx_effect_load(world, EFFECTS_DIRECTORY "/blade_trail.json", &game->blade_trail));
    REQUIRE(ringfx_effect_load(world, EFFECTS_DIRECTORY "/lightning.json", &game->lightning));
    REQUIRE(ringfx_effect_load(world, ARENA_DIRECTORY "/shell.json", &game->shell));
    REQUIRE(ringfx_effect_load(world, EFFECTS_DIRECTORY "/impact.json", &game->impact));
    REQUIRE(ringfx_world_set_wind(world, (float[]){0.8F, 0, 0}));
    game->figure = figure_create(world);
    add_colliders(world);
    game_start_round(game);
}

void game_destroy(Game *game) {
    free(game->saved.bytes);
    ringfx_world_destroy(game->world);
}

static void sword_pose(float time, float position[3], float rotation[4]) {
    Stance stance;
    figure_stance(time, &stance);
    glm_vec3_copy(stance.sword[3], position);
    versor turn;
    glm_mat4_quat(stance.sword, turn);
    memcpy(rotation, turn, sizeof turn);
}

void game_start_round(Game *game) {
    ringfx_world *world = game->world;
    Round *round = &game->round;
    REQUIRE(ringfx_world_reset(world));
    *round = (Round){0};
    ringfx_emitter_desc blade = {.effect = game->blade_trail};
    sword_pose(0, blade.position, blade.rotation);
    REQUIRE(ringfx_emitter_create(world, &blade, &round->blade));

    /* The skinned vertices are in world space, so this emitter stays at the origin. It starts as if
     * it had burned for a while. */
    figure_skin(&game->figure, world, game->stream, 0, 0);
    REQUIRE(ringfx_emitter_create(world, &(ringfx_emitter_desc){.effect = game->burning},
                                  &round->fire));
    REQUIRE(ringfx_emitter_set_mesh(world, round->fire, game->figure.mesh));
    REQUIRE(ringfx_emitter_seek(world, round->fire, 2));
}

static void move_sword(const Game *game) {
    ringfx_transform hilt = {0};
    sword_pose(game->round.time, hilt.position, hilt.rotation);
    REQUIRE(ringfx_emitter_move(game->world, game->round.blade, &hilt));
}

/* For a part of each period, lightning follows the sword from a pillar, and fades. */
static void strike(Game *game) {
    ringfx_world *world = game->world;
    Round *round = &game->round;
    const float phase = fmodf(round->time, STORM_PERIOD) - 1.5F;
    const bool strikes = phase > 0 && phase < 1.5F;
    if (strikes != ringfx_emitter_is_alive(world, round->lightning)) {
        ringfx_emitter_desc desc = {.effect = game->lightning};
        pillar_position(1 + 2 * ((int)(round->time / STORM_PERIOD) % 3), desc.position);
        desc.position[1] = PILLAR_HEIGHT - 1.2F;
        REQUIRE(strikes ? ringfx_emitter_create(world, &desc, &round->lightning)
                        : ringfx_emitter_release(world, round->lightning));
        REQUIRE(ringfx_emitter_set_layer_stopped(world, round->fire, EMBERS_LAYER, strikes));
    }
    if (!strikes)
        return;
    Stance stance;
    vec3 tip;
    figure_stance(round->time, &stance);
    glm_mat4_mulv3(stance.sword, (vec3){0, 1.15F, 0}, 1, tip);
    REQUIRE(ringfx_emitter_set_end(world, round->lightning, tip));
    REQUIRE(ringfx_emitter_set_opacity(world, round->lightning, fminf(3 * (1.5F - phase), 1)));
}

/* A shell's emitter carries its power, in hundredths, to whoever hears of its hit. */
static void fire_shell(Game *game) {
    Round *round = &game->round;
    const float turn = 2.4F * (float)round->fired;
    Shell *shell = &round->shells[round->fired % SHELLS];
    *shell = (Shell){.fired_at = round->time,
                     .from = {round->fired % 2 ? -11 : 11, 5, -5},
                     .to = {-2.2F * cosf(turn) - 0.5F, 0, 1.8F * sinf(turn)}};
    const ringfx_emitter_desc desc = {.effect = game->shell,
                                      .position = {shell->from[0], shell->from[1], shell->from[2]},
                                      .user = round->fired++ % 2 ? 25 : 100};
    REQUIRE(ringfx_emitter_create(game->world, &desc, &shell->emitter));
}

static void fly_shells(Game *game) {
    Round *round = &game->round;
    if (round->time > SHELL_INTERVAL * (float)round->fired)
        fire_shell(game);
    for (Shell *shell = round->shells; shell < round->shells + SHELLS; shell++) {
        if (!ringfx_emitter_is_alive(game->world, shell->emitter))
            continue;
        const float share = fminf((round->time - shell->fired_at) / FLIGHT_TIME, 1);
        vec3 position;
        glm_vec3_lerp(shell->from, shell->to, share, position);
        position[1] += 6 * share * (1 - share);
        REQUIRE(ringfx_emitter_set_position(game->world, shell->emitter, position));
        if (share < 1)
            continue;
        REQUIRE(ringfx_emitter_burst(game->world, shell->emitter, 0, 1));
        REQUIRE(ringfx_emitter_release(game->world, shell->emitter));
    }
}

/* The fuse of a shell that has landed dies, and so reports the place and the power of the hit. */
static void play_hits(Game *game) {
    ringfx_event events[SHELLS];
    uint32_t count = 0;
    REQUIRE(ringfx_world_poll_events(game->world, events, COUNT(events), &count));
    for (const ringfx_event *event = events; event < events + count; event++) {
        const ringfx_emitter_desc desc = {.effect = game->impact,
                                          .position = {event->position[0], 0, event->position[2]},
                                          .one_shot = true};
        ringfx_emitter hit;
        REQUIRE(ringfx_emitter_create(game->world, &desc, &hit));
        REQUIRE(ringfx_emitter_set_parameter(game->world, hit, "power",
                                             (float[4]){(float)event->user / 100}));
        game->round.hits++;
    }
}

void game_update(Game *game, float dt) {
    game->round.time += dt;
    play_hits(game);
    figure_skin(&game->figure, game->world, game->stream, game->round.time - FIXED_STEP, dt);
    move_sword(game);
    strike(game);
    fly_shells(game);
    REQUIRE(ringfx_world_update(game->world, dt));
}

void game_save(Game *game) {
    Moment *moment = &game->saved;
    moment->round = game->round;
    free(moment->bytes);
    require(ringfx_world_save_blocking(game->world, NULL, 0, &moment->size) == RINGFX_TOO_LARGE,
            "measuring the saved world");
    moment->bytes = malloc(moment->size);
    REQUIRE(ringfx_world_save_blocking(game->world, moment->bytes, moment->size, &moment->size));
}

void game_restore(Game *game) {
    if (!game->saved.bytes)
        return;
    REQUIRE(ringfx_world_restore(game->world, game->saved.bytes, game->saved.size));
    game->round = game->saved.round;
    figure_skin(&game->figure, game->world, game->stream, game->round.time - FIXED_STEP, 0);
}

void game_show_smoke(const Game *game, bool shows) {
    REQUIRE(ringfx_emitter_set_layer_muted(game->world, game->round.fire, SMOKE_LAYER, !shows));
}
