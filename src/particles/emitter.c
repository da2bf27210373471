/* The entry points of <ringfx/emitter.h> that make, move and time emitters. */
#include "particles/emitters/calls.h"
#include "particles/world.h"

#include <stdio.h>

#define LARGEST_TIME_SCALE 1e3F
#define LONGEST_SEEK 1e6F

static uint32_t row_of(const ringfx_world *world, const Emitter *emitter) {
    return (uint32_t)(emitter - emitter_at(&world->emitters, 0));
}

/* If the call that is being made starts or ends emission, an earlier move comes first. */
static void arrive_if(bool changes, ringfx_world *world, const Emitter *emitter) {
    if (changes)
        ringfx_emitter_arrive(&world->emitters, row_of(world, emitter), viewer_of(&world->scene));
}

static bool leaves_streak(const ringfx_world *world, const Emitter *emitter) {
    const Effect *effect = effect_of(world, emitter);
    bool leaves = false;
    for (uint32_t i = 0; i < effect->info.layer_count; i++)
        leaves |= effect->layers[i].timing.per_distance > 0;
    return leaves && is_running(emitter) && emitter->rate > 0;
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
    Emitter made = {.time_scale = 1,
                    .rate = 1,
                    .size = 1,
                    .opacity = 1,
                    .user = desc->user,
                    .mesh = NO_ROW,
                    .tint = {1, 1, 1, 1},
                    .one_shot = desc->one_shot,
                    .anonymous = !emitter,
                    .changed = true};
    TRY(ringfx_table_find(host, &world->effects.table, desc->effect.id, &made.effect));
    const ringfx_result status = effect_of(world, &made)->status;
    if (status == RINGFX_NOT_READY)
        return FAIL(host, status,
                    "the effect is still queued: call ringfx_world_load_queued until "
                    "ringfx_effect_get_status gives RINGFX_OK");
    if (status != RINGFX_OK)
        return FAIL(host, status, "the effect cannot be played: its loading failed with %s",
                    ringfx_result_name(status));
    if (!emitter && (!desc->one_shot || effect_of(world, &made)->info.endless))
        return FAIL(host, RINGFX_INVALID,
                    "emitter is NULL, so nothing could ever stop it; that needs one_shot and an "
                    "effect that ends");
    TRY(make_pose(host, desc->position, desc->rotation, desc->scale, &made.pose));
    if (world->context->lost)
        return RINGFX_DEVICE_LOST;
    made.start = made.target = made.pose;
    made.seed =
        hash_bits(desc->seed ? desc->seed
                             : hash_bits(world->desc.seed ^ 0x9e3779b9U) + world->emitters.created);
    uint32_t row;
    TRY(ringfx_emitter_add(&world->emitters, &made, &row));
    if (emitter)
        emitter->id = ringfx_table_id(&world->emitters.table, row);
    return RINGFX_OK;
}

ringfx_result ringfx_emitter_stop(ringfx_world *world, ringfx_emitter emitter) {
    Emitter *found;
    TRY(find_emitter(world, emitter, &found));
    arrive_if(leaves_streak(world, found), world, found);
    ringfx_emitter_end(&world->emitters, row_of(world, found));
    return RINGFX_OK;
}

ringfx_result ringfx_emitter_release(ringfx_world *world, ringfx_emitter emitter) {
    Emitter *found;
    TRY(find_emitter(world, emitter, &found));
    arrive_if(leaves_streak(world, found), world, found);
    ringfx_emitter_end(&world->emitters, row_of(world, found));
    found->paused = false;
    if (found->time_scale == 0)
        found->time_scale = 1;
    found->changed = true;
    ringfx_table_unname(&world->emitters.table, row_of(world, found));
    if (!found->active && !found->asked && !found->seeks)
        ringfx_emitter_remove(&world->emitters, row_of(world, found));
    return RINGFX_OK;
}

static void collapse(Emitter *emitter, bool collapsed) {
    emitter->restyled |= emitter->collapsed != collapsed;
    emitter->changed |= emitter->collapsed != collapsed;
    emitter->collapsed = collapsed;
}

static ringfx_result send_to(ringfx_world *world, ringfx_emitter emitter,
                             const ringfx_transform *transform, bool jumps) {
    Emitter *found;
    Pose pose;
    TRY(find_emitter(world, emitter, &found));
    REQUIRE(host_of(world), transform);
    TRY(make_pose(host_of(world), transform->position, transform->rotation, transform->scale,
                  &pose));
    collapse(found, false);
    if (jumps)
        ringfx_emitter_jump(&world->emitters, row_of(world, found), viewer_of(&world->scene),
                            &pose);
    else
        ringfx_emitter_redirect(&world->emitters, row_of(world, found), &pose);
    return RINGFX_OK;
}

