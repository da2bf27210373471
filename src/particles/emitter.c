/* What the host can do to an emitter. */
#include "particles/world.h"

#include <stdio.h>

#define LARGEST_TIME_SCALE 1e3F

static ringfx_result find(const ringfx_world *world, ringfx_emitter emitter, Player **player) {
    if (!world)
        return RINGFX_INVALID;
    uint32_t row;
    TRY(ringfx_table_find(host_of(world), &world->players.table, emitter.id, &row));
    *player = player_at(&world->players, row);
    return RINGFX_OK;
}

static const Effect *effect_of(const ringfx_world *world, const Player *player) {
    return effect_at(&world->effects, player->effect);
}

static uint32_t row_of(const ringfx_world *world, const Player *player) {
    return (uint32_t)(player - player_at(&world->players, 0));
}

static ringfx_result make_pose(Host *host, const float position[3], const float rotation[4],
                               float scale, Pose *pose) {
    TRY(check_vector(host, "position", position, 3));
    TRY(check_vector(host, "rotation", rotation, 4));
    TRY(check_value(host, "scale", scale, 0, LARGEST_VALUE));
    copy3(position, pose->position);
    ringfx_rotation_or_none(rotation, pose->rotation);
    pose->scale = scale > 0 ? scale : 1;
    return RINGFX_OK;
}

ringfx_result ringfx_emitter_create(ringfx_world *world, const ringfx_emitter_desc *desc,
                                    ringfx_emitter *emitter) {
    if (!world)
        return RINGFX_INVALID;
    Host *host = host_of(world);
    REQUIRE(host, desc);
    Player player = {.time_scale = 1,
                     .rate = 1,
                     .size = 1,
                     .tint = {1, 1, 1, 1},
                     .one_shot = desc->one_shot,
                     .anonymous = !emitter,
                     .changed = true};
    TRY(ringfx_table_find(host, &world->effects.table, desc->effect.id, &player.effect));
    if (!emitter && (!desc->one_shot || effect_of(world, &player)->info.endless))
        return FAIL(host, RINGFX_INVALID,
                    "emitter is NULL, so nothing could ever stop it; that needs one_shot and an "
                    "effect that ends");
    TRY(make_pose(host, desc->position, desc->rotation, desc->scale, &player.pose));
    if (world->gpu.context->lost)
        return RINGFX_DEVICE_LOST;
    player.start = player.target = player.pose;
    player.seed = hash_bits(desc->seed ? desc->seed
                                       : hash_bits(world->gpu.desc.seed ^ 0x9e3779b9U) +
                                             world->players.created);
    uint32_t row;
    TRY(ringfx_player_add(world, &player, &row));
    if (emitter)
        emitter->id = ringfx_table_id(&world->players.table, row);
    return RINGFX_OK;
}

ringfx_result ringfx_emitter_stop(ringfx_world *world, ringfx_emitter emitter) {
    Player *player;
    TRY(find(world, emitter, &player));
    ringfx_player_stop(world, player);
    return RINGFX_OK;
}

ringfx_result ringfx_emitter_release(ringfx_world *world, ringfx_emitter emitter) {
    Player *player;
    TRY(find(world, emitter, &player));
    ringfx_player_stop(world, player);
    player->paused = false;
    if (player->time_scale == 0)
        player->time_scale = 1;
    player->changed = true;
    ringfx_table_unname(&world->players.table, row_of(world, player));
    if (!player->active && !player->asked)
        ringfx_player_remove(world, row_of(world, player));
    return RINGFX_OK;
}

ringfx_result ringfx_emitter_move(ringfx_world *world, ringfx_emitter emitter,
                                  const ringfx_transform *transform) {
    Player *player;
    TRY(find(world, emitter, &player));
    REQUIRE(host_of(world), transform);
    return make_pose(host_of(world), transform->position, transform->rotation, transform->scale,
                     &player->target);
}

ringfx_result ringfx_emitter_teleport(ringfx_world *world, ringfx_emitter emitter,
                                      const ringfx_transform *transform) {
    Player *player;
    TRY(ringfx_emitter_move(world, emitter, transform));
    TRY(find(world, emitter, &player));
    player->start = player->target;
    player->teleported = true;
    return RINGFX_OK;
}

ringfx_result ringfx_emitter_burst(ringfx_world *world, ringfx_emitter emitter, uint32_t layer,
                                   uint32_t count) {
    Player *player;
    TRY(find(world, emitter, &player));
    TRY(check_layer_index(host_of(world), effect_of(world, player), layer));
    player->tracks[layer].asked += count;
    player->asked |= count > 0;
    return RINGFX_OK;
}

