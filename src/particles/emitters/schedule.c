#include "particles/emitters/schedule.h"

#include "particles/emitters/emitter_record.h"
#include "particles/emitters/parameters.h"
#include "particles/emitters/path.h"

/* One emitter's step. */
typedef struct Turn {
    const Emitters *emitters;
    SpawnQueue *spawns;
    Emitter *emitter;
    uint32_t row;
    Span span;
    vec3 last_end;
    Pose pose; /* at its end */
    const float *viewer;
    bool requested;
} Turn;

static Request request_of(const Turn *turn, const Layer *layer, Track *track) {
    return (Request){.owner = turn->row << OWNER_LAYER_BITS | layer->row,
                     .rank = layer->rank,
                     .kind = layer->kind,
                     .group = 1,
                     .track = track,
                     .quiet_in = layer->horizon,
                     .ends = layer->ends,
                     .backlog_limit = turn->emitter->stopped ? 0 : layer->backlog};
}

/* For particles that come one by one. */
static Request flow_request(const Turn *turn, const Layer *layer, Track *track) {
    Request request = request_of(turn, layer, track);
    request.flows = layer->features & WITH(NUMBERED);
    return request;
}

static void submit(Turn *turn, Request request, double count) {
    ringfx_spawns_request(turn->spawns, request, count);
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
    request.quiet_in -= births->newest_age;
    submit(turn, request, (double)births->groups * request.group);
}

static void submit_together(Turn *turn, Request request, double count) {
    request.group = (uint32_t)fmin(count, MAX_RANK_SPAWNS);
    submit(turn, request, count);
}

/* Rounded by chance. */
static double thinned_count(double count, double share, uint32_t ordinal) {
    return share != 1 ? floor(count * share + hash_bits(ordinal) / 4294967296.0) : count;
}

/* Of the first particle of a firing. A drive may have made them more than the burst's count. */
static uint32_t first_ordinal(const BurstTiming *burst, uint32_t seed, uint64_t firing,
                              double share) {
    return seed + (uint32_t)firing * burst->count * (uint32_t)fmin(ceil(fmax(share, 1)), 1e9);
}

static void play_drawn_burst(Turn *turn, const Layer *layer, Track *track, uint32_t seed,
                             const BurstTiming *burst, const Births *births, double share) {
    const Timing *timing = &layer->timing;
    const uint64_t separate =
        is_drawn(burst) ? MIN(births->groups, ringfx_separate_firings(timing, burst)) : 0;
    const uint64_t end = births->first_firing + births->groups;
    const double left_out =
        ringfx_burst_draw(burst, seed, births->first_firing - births->left_out, births->left_out);
    ringfx_spawns_count_left_out(turn->spawns, layer->rank, thinned_count(left_out, share, seed));
    for (uint64_t firing = births->first_firing, next; firing < end; firing = next) {
        next = MAX(firing + 1, end - separate);
        Request request = request_of(turn, layer, track);
        request.has_ordinal = true;
        request.ordinal = first_ordinal(burst, seed, firing, share);
        const double count = thinned_count(ringfx_burst_draw(burst, seed, firing, next - firing),
                                           share, request.ordinal);
        if (count == 0)
            continue;
        const double oldest = ringfx_firing_age(timing, burst, births, firing);
        const double newest = ringfx_firing_age(timing, burst, births, next - 1);
        const double taking_place = ceil((double)(next - firing) * burst->probability);
        request.group = (uint32_t)fmin(ceil(count / taking_place), MAX_RANK_SPAWNS);
        request.oldest_age = (float)oldest;
        request.age_step = (float)((oldest - newest) / fmax(1, ceil(count / request.group) - 1));
        request.quiet_in -= newest;
        submit(turn, request, count);
    }
}