ringfx_result ringfx_emitter_move(ringfx_world *world, ringfx_emitter emitter,
                                  const ringfx_transform *transform) {
    return send_to(world, emitter, transform, false);
}

ringfx_result ringfx_emitter_teleport(ringfx_world *world, ringfx_emitter emitter,
                                      const ringfx_transform *transform) {
    return send_to(world, emitter, transform, true);
}

ringfx_result ringfx_emitter_set_position(ringfx_world *world, ringfx_emitter emitter,
                                          const float position[3]) {
    Emitter *found;
    TRY(find_emitter(world, emitter, &found));
    REQUIRE(host_of(world), position);
    TRY(check_vector(host_of(world), "position", position, 3));
    Pose pose = found->target;
    copy3(position, pose.position);
    ringfx_emitter_redirect(&world->emitters, row_of(world, found), &pose);
    return RINGFX_OK;
}

ringfx_result ringfx_emitter_set_rotation(ringfx_world *world, ringfx_emitter emitter,
                                          const float rotation[4]) {
    Emitter *found;
    TRY(find_emitter(world, emitter, &found));
    REQUIRE(host_of(world), rotation);
    TRY(check_vector(host_of(world), "rotation", rotation, 4));
    if (rotation[0] == 0 && rotation[1] == 0 && rotation[2] == 0 && rotation[3] == 0)
        return FAIL(host_of(world), RINGFX_INVALID,
                    "rotation is all zeros, which is no quaternion; for no turn, give 0, 0, 0, 1");
    Pose pose = found->target;
    ringfx_rotation_or_none(rotation, pose.rotation);
    ringfx_emitter_redirect(&world->emitters, row_of(world, found), &pose);
    return RINGFX_OK;
}

ringfx_result ringfx_emitter_set_scale(ringfx_world *world, ringfx_emitter emitter, float scale) {
    Emitter *found;
    TRY(find_emitter(world, emitter, &found));
    TRY(check_value(host_of(world), "scale", scale, 0, LARGEST_VALUE));
    Pose pose = found->target;
    pose.scale = scale > 0 ? scale : pose.scale;
    collapse(found, scale == 0);
    ringfx_emitter_redirect(&world->emitters, row_of(world, found), &pose);
    return RINGFX_OK;
}

