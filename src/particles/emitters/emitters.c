/* The table of emitters: its room, and what happens to all of them at once. */
#include "particles/emitters/emitters.h"

/* A full world still takes emitters of a class, as long as it and the better ones have fewer than
 * this. So worse classes cannot shut it out. */
enum {
    CLASS_RESERVE = RINGFX_MAX_EMITTERS / 4,
    MOST_EMITTERS = RINGFX_MAX_EMITTERS + (RANKS - 1) * CLASS_RESERVE
};

void ringfx_emitters_init(Emitters *emitters, Effects *effects, Pool *pool, Uploader *uploader) {
    emitters->effects = effects;
    emitters->pool = pool;
    emitters->uploader = uploader;
    ringfx_table_init(&emitters->table, "emitter", sizeof(Emitter), MOST_EMITTERS);
}

void ringfx_emitters_destroy(Emitters *emitters) {
    ringfx_context *context = emitters->uploader->context;
    ringfx_spawns_destroy(&context->host, &emitters->spawns);
    for (uint32_t row = 0; row < emitters->table.item_capacity; row++)
        ringfx_free(&context->host, emitter_at(emitters, row)->tracks);
    ringfx_table_destroy(&context->host, &emitters->table);
    ringfx_free(&context->host, emitters->changes);
    ringfx_buffer_destroy(context, &emitters->spare_changes);
}

static ringfx_result reserve_tracks(Host *host, Emitter *emitter, const Effect *effect) {
    return ringfx_grow(host, &emitter->tracks, &emitter->track_capacity, effect->info.layer_count,
                       sizeof(Track));
}

ringfx_result ringfx_emitters_reserve_step(Emitters *emitters, uint64_t requests) {
    const uint64_t records = requests + emitters->spawns.explicit_capacity +
                             4 * (uint64_t)emitters->spawns.placed_capacity;
    /* At worst each explicit particle has a record to itself. */
    const uint64_t rows = records + emitters->spawns.explicit_capacity;
    Pool *pool = emitters->pool;
    TRY(ringfx_pool_fit_births(emitters->uploader->context, pool, pool->child_ranks,
                               MAX(rows, pool->layout.record_capacity)));
    TRY(ringfx_uploader_reserve(emitters->uploader,
                                records * sizeof(SpawnRecord) +
                                    (emitters->table.count + 1) * sizeof(EmitterRecord)));
    return ringfx_spawns_reserve(&emitters->uploader->context->host, &emitters->spawns, requests);
}

/* Everything that the emitter will need in any step is taken now. */
static ringfx_result reserve_row(Emitters *emitters, const Effect *effect) {
    ringfx_context *context = emitters->uploader->context;
    TRY(ringfx_table_reserve(&context->host, &emitters->table, 1));
    const uint32_t rows = emitters->table.row_capacity;
    TRY(ringfx_grow(&context->host, &emitters->changes, &emitters->change_capacity, rows,
                    sizeof(EmitterRecord)));
    if (emitters->spare_changes.size < rows * sizeof(EmitterRecord)) {
        ringfx_group_begin(context, "ringfx grow emitters");
        const ringfx_result result = ringfx_pool_reserve_emitters(context, emitters->pool, rows);
        ringfx_group_end(context);
        TRY(result);
        TRY(ringfx_spare_reserve(context, &emitters->spare_changes, rows * sizeof(EmitterRecord)));
    }
    TRY(ringfx_emitters_reserve_step(emitters, emitters->requests + effect->requests));
    return reserve_tracks(&context->host, emitter_at(emitters, table_next_added(&emitters->table)),
                          effect);
}

static Track fresh_track(const Emitter *emitter, uint32_t layer) {
    /* Starting halfway puts each birth in the middle of its interval. */
    return (Track){.owed = 0.5, .seed = hash_bits(emitter->seed + layer)};
}

static ringfx_result admit(Emitters *emitters, uint32_t rank) {
    uint32_t as_good = 0;
    for (uint32_t better = 0; better <= rank; better++)
        as_good += emitters->of_rank[better];
    if (emitters->table.count < RINGFX_MAX_EMITTERS || as_good < CLASS_RESERVE)
        return RINGFX_OK;
    emitters->refused[rank]++;
    return ringfx_table_refuse(&emitters->uploader->context->host, &emitters->table,
                               RINGFX_MAX_EMITTERS);
}

ringfx_result ringfx_emitter_add(Emitters *emitters, const Emitter *initial, uint32_t *row) {
    Effect *effect = effect_at(emitters->effects, initial->effect);
    TRY(admit(emitters, effect->rank));
    TRY(reserve_row(emitters, effect));
    *row = ringfx_table_add(&emitters->table);
    Emitter *emitter = emitter_at(emitters, *row);
    const Emitter last = *emitter;
    *emitter = *initial;
    emitter->tracks = last.tracks;
    emitter->track_capacity = last.track_capacity;
    for (uint32_t i = 0; i < effect->info.layer_count; i++)
        emitter->tracks[i] = fresh_track(emitter, i);
    emitter->rank = effect->rank;
    emitters->of_rank[emitter->rank]++;
    emitters->created++;
    emitters->requests += effect->requests;
    effect->emitters++;
    return RINGFX_OK;
}

void ringfx_emitter_remove(Emitters *emitters, uint32_t row) {
    const uint32_t effect_row = emitter_at(emitters, row)->effect;
    Effect *effect = effect_at(emitters->effects, effect_row);
    emitters->requests -= effect->requests;
    emitters->of_rank[emitter_at(emitters, row)->rank]--;
    ringfx_table_remove(&emitters->table, row);
    effect->emitters--;
    ringfx_effects_collect(emitters->effects, effect_row);
}