static void play_burst(Turn *turn, const Layer *layer, Track *track, uint32_t index, double share) {
    const Timing *timing = &layer->timing;
    const BurstTiming *burst = &timing->bursts[index];
    const Births births = ringfx_burst_births(timing, burst, turn->span);
    if (births.groups + births.left_out == 0)
        return;
    const uint32_t seed = hash_bits(track->seed + index + 1);
    /* One rounding must not decide for many firings. */
    const bool rounds = births.groups > 1 && burst->count * share != floor(burst->count * share);
    if (is_drawn(burst) || rounds) {
        play_drawn_burst(turn, layer, track, seed, burst, &births, share);
        return;
    }
    Request request = request_of(turn, layer, track);
    request.has_ordinal = true;
    request.ordinal = first_ordinal(burst, seed, births.first_firing, share);
    request.group = (uint32_t)fmin(thinned_count(burst->count, share, request.ordinal), 1e9);
    if (has_periods(timing, burst) && births.groups > 1)
        request.periods =
            (Periods){.interval = (float)burst->interval,
                      .gap = (float)(timing->duration - burst->per_period * burst->interval),
                      .firings = (uint32_t)burst->per_period,
                      .first = (uint32_t)(births.first_firing % (uint64_t)burst->per_period)};
    if (request.group)
        request_births(turn, layer, request, &births);
}

static void play_timeline(Turn *turn, const Layer *layer, Track *track) {
    const Timing *timing = &layer->timing;
    const double share =
        emitted_share(turn->emitters, turn->emitter, layer, turn->viewer, &turn->pose);
    if (track->backlog) {
        Request request = flow_request(turn, layer, track);
        const double seconds = fmin(turn->span.end - turn->span.begin, timing->reach);
        request.age_step = (float)(seconds / track->backlog);
        request.oldest_age = (float)seconds - request.age_step / 2;
        ringfx_spawns_request_backlog(turn->spawns, request);
        turn->requested = true;
    }
    for (uint32_t i = 0; i < timing->burst_count; i++)
        play_burst(turn, layer, track, i, share);
    if (timing->flow_end >= 0) {
        /* From halfway, every emitter would round a short flow the same way. */
        if (turn->span.begin == 0 && layer->quality < 1)
            track->owed = hash_bits(~track->seed) / 4294967296.0;
        const double distance = ringfx_path_length(turn->emitter, layer, turn->pose, turn->last_end,
                                                   turn->emitter->end);
        const Births births = ringfx_flow_births(timing, turn->span, distance,
                                                 turn->emitter->rate * share, &track->owed);
        track->ordinal += (uint32_t)births.left_out;
        Request request = flow_request(turn, layer, track);
        if (timing->pace.knots)
            request.flow = (Flow){.duration = (float)timing->duration,
                                  .level = (float)births.level,
                                  .integral = (float)births.integral,
                                  .period_age = (float)births.period_age,
                                  .newest_age = (float)births.newest_age};
        request_births(turn, layer, request, &births);
    }
}

static void play_layers(Turn *turn, const Effect *effect) {
    const Emitter *emitter = turn->emitter;
    const bool emits = (!emitter->stopped || emitter->seeks) && turn->span.end > turn->span.begin;
    for (uint32_t i = 0; i < effect->info.layer_count; i++) {
        const Layer *layer = &effect->layers[i];
        Track *track = &emitter->tracks[i];
        track->period_left -= turn->span.end - turn->span.begin;
        if (track->period_left <= 0) {
            track->older = track->recent;
            track->recent = 0;
            track->period_left = layer->horizon;
        }
        if (emits && !has_layer(emitter->stopped_layers, i) && !(emitter->stopped && layer->ends))
            play_timeline(turn, layer, track);
        if (track->asked)
            submit_together(turn, request_of(turn, layer, track), (double)track->asked);
        track->asked = 0;
    }
}

/* When it ends, the layers that end with it leave only their children so far. */
static void run_down(Emitter *emitter, const Effect *effect, double seconds) {
    for (uint32_t i = 0; emitter->ends && i < effect->info.layer_count; i++)
        if (effect->layers[i].ends)
            emitter->lasting = fmax(emitter->lasting, effect->layers[i].after_death);
    emitter->quiet_in =
        emitter->ends ? fmin(emitter->quiet_in, emitter->lasting) : emitter->quiet_in;
    emitter->quiet_in = emitter->sweep ? 0 : emitter->quiet_in - seconds;
    emitter->lasting = emitter->sweep ? 0 : emitter->lasting - seconds;
}

static void step_end(Emitters *emitters, Turn *turn, float share, bool takes_time) {
    Emitter *emitter = turn->emitter;
    if (emitter->end_jumps || (!takes_time && share >= 1))
        copy3(emitter->end_target, emitter->end);
    copy3(emitter->end, turn->last_end);
    ringfx_parameters_step_end(&emitters->values, emitter, share);
}

