#include "particles/emitters/schedule.h"

/* One emitter's step. */
typedef struct Turn {
    SpawnQueue *spawns;
    Emitter *emitter;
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

static Request request_of(const Turn *turn, const Layer *layer, Track *track) {
    return (Request){.owner = turn->row << OWNER_LAYER_BITS | layer->row,
                     .rank = layer->rank,
                     .kind = layer->kind,
                     .group = 1,
                     .track = track,
                     .backlog_limit = turn->emitter->stopped ? 0 : layer->backlog};
}

static void note_birth(Turn *turn, const Layer *layer, double youngest_age) {
    turn->emitter->quiet_in = fmax(turn->emitter->quiet_in, layer->horizon - youngest_age);
    turn->requested = true;
}

static void request_births(Turn *turn, const Layer *layer, Request request, const Births *births) {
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

static void play_burst(Turn *turn, const Layer *layer, Track *track, uint32_t index, double share) {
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

static void play_timeline(Turn *turn, const Layer *layer, Track *track) {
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
                                                 turn->emitter->rate * share, &track->owed);
        track->ordinal += (uint32_t)births.left_out;
        request_births(turn, layer, request_of(turn, layer, track), &births);
    }
}

static void play_layers(Turn *turn, const Effect *effect) {
    const Emitter *emitter = turn->emitter;
    const bool emits = !emitter->stopped && turn->span.end > turn->span.begin;
    for (uint32_t i = 0; i < effect->info.layer_count; i++) {
        const Layer *layer = &effect->layers[i];
        Track *track = &emitter->tracks[i];
        track->period_left -= turn->span.end - turn->span.begin;
        if (track->period_left <= 0) {
            track->older = track->recent;
            track->recent = 0;
            track->period_left = layer->horizon;
        }
        /* A gap in the ordinals is a break in the ribbon. */
        if (emitter->teleported && layer->features & WITH(RIBBON))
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

static Pose next_pose(Emitter *emitter, float share) {
    Pose pose = emitter->target;
    if (share < 1 && !same_pose(&emitter->start, &emitter->target)) {
        glm_vec3_lerp(emitter->start.position, emitter->target.position, share, pose.position);
        glm_quat_nlerp(emitter->start.rotation, emitter->target.rotation, share, pose.rotation);
        pose.scale = glm_lerp(emitter->start.scale, emitter->target.scale, share);
    }
    return pose;
}

static void send_row(Emitters *emitters, uint32_t row, const Pose *pose, uint32_t flags) {
    const Emitter *emitter = emitter_at(emitters, row);
    const uint64_t id = ringfx_table_id(&emitters->table, row);
    EmitterRecord *record = &emitters->changes[emitters->change_count++];
    *record = (EmitterRecord){
        .time_scale = emitter->paused ? 0 : emitter->time_scale,
        .size = emitter->size * pose->scale,
        .flags = flags,
        .row = row,
        .scale = pose->scale,
        .previous_scale = emitter->pose.scale,
        .id_low = (uint32_t)id,
        .id_high = (uint32_t)(id >> 32),
    };
    copy4(emitter->tint, record->tint);
    copy3(pose->position, record->position);
    copy4(pose->rotation, record->rotation);
    copy3(emitter->pose.position, record->previous_position);
    copy4(emitter->pose.rotation, record->previous_rotation);
    copy3(emitter->start.position, record->path_start);
}

/* True if the GPU has work to do for it. */
static bool step_emitter(Emitters *emitters, uint32_t row, const float *viewer, float dt,
                         float share) {
    Emitter *emitter = emitter_at(emitters, row);
    Pose pose = next_pose(emitter, share);
    const bool moved = !same_pose(&pose, &emitter->pose);
    const double seconds = emitter->paused ? 0 : (double)dt * emitter->time_scale;
    Turn turn = {
        .spawns = &emitters->spawns,
        .emitter = emitter,
        .row = row,
        .span = {emitter->time, emitter->time + seconds},
        .distance = moved ? glm_vec3_distance(emitter->start.position, pose.position) : 0,
        .viewer_distance =
            viewer ? glm_vec3_distance((vec3){viewer[0], viewer[1], viewer[2]}, pose.position) : 0,
    };
    emitter->quiet_in = emitter->sweep ? 0 : emitter->quiet_in - seconds;
    play_layers(&turn, effect_at(emitters->effects, emitter->effect));

    const bool works = emitter->active || emitter->asked || turn.requested;
    const uint32_t flags = (emitter->sweep ? EMITTER_CLEARED : 0) | (moved ? EMITTER_MOVED : 0) |
                           (emitter->teleported ? EMITTER_TELEPORTED : 0);
    if (works && (emitter->changed || flags))
        send_row(emitters, row, &pose, flags);
    /* Flags last for one step, so a row that has them must be sent again. */
    emitter->changed = flags || (emitter->changed && !works);
    emitter->active = (emitter->active && !emitter->sweep) || emitter->asked || turn.requested;
    emitter->time = turn.span.end;
    emitter->pose = emitter->start = pose;
    emitter->teleported = emitter->asked = emitter->sweep = false;
    return works;
}

static void request_explicit(Emitters *emitters) {
    SpawnQueue *spawns = &emitters->spawns;
    for (uint32_t first = 0, count; first < spawns->explicit_count; first += count) {
        count = ringfx_spawns_explicit_run(spawns, first);
        const Claim *claim = &spawns->claims[first];
        if (claim->layer == NO_ROW) {
            for (uint32_t i = 0; i < count; i++)
                ringfx_spawns_count_orphans(spawns, claim[i].rank, 1);
            continue;
        }
        Turn turn = {.emitter = emitter_at(emitters, claim->emitter), .row = claim->emitter};
        const Layer *layer =
            &effect_at(emitters->effects, turn.emitter->effect)->layers[claim->layer];
        Request request = request_of(&turn, layer, &turn.emitter->tracks[claim->layer]);
        request.particles = &spawns->explicit_particles[first];
        request.backlog_limit = 0;
        ringfx_spawns_request(spawns, request, count);
        note_birth(&turn, layer, 0);
    }
}

/* After the step's requests, and before any limit has cut them. */
static void bound_particles(const Emitters *emitters, Needs *live) {
    const SpawnQueue *spawns = &emitters->spawns;
    for (uint32_t i = 0; i < spawns->request_count; i++)
        spawns->requests[i].track->recent += spawns->requests[i].count;
    double all = 0, sorted = 0, splats = 0;
    EACH_ROW (row, &emitters->table) {
        const Emitter *emitter = emitter_at(emitters, row);
        const Effect *effect = effect_at(emitters->effects, emitter->effect);
        for (uint32_t i = 0; emitter->active && i < effect->info.layer_count; i++) {
            const Layer *layer = &effect->layers[i];
            const double most =
                (emitter->tracks[i].recent + emitter->tracks[i].older) * layer->family;
            const Features features = layer->family > 1 ? effect->needs.features : layer->features;
            all += most;
            sorted += features & WITH(SORTED) ? most : 0;
            splats += features & WITH(SPLATS) ? most : 0;
        }
    }
    const double capacity = emitters->pool->layout.capacity;
    live->most_alive = (uint32_t)fmin(all, capacity);
    live->most_sorted = (uint32_t)fmin(sorted, capacity);
    live->most_splats = (uint32_t)fmin(splats, capacity);
}

bool ringfx_emitters_step(Emitters *emitters, const float *viewer, float dt, float share) {
    bool works = false;
    emitters->change_count = 0;
    EACH_ROW (row, &emitters->effects->table)
        effect_at(emitters->effects, row)->live = false;
    EACH_ROW (row, &emitters->table)
        if (step_emitter(emitters, row, viewer, dt, share))
            works = effect_at(emitters->effects, emitter_at(emitters, row)->effect)->live = true;
    request_explicit(emitters);
    ringfx_effects_sum_live(emitters->effects);
    bound_particles(emitters, &emitters->effects->live);
    return works;
}

void ringfx_emitters_retire(Emitters *emitters) {
    Table *table = &emitters->table;
    EACH_ROW (row, table) {
        Emitter *emitter = emitter_at(emitters, row);
        if (emitter->quiet_in > 0)
            continue;
        /* By now its particles have died of age. Sweeping makes sure, before the row is reused. */
        emitter->sweep = emitter->active;
        if (emitter->one_shot && table->rows[row].named &&
            ringfx_emitter_state_of(emitter, effect_at(emitters->effects, emitter->effect)) ==
                RINGFX_EMITTER_FINISHED) {
            emitter->stopped = true;
            ringfx_table_unname(table, row);
        }
        if (!table->rows[row].named && !emitter->active)
            ringfx_emitter_remove(emitters, row);
    }
}