void ringfx_emitter_rewind(Emitter *emitter, const Effect *effect) {
    emitter->time = 0;
    emitter->stopped = false;
    for (uint32_t i = 0; i < effect->info.layer_count; i++) {
        Track *track = &emitter->tracks[i];
        track->owed = fresh_track(emitter, i).owed;
        /* A ribbon is joined by ordinals, so its new run must not repeat those of the living. */
        track->ordinal = effect->layers[i].features & WITH(RIBBON) ? track->ordinal + 1 : 0;
    }
}

void ringfx_emitter_drop_backlog(Emitters *emitters, Emitter *emitter) {
    const Effect *effect = effect_at(emitters->effects, emitter->effect);
    for (uint32_t i = 0; i < effect->info.layer_count; i++)
        drop_backlog(&emitters->spawns, effect->layers[i].rank, &emitter->tracks[i]);
}

void ringfx_emitter_halt(Emitters *emitters, Emitter *emitter) {
    emitter->stopped = true;
    ringfx_emitter_drop_backlog(emitters, emitter);
}

ringfx_emitter_state ringfx_emitter_state_of(const Emitter *emitter, const Effect *effect) {
    for (uint32_t i = 0; !emitter->stopped && i < effect->info.layer_count; i++)
        if (emitter->tracks[i].backlog ||
            !ringfx_timing_is_over(&effect->layers[i].timing, emitter->time))
            return RINGFX_EMITTER_PLAYING;
    return emitter->asked || emitter->quiet_in > 0 ? RINGFX_EMITTER_ENDING
                                                   : RINGFX_EMITTER_FINISHED;
}

ringfx_result ringfx_emitters_prepare_change(Emitters *emitters, uint32_t effect_row,
                                             const Effect *replacement) {
    EACH_ROW (row, &emitters->table)
        if (emitter_at(emitters, row)->effect == effect_row)
            TRY(reserve_tracks(&emitters->uploader->context->host, emitter_at(emitters, row),
                               replacement));
    const uint64_t count = effect_at(emitters->effects, effect_row)->emitters;
    return ringfx_emitters_reserve_step(emitters,
                                        emitters->requests + count * replacement->requests);
}

static void follow_change(SpawnQueue *spawns, Emitter *emitter, const Effect *old,
                          const Effect *effect, const uint32_t *successors) {
    Track tracks[RINGFX_MAX_EFFECT_LAYERS];
    for (uint32_t i = 0; i < effect->info.layer_count; i++) {
        tracks[i] = fresh_track(emitter, i);
        if (emitter->quiet_in > 0)
            emitter->quiet_in = fmax(emitter->quiet_in, effect->layers[i].horizon);
    }
    for (uint32_t i = 0; i < old->info.layer_count; i++) {
        const Layer *next = successors[i] == NO_ROW ? NULL : &effect->layers[successors[i]];
        if (!next || next->rank != old->layers[i].rank ||
            next->backlog < emitter->tracks[i].backlog)
            drop_backlog(spawns, old->layers[i].rank, &emitter->tracks[i]);
        if (next)
            tracks[successors[i]] = emitter->tracks[i];
        else
            ringfx_spawns_count_orphans(spawns, old->layers[i].rank, emitter->tracks[i].asked);
    }
    for (uint32_t i = 0; i < effect->info.layer_count; i++) {
        emitter->tracks[i] = tracks[i];
        /* What lives came of other rules, so for a while nothing bounds it. */
        emitter->tracks[i].recent = emitter->active ? UINT32_MAX : 0;
        emitter->tracks[i].period_left = effect->layers[i].horizon;
    }
}

void ringfx_emitters_follow_change(Emitters *emitters, uint32_t effect_row, const Effect *old,
                                   const uint32_t *successors) {
    const Effect *effect = effect_at(emitters->effects, effect_row);
    emitters->requests += (uint64_t)effect->emitters * effect->requests;
    emitters->requests -= (uint64_t)effect->emitters * old->requests;
    EACH_ROW (row, &emitters->table) {
        Emitter *emitter = emitter_at(emitters, row);
        if (emitter->effect != effect_row)
            continue;
        follow_change(&emitters->spawns, emitter, old, effect, successors);
        /* Nothing else could ever stop it. */
        if (emitter->anonymous && effect->info.endless)
            ringfx_emitter_halt(emitters, emitter);
    }
    for (uint32_t i = 0; i < emitters->spawns.explicit_count; i++) {
        Claim *claim = &emitters->spawns.claims[i];
        if (claim->layer != NO_ROW && emitter_at(emitters, claim->emitter)->effect == effect_row)
            claim->layer = successors[claim->layer];
    }
    for (uint32_t i = 0; i < emitters->spawns.placed_count; i++) {
        Placed *placed = &emitters->spawns.placed[i];
        if (placed->count && placed->layer != NO_ROW &&
            emitter_at(emitters, placed->emitter)->effect == effect_row)
            placed->layer = successors[placed->layer];
    }
}

void ringfx_emitters_shift(Emitters *emitters, const float origin[3]) {
    EACH_ROW (row, &emitters->table) {
        Emitter *emitter = emitter_at(emitters, row);
        shift_point(emitter->pose.position, origin);
        shift_point(emitter->start.position, origin);
        shift_point(emitter->target.position, origin);
        emitter->changed = true;
    }
    SpawnQueue *spawns = &emitters->spawns;
    for (uint32_t i = 0; i < spawns->explicit_count; i++)
        shift_point(spawns->explicit_particles[i].position, origin);
    for (uint32_t i = 0; i < 2 * spawns->placed_count; i++)
        shift_point(spawns->placed[i / 2].poses[i % 2].position, origin);
}