/* True if the GPU has work to do for it. */
static bool step_emitter(Emitters *emitters, uint32_t row, const Pace *pace) {
    Emitter *emitter = emitter_at(emitters, row);
    const Effect *effect = effect_at(emitters->effects, emitter->effect);
    const double seconds = emitter->paused ? 0 : (double)pace->dt * emitter->time_scale;
    const float share = pace->dt == 0 && emitter->redirected ? 1 : pace->share;
    const double played = emitter->sought + (emitter->seeks && emitter->stopped ? 0 : seconds);
    Turn turn = {.emitters = emitters,
                 .spawns = &emitters->spawns,
                 .emitter = emitter,
                 .row = row,
                 .span = {emitter->time, emitter->time + played},
                 .pose = pose_between(emitter->start, emitter->target, share),
                 .viewer = pace->viewer};
    /* In no time, a move is a jump. */
    const bool takes_time = (float)seconds > 1e-20F;
    emitter->start = takes_time ? emitter->start : turn.pose;
    vec3 path;
    glm_vec3_sub(turn.pose.position, emitter->start.position, path);
    glm_vec3_add(path, emitter->lead, path);
    emitter->stride = takes_time ? glm_vec3_norm(path) + emitter->skipped : emitter->stride;
    run_down(emitter, effect, seconds);
    if (effect->has_ends)
        step_end(emitters, &turn, pace->dt == 0 ? 1 : share, takes_time);
    play_layers(&turn, effect);

    const Pose previous = emitter->pose;
    const bool moved = !same_pose(&turn.pose, &previous) || !same_pose(&turn.pose, &emitter->start);
    const bool works = emitter->active || emitter->asked || turn.requested;
    const bool ticks = effect->needs.features & WITH(CLOCKED);
    emitter->time = turn.span.end;
    emitter->pose = turn.pose;
    if (works && (emitter->changed || emitter->sweep || moved || ticks)) {
        EmitterRecord *record = ringfx_emitter_record_add(emitters, row);
        record->flags |= moved ? EMITTER_MOVED : 0;
        record->previous = previous;
        record->start = emitter->start;
        if (takes_time)
            ringfx_emitter_record_set_rates(emitter, turn.pose, path, (float)seconds, record);
    }
    /* Flags last for one step, so a row that has them must be sent again. */
    emitter->changed =
        emitter->sweep || emitter->ends || emitter->seeks || moved || (emitter->changed && !works);
    emitter->active = (emitter->active && !emitter->sweep) || emitter->asked || turn.requested;
    emitter->start = turn.pose;
    emitter->asked = emitter->sweep = emitter->ends = emitter->seeks = emitter->end_jumps = false;
    emitter->sought = 0;
    glm_vec3_zero(emitter->lead);
    emitter->skipped = 0;
    emitter->wiped &= share < 1;
    emitter->guided = emitter->redirected = emitter->restyled = false;
    return works;
}

static Request host_request(Emitters *emitters, uint32_t row, uint32_t layer) {
    const Turn turn = {.emitter = emitter_at(emitters, row), .row = row};
    return request_of(&turn, &effect_at(emitters->effects, turn.emitter->effect)->layers[layer],
                      &turn.emitter->tracks[layer]);
}

static void request_placed(Emitters *emitters, const Placed *placed) {
    if (placed->layer == NO_ROW || placed->count == 0) {
        ringfx_spawns_count_orphans(&emitters->spawns, placed->rank, placed->count);
        return;
    }
    Request request = host_request(emitters, placed->emitter, placed->layer);
    const Effect *effect =
        effect_at(emitters->effects, emitter_at(emitters, placed->emitter)->effect);
    request.flows = placed->flows && effect->layers[placed->layer].features & WITH(NUMBERED);
    request.poses = placed->poses;
    request.ordinal = placed->ordinal;
    request.has_ordinal = true;
    ringfx_spawns_request(&emitters->spawns, request, (double)placed->count);
}

