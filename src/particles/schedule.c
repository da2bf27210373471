/* One step of every emitter: where it goes, what it asks for, and when it is done. */
#include "particles/world.h"

/* One emitter's step. */
typedef struct Turn {
    SpawnQueue *spawns;
    Player *player;
    uint32_t row;
    Span span;
    double distance;        /* that it travels */
    double viewer_distance; /* zero without a viewer */
    bool requested;
} Turn;

static double thinning_share(const ringfx_thinning *thinning, double distance) {
    if (thinning->end <= 0 || distance <= thinning->start)
        return 1;
    return distance >= thinning->end
               ? 0
               : (thinning->end - distance) / (thinning->end - thinning->start);
}

static Request request_of(const Turn *turn, const EffectLayer *layer, Track *track) {
    return (Request){.owner = turn->row << OWNER_LAYER_BITS | layer->row,
                     .rank = layer->rank,
                     .group = 1,
                     .track = track,
                     .backlog_limit = turn->player->stopped ? 0 : layer->backlog};
}

static void note_birth(Turn *turn, const EffectLayer *layer, double youngest_age) {
    turn->player->quiet_in = fmax(turn->player->quiet_in, layer->horizon - youngest_age);
    turn->requested = true;
}

static void request_births(Turn *turn, const EffectLayer *layer, Request request,
                           const Births *births) {
    /* What would have been born and died within this step counts as spawned. */
    ringfx_spawns_count_left_out(turn->spawns, layer->rank,
                                 (double)births->left_out * request.group);
    if (births->groups == 0)
        return;
    request.oldest_age = (float)births->oldest_age;
    request.age_step = (float)births->age_step;
    ringfx_spawns_request(turn->spawns, request, (double)births->groups * request.group);
    note_birth(turn, layer, births->oldest_age - (double)(births->groups - 1) * births->age_step);
}

static void play_burst(Turn *turn, const EffectLayer *layer, Track *track, uint32_t index,
                       double share) {
    const BurstTiming *burst = &layer->timing.bursts[index];
    Births runs[MOST_BURST_RUNS];
    for (uint32_t i = ringfx_burst_births(&layer->timing, burst, turn->span, runs); i-- > 0;) {
        Request request = request_of(turn, layer, track);
        request.has_ordinal = true;
        request.ordinal =
            hash_bits(track->seed + index + 1) + (uint32_t)runs[i].first_firing * burst->count;
        const double dither = hash_bits(request.ordinal) / 4294967296.0;
        request.group = share < 1 ? (uint32_t)(burst->count * share + dither) : burst->count;
        if (request.group)
            request_births(turn, layer, request, &runs[i]);
    }
}

static void play_timeline(Turn *turn, const EffectLayer *layer, Track *track) {
    const Timing *timing = &layer->timing;
    const double share = thinning_share(&layer->thinning, turn->viewer_distance);
    if (track->backlog) {
        Request request = request_of(turn, layer, track);
        const double seconds = fmin(turn->span.end - turn->span.begin, timing->reach);
        request.age_step = (float)(seconds / track->backlog);
        request.oldest_age = (float)seconds - request.age_step / 2;
        ringfx_spawns_request_backlog(turn->spawns, request);
        note_birth(turn, layer, 0);
    }
    for (uint32_t i = 0; i < timing->burst_count; i++)
        play_burst(turn, layer, track, i, share);
    if (timing->flow_end >= 0) {
        const Births births = ringfx_flow_births(timing, turn->span, turn->distance,
                                                 turn->player->rate * share, &track->owed);
        track->ordinal += (uint32_t)births.left_out;
        request_births(turn, layer, request_of(turn, layer, track), &births);
    }
}

static void play_layers(Turn *turn, const Effect *effect) {
    const Player *player = turn->player;
    const bool emits = !player->stopped && turn->span.end > turn->span.begin;
    for (uint32_t i = 0; i < effect->info.layer_count; i++) {
        const EffectLayer *layer = &effect->layers[i];
        Track *track = &player->tracks[i];
        /* A gap in the ordinals is a break in the ribbon. */
        if (player->teleported && layer->features & LAYER_RIBBON)
            track->ordinal++;
        if (emits)
            play_timeline(turn, layer, track);
        if (track->asked) {
            ringfx_spawns_request(turn->spawns, request_of(turn, layer, track),
                                  (double)track->asked);
            note_birth(turn, layer, 0);
            track->asked = 0;
        }
    }
}

static bool same_pose(const Pose *a, const Pose *b) {
    bool same = a->scale == b->scale && a->rotation[3] == b->rotation[3];
    for (size_t i = 0; i < 3; i++)
        same = same && a->position[i] == b->position[i] && a->rotation[i] == b->rotation[i];
    return same;
}

static Pose next_pose(Player *player, float share) {
    Pose pose = player->target;
    if (share < 1 && !same_pose(&player->start, &player->target)) {
        glm_vec3_lerp(player->start.position, player->target.position, share, pose.position);
        glm_quat_nlerp(player->start.rotation, player->target.rotation, share, pose.rotation);
        pose.scale = glm_lerp(player->start.scale, player->target.scale, share);
    }
    return pose;
}