ringfx_result ringfx_emitter_burst(ringfx_world *world, ringfx_emitter emitter, uint32_t layer,
                                   uint32_t count) {
    Emitter *found;
    TRY(find_emitter(world, emitter, &found));
    TRY(check_layer_index(host_of(world), effect_of(world, found), layer));
    if (effect_of(world, found)->layers[layer].disabled)
        return RINGFX_OK;
    count = (uint32_t)ringfx_emitter_keep(found, effect_of(world, found), layer, count);
    /* Its particles are numbered within this burst, and not on from the last. */
    if (found->tracks[layer].asked &&
        effect_of(world, found)->layers[layer].features & WITH(NUMBERED))
        ringfx_emitter_place_bursts(&world->emitters, row_of(world, found));
    found->tracks[layer].asked += count;
    found->asked |= count > 0;
    /* The next fixed step may take it only a part of the way. */
    if (world->desc.fixed_step > 0 && found->guided && !same_pose(&found->start, &found->target))
        ringfx_emitter_place_bursts(&world->emitters, row_of(world, found));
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

static ringfx_result open_explicit_queue(ringfx_world *world) {
    TRY(ringfx_context_check(world->context));
    MemoryMark mark = ringfx_memory_mark(&world->pool, &world->list);
    const ringfx_result result =
        ringfx_emitters_open_explicit(&world->emitters, world->desc.explicit_capacity);
    if (result != RINGFX_OK)
        ringfx_memory_rewind(world->context, &world->desc, &mark, &world->pool, &world->list);
    return result;
}

ringfx_result ringfx_emitter_spawn(ringfx_world *world, ringfx_emitter emitter, uint32_t layer,
                                   const ringfx_explicit_particle *particles, uint32_t count) {
    Emitter *found;
    TRY(find_emitter(world, emitter, &found));
    Host *host = host_of(world);
    const Effect *effect = effect_of(world, found);
    TRY(check_layer_index(host, effect, layer));
    if (count == 0)
        return RINGFX_OK;
    REQUIRE(host, particles);
    for (uint32_t i = 0; i < count; i++) {
        TRY(check_particle_vector(host, i, "position", particles[i].position));
        TRY(check_particle_vector(host, i, "velocity", particles[i].velocity));
    }
    if (effect->layers[layer].disabled)
        return RINGFX_OK;
    if (!world->emitters.spawns.explicit_capacity)
        TRY(open_explicit_queue(world));
    const Claim claim = {
        .emitter = row_of(world, found), .layer = layer, .rank = effect->layers[layer].rank};
    const uint64_t kept = ringfx_emitter_keep(found, effect, layer, count);
    if (kept == count)
        ringfx_spawns_queue_explicit(&world->emitters.spawns, claim, particles, count);
    for (uint64_t i = 0; kept < count && i < kept; i++)
        ringfx_spawns_queue_explicit(&world->emitters.spawns, claim, &particles[i * count / kept],
                                     1);
    found->asked = true;
    return RINGFX_OK;
}

ringfx_result ringfx_emitter_clear(ringfx_world *world, ringfx_emitter emitter) {
    Emitter *found;
    TRY(find_emitter(world, emitter, &found));
    ringfx_emitter_wipe(&world->emitters, row_of(world, found));
    return RINGFX_OK;
}

ringfx_result ringfx_emitter_restart(ringfx_world *world, ringfx_emitter emitter) {
    Emitter *found;
    TRY(find_emitter(world, emitter, &found));
    arrive_if(true, world, found);
    ringfx_emitter_place_bursts(&world->emitters, row_of(world, found));
    ringfx_emitter_rewind(found, effect_of(world, found));
    return RINGFX_OK;
}

ringfx_result ringfx_emitter_seek(ringfx_world *world, ringfx_emitter emitter, float seconds) {
    Emitter *found;
    TRY(find_emitter(world, emitter, &found));
    TRY(check_value(host_of(world), "seconds", seconds, 0, LONGEST_SEEK));
    ringfx_emitter_seek_to(&world->emitters, row_of(world, found), seconds);
    return RINGFX_OK;
}

ringfx_result ringfx_emitter_set_layer_stopped(ringfx_world *world, ringfx_emitter emitter,
                                               uint32_t layer, bool stopped) {
    Emitter *found;
    TRY(find_emitter(world, emitter, &found));
    TRY(check_layer_index(host_of(world), effect_of(world, found), layer));
    const Layer *of_effect = &effect_of(world, found)->layers[layer];
    if (has_layer(found->stopped_layers, layer) == stopped)
        return RINGFX_OK;
    arrive_if(of_effect->timing.per_distance > 0, world, found);
    drop_backlog(&world->emitters.spawns, of_effect->rank, &found->tracks[layer]);
    found->tracks[layer].ordinal += (of_effect->features & WITH(RIBBON)) != 0;
    found->stopped_layers ^= UINT64_C(1) << layer;
    found->changed = true;
    return RINGFX_OK;
}

ringfx_result ringfx_emitter_set_paused(ringfx_world *world, ringfx_emitter emitter, bool paused) {
    Emitter *found;
    TRY(find_emitter(world, emitter, &found));
    arrive_if(paused ? leaves_streak(world, found) : found->paused, world, found);
    found->changed |= found->paused != paused;
    found->paused = paused;
    return RINGFX_OK;
}

ringfx_result ringfx_emitter_set_time_scale(ringfx_world *world, ringfx_emitter emitter,
                                            float time_scale) {
    Emitter *found;
    TRY(find_emitter(world, emitter, &found));
    TRY(check_value(host_of(world), "time_scale", time_scale, 0, LARGEST_TIME_SCALE));
    arrive_if(time_scale == 0 ? leaves_streak(world, found) : found->time_scale == 0, world, found);
    found->time_scale = time_scale;
    found->changed = true;
    return RINGFX_OK;
}

ringfx_result ringfx_emitter_set_rate(ringfx_world *world, ringfx_emitter emitter,
                                      float multiplier) {
    Emitter *found;
    TRY(find_emitter(world, emitter, &found));
    TRY(check_value(host_of(world), "multiplier", multiplier, 0, LARGEST_VALUE));
    arrive_if(multiplier == 0 ? leaves_streak(world, found) : found->rate == 0, world, found);
    found->rate = multiplier;
    return RINGFX_OK;
}

ringfx_result ringfx_emitter_get_state(const ringfx_world *world, ringfx_emitter emitter,
                                       ringfx_emitter_state *state) {
    Emitter *found;
    TRY(find_emitter(world, emitter, &found));
    REQUIRE(host_of(world), state);
    *state = ringfx_emitter_state_of(found, effect_of(world, found));
    return RINGFX_OK;
}

bool ringfx_emitter_is_alive(const ringfx_world *world, ringfx_emitter emitter) {
    return world && ringfx_table_row(&world->emitters.table, emitter.id) != NO_ROW;
}