static void request_explicit(Emitters *emitters) {
    SpawnQueue *spawns = &emitters->spawns;
    for (uint32_t first = 0, count; first < spawns->explicit_count; first += count) {
        count = ringfx_spawns_explicit_run(spawns, first);
        const Claim *claim = &spawns->claims[first];
        for (uint32_t i = 0; claim->layer == NO_ROW && i < count; i++)
            ringfx_spawns_count_orphans(spawns, claim[i].rank, 1);
        if (claim->layer == NO_ROW)
            continue;
        Request request = host_request(emitters, claim->emitter, claim->layer);
        request.particles = &spawns->explicit_particles[first];
        request.group = count;
        request.backlog_limit = 0;
        ringfx_spawns_request(spawns, request, count);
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

static void find_largest_scales(const Emitters *emitters) {
    EACH_ROW (row, &emitters->table) {
        const Emitter *emitter = emitter_at(emitters, row);
        Effect *effect = effect_at(emitters->effects, emitter->effect);
        effect->largest_scale =
            fmaxf(effect->largest_scale, fmaxf(emitter->start.scale, emitter->target.scale));
    }
    EACH_ROW (row, &emitters->effects->table)
        if (effect_at(emitters->effects, row)->emitters)
            ringfx_effects_scale_flocks(emitters->effects, effect_at(emitters->effects, row));
}

/* An emitter whose births were all refused has nothing to wait for, and gives its row up at once.
 */
static void note_births(const Emitters *emitters) {
    for (uint32_t i = 0; i < emitters->spawns.request_count; i++) {
        const Request *request = &emitters->spawns.requests[i];
        Emitter *emitter = emitter_at(emitters, request->owner >> OWNER_LAYER_BITS);
        if (request->count == 0)
            continue;
        emitter->quiet_in = fmax(emitter->quiet_in, request->quiet_in);
        emitter->lasting =
            request->ends ? emitter->lasting : fmax(emitter->lasting, request->quiet_in);
    }
}

/* Leaves no row to send, and no effect live. */
static void begin_rows(Emitters *emitters) {
    bool flocks = false;
    emitters->change_count = 0;
    EACH_ROW (row, &emitters->effects->table) {
        Effect *effect = effect_at(emitters->effects, row);
        effect->live = false;
        effect->largest_scale = 0;
        flocks |= effect->emitters && effect->needs.features & WITH(FLOCK);
    }
    if (flocks)
        find_largest_scales(emitters);
}

void ringfx_emitters_resume(Emitters *emitters) {
    begin_rows(emitters);
    EACH_ROW (row, &emitters->table) {
        Emitter *emitter = emitter_at(emitters, row);
        emitter->changed = true;
        if (emitter->active) {
            ringfx_emitter_record_add(emitters, row)->flags &= EMITTER_MUTES;
            effect_at(emitters->effects, emitter->effect)->live = true;
        }
    }
    ringfx_effects_sum_live(emitters->effects);
    bound_particles(emitters, &emitters->effects->live);
}

bool ringfx_emitters_step(Emitters *emitters, const Pace *pace) {
    bool works = false;
    begin_rows(emitters);
    EACH_ROW (row, &emitters->table)
        if (step_emitter(emitters, row, pace))
            works = effect_at(emitters->effects, emitter_at(emitters, row)->effect)->live = true;
    for (uint32_t i = 0; i < emitters->spawns.placed_count; i++)
        request_placed(emitters, &emitters->spawns.placed[i]);
    request_explicit(emitters);
    ringfx_effects_sum_live(emitters->effects);
    bound_particles(emitters, &emitters->effects->live);
    ringfx_spawns_apply_budget(&emitters->spawns);
    note_births(emitters);
    return works;
}

bool ringfx_emitters_show(Emitters *emitters) {
    bool shows = false, sweeps = false;
    emitters->change_count = 0;
    EACH_ROW (row, &emitters->table) {
        Emitter *emitter = emitter_at(emitters, row);
        shows |= emitter->restyled && emitter->active;
        emitter->restyled = emitter->redirected = false;
    }
    EACH_ROW (row, &emitters->table) {
        Emitter *emitter = emitter_at(emitters, row);
        if (!shows || !emitter->active || !(emitter->changed || emitter->sweep))
            continue;
        EmitterRecord *record = ringfx_emitter_record_add(emitters, row);
        /* One that seeks keeps its particles until the step that replaces them. */
        record->flags &= emitter->seeks ? EMITTER_MUTES : NONE;
        if (emitter->seeks)
            continue;
        sweeps |= emitter->sweep || emitter->ends;
        run_down(emitter, effect_at(emitters->effects, emitter->effect), 0);
        emitter->changed = emitter->sweep || emitter->ends;
        emitter->active = !emitter->sweep;
        emitter->sweep = emitter->ends = false;
    }
    return sweeps;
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