static void send_row(Players *players, uint32_t row, const Pose *pose, uint32_t flags) {
    const Player *player = player_at(players, row);
    const uint64_t id = ringfx_table_id(&players->table, row);
    Emitter *record = &players->changes[players->change_count++];
    *record = (Emitter){
        .time_scale = player->paused ? 0 : player->time_scale,
        .size = player->size * pose->scale,
        .flags = flags,
        .row = row,
        .scale = pose->scale,
        .previous_scale = player->pose.scale,
        .id_low = (uint32_t)id,
        .id_high = (uint32_t)(id >> 32),
    };
    copy4(player->tint, record->tint);
    copy3(pose->position, record->position);
    copy4(pose->rotation, record->rotation);
    copy3(player->pose.position, record->previous_position);
    copy4(player->pose.rotation, record->previous_rotation);
    copy3(player->start.position, record->path_start);
}

/* True if the GPU has work to do for it. */
static bool step_player(ringfx_world *world, uint32_t row, float dt, float share) {
    Player *player = player_at(&world->players, row);
    Surroundings *surroundings = &world->surroundings;
    Pose pose = next_pose(player, share);
    const bool moved = !same_pose(&pose, &player->pose);
    const double seconds = player->paused ? 0 : (double)dt * player->time_scale;
    Turn turn = {
        .spawns = &world->spawns,
        .player = player,
        .row = row,
        .span = {player->time, player->time + seconds},
        .distance = moved ? glm_vec3_distance(player->start.position, pose.position) : 0,
        .viewer_distance =
            surroundings->has_viewer ? glm_vec3_distance(surroundings->viewer, pose.position) : 0,
    };
    player->quiet_in = player->sweep ? 0 : player->quiet_in - seconds;
    play_layers(&turn, effect_at(&world->effects, player->effect));

    const bool works = player->active || player->asked || turn.requested;
    const uint32_t flags = (player->sweep ? EMITTER_CLEARED : 0) | (moved ? EMITTER_MOVED : 0) |
                           (player->teleported ? EMITTER_TELEPORTED : 0);
    if (works && (player->changed || flags))
        send_row(&world->players, row, &pose, flags);
    /* Flags last for one step, so a row that has them must be sent again. */
    player->changed = flags || (player->changed && !works);
    player->active = (player->active && !player->sweep) || player->asked || turn.requested;
    player->time = turn.span.end;
    player->pose = player->start = pose;
    player->teleported = player->asked = player->sweep = false;
    return works;
}

static void request_explicit(ringfx_world *world) {
    SpawnQueue *spawns = &world->spawns;
    for (uint32_t first = 0, count; first < spawns->explicit_count; first += count) {
        count = ringfx_spawns_explicit_run(spawns, first);
        const Claim *claim = &spawns->claims[first];
        if (claim->layer == NO_ROW) {
            for (uint32_t i = 0; i < count; i++)
                ringfx_spawns_count_orphans(spawns, claim[i].rank, 1);
            continue;
        }
        Turn turn = {.player = player_at(&world->players, claim->player), .row = claim->player};
        const EffectLayer *layer =
            &effect_at(&world->effects, turn.player->effect)->layers[claim->layer];
        Request request = request_of(&turn, layer, &turn.player->tracks[claim->layer]);
        request.particles = &spawns->explicit_particles[first];
        request.backlog_limit = 0;
        ringfx_spawns_request(spawns, request, count);
        note_birth(&turn, layer, 0);
    }
}

bool ringfx_players_step(ringfx_world *world, float dt, float share) {
    Players *players = &world->players;
    bool works = false;
    players->change_count = 0;
    EACH_ROW (row, &world->effects.table)
        effect_at(&world->effects, row)->live = false;
    EACH_ROW (row, &players->table)
        if (step_player(world, row, dt, share))
            works = effect_at(&world->effects, player_at(players, row)->effect)->live = true;
    request_explicit(world);
    ringfx_sum_live_needs(world);
    return works;
}

void ringfx_players_retire(ringfx_world *world) {
    Table *table = &world->players.table;
    EACH_ROW (row, table) {
        Player *player = player_at(&world->players, row);
        if (player->quiet_in > 0)
            continue;
        /* By now its particles have died of age. Sweeping makes sure, before the row is reused. */
        player->sweep = player->active;
        if (player->one_shot && table->rows[row].named &&
            ringfx_player_state(player, effect_at(&world->effects, player->effect)) ==
                RINGFX_EMITTER_FINISHED) {
            player->stopped = true;
            ringfx_table_unname(table, row);
        }
        if (!table->rows[row].named && !player->active)
            ringfx_player_remove(world, row);
    }
}

void ringfx_sum_live_needs(ringfx_world *world) {
    world->live = (Needs){0};
    EACH_ROW (row, &world->effects.table) {
        const Effect *effect = effect_at(&world->effects, row);
        if (effect->live) {
            add_needs(&world->live, &effect->needs);
            world->live.features |= WORLD_EFFECTS;
        }
    }
}