static ringfx_result check_particle_vector(Host *host, uint32_t index, const char *field,
                                           const float vector[3]) {
    if (fabsf(vector[0]) <= LARGEST_VALUE && fabsf(vector[1]) <= LARGEST_VALUE &&
        fabsf(vector[2]) <= LARGEST_VALUE)
        return RINGFX_OK;
    char name[48];
    (void)snprintf(name, sizeof name, "particles[%u].%s", index, field);
    return check_vector(host, name, vector, 3);
}

ringfx_result ringfx_emitter_spawn(ringfx_world *world, ringfx_emitter emitter, uint32_t layer,
                                   const ringfx_explicit_particle *particles, uint32_t count) {
    Player *player;
    TRY(find(world, emitter, &player));
    Host *host = host_of(world);
    const Effect *effect = effect_of(world, player);
    TRY(check_layer_index(host, effect, layer));
    if (count == 0)
        return RINGFX_OK;
    REQUIRE(host, particles);
    for (uint32_t i = 0; i < count; i++) {
        TRY(check_particle_vector(host, i, "position", particles[i].position));
        TRY(check_particle_vector(host, i, "velocity", particles[i].velocity));
    }
    if (!world->spawns.explicit_ready) {
        TRY(ringfx_context_check(world->gpu.context));
        TRY(ringfx_spawns_reserve_explicit(host, &world->spawns,
                                           world->gpu.desc.explicit_capacity));
        TRY(ringfx_players_reserve_step(world, world->players.requests));
        world->spawns.explicit_ready = true;
    }
    const Claim claim = {
        .player = row_of(world, player), .layer = layer, .rank = effect->layers[layer].rank};
    ringfx_spawns_queue_explicit(&world->spawns, claim, particles, count);
    player->asked = true;
    return RINGFX_OK;
}

ringfx_result ringfx_emitter_clear(ringfx_world *world, ringfx_emitter emitter) {
    Player *player;
    TRY(find(world, emitter, &player));
    player->sweep = player->active;
    ringfx_player_drop_backlog(world, player);
    return RINGFX_OK;
}

ringfx_result ringfx_emitter_restart(ringfx_world *world, ringfx_emitter emitter) {
    Player *player;
    TRY(find(world, emitter, &player));
    ringfx_player_rewind(player, effect_of(world, player));
    return RINGFX_OK;
}

ringfx_result ringfx_emitter_set_paused(ringfx_world *world, ringfx_emitter emitter, bool paused) {
    Player *player;
    TRY(find(world, emitter, &player));
    player->changed |= player->paused != paused;
    player->paused = paused;
    return RINGFX_OK;
}

ringfx_result ringfx_emitter_set_time_scale(ringfx_world *world, ringfx_emitter emitter,
                                            float time_scale) {
    Player *player;
    TRY(find(world, emitter, &player));
    TRY(check_value(host_of(world), "time_scale", time_scale, 0, LARGEST_TIME_SCALE));
    player->time_scale = time_scale;
    player->changed = true;
    return RINGFX_OK;
}

ringfx_result ringfx_emitter_set_rate(ringfx_world *world, ringfx_emitter emitter,
                                      float multiplier) {
    Player *player;
    TRY(find(world, emitter, &player));
    TRY(check_value(host_of(world), "multiplier", multiplier, 0, LARGEST_VALUE));
    player->rate = multiplier;
    return RINGFX_OK;
}

ringfx_result ringfx_emitter_set_size(ringfx_world *world, ringfx_emitter emitter,
                                      float multiplier) {
    Player *player;
    TRY(find(world, emitter, &player));
    TRY(check_value(host_of(world), "multiplier", multiplier, 0, LARGEST_VALUE));
    player->size = multiplier;
    player->changed = true;
    return RINGFX_OK;
}

ringfx_result ringfx_emitter_set_tint(ringfx_world *world, ringfx_emitter emitter,
                                      const float tint[4]) {
    Player *player;
    TRY(find(world, emitter, &player));
    REQUIRE(host_of(world), tint);
    TRY(ringfx_check_values(host_of(world), "tint", tint, 4, 0, LARGEST_VALUE));
    copy4(tint, player->tint);
    player->changed = true;
    return RINGFX_OK;
}

ringfx_result ringfx_emitter_get_state(const ringfx_world *world, ringfx_emitter emitter,
                                       ringfx_emitter_state *state) {
    Player *player;
    TRY(find(world, emitter, &player));
    REQUIRE(host_of(world), state);
    *state = ringfx_player_state(player, effect_of(world, player));
    return RINGFX_OK;
}
