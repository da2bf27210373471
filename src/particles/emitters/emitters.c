/* The table of emitters: its room, and what happens to all of them at once. */
#include "particles/emitters/emitters.h"

#include "particles/emitters/parameters.h"

enum {
    FEWEST_PLACED = 16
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
    ringfx_values_destroy(&context->host, &emitters->values);
    ringfx_buffer_destroy(context, &emitters->spare_changes);
}

ringfx_result ringfx_emitter_reserve_tracks(Host *host, Emitter *emitter, const Effect *effect) {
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
                                    emitters->values.capacity * sizeof(vec4) +
                                    (emitters->table.count + 1) * sizeof(EmitterRecord)));
    return ringfx_spawns_reserve(&emitters->uploader->context->host, &emitters->spawns, requests);
}

ringfx_result ringfx_emitters_reserve_placed(Emitters *emitters, uint32_t count) {
    SpawnQueue *spawns = &emitters->spawns;
    const uint32_t before = spawns->placed_capacity;
    if (count <= before)
        return RINGFX_OK;
    ringfx_context *context = emitters->uploader->context;
    TRY(ringfx_context_check(context));
    TRY(ringfx_grow(&context->host, &spawns->placed, &spawns->placed_capacity,
                    MAX(count, FEWEST_PLACED), sizeof(Placed)));
    const ringfx_result result = ringfx_emitters_reserve_step(emitters, emitters->requests);
    spawns->placed_capacity = result == RINGFX_OK ? spawns->placed_capacity : before;
    return result;
}

ringfx_result ringfx_emitters_open_explicit(Emitters *emitters, uint32_t capacity) {
    Host *host = &emitters->uploader->context->host;
    ringfx_result result = ringfx_spawns_reserve_explicit(host, &emitters->spawns, capacity);
    if (result == RINGFX_OK)
        result = ringfx_emitters_reserve_step(emitters, emitters->requests);
    if (result != RINGFX_OK)
        ringfx_spawns_free_explicit(host, &emitters->spawns);
    return result;
}

ringfx_result ringfx_emitters_reserve_rows(Emitters *emitters, uint32_t rows) {
    ringfx_context *context = emitters->uploader->context;
    TRY(ringfx_grow(&context->host, &emitters->changes, &emitters->change_capacity, rows,
                    sizeof(EmitterRecord)));
    if (emitters->spare_changes.size < rows * sizeof(EmitterRecord)) {
        ringfx_group_begin(context, "ringfx grow emitters");
        const ringfx_result result = ringfx_pool_reserve_emitters(context, emitters->pool, rows);
        ringfx_group_end(context);
        TRY(result);
        TRY(ringfx_spare_reserve(context, &emitters->spare_changes, rows * sizeof(EmitterRecord)));
    }
    return RINGFX_OK;
}

ringfx_result ringfx_emitters_take_values(Emitters *emitters, const Effect *effect, uint32_t *at) {
    return effect->value_rows
               ? ringfx_values_take(emitters->effects->resources->device, emitters->pool,
                                    &emitters->values, effect->value_rows, at)
               : RINGFX_OK;
}

void ringfx_emitters_give_values_back(Emitters *emitters, const Effect *effect, uint32_t at) {
    if (effect->value_rows)
        ringfx_regions_give_back(&emitters->values.regions, at);
}

/* Everything that the emitter will need in any step is taken now. */
static ringfx_result reserve_row(Emitters *emitters, const Effect *effect) {
    ringfx_context *context = emitters->uploader->context;
    TRY(ringfx_table_reserve(&context->host, &emitters->table, 1));
    TRY(ringfx_emitters_reserve_rows(emitters, emitters->table.row_capacity));
    TRY(ringfx_emitters_reserve_step(emitters, emitters->requests + effect->requests));
    return ringfx_emitter_reserve_tracks(
        &context->host, emitter_at(emitters, table_next_added(&emitters->table)), effect);
}

Track ringfx_fresh_track(const Emitter *emitter, uint32_t layer) {
    /* Starting halfway puts each birth in the middle of its interval. */
    return (Track){.owed = 0.5,
                   .spared = hash_bits(~emitter->seed + layer) / 4294967296.0,
                   .seed = hash_bits(emitter->seed + layer)};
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

void ringfx_emitter_install(Emitters *emitters, uint32_t row, const Emitter *initial,
                            uint32_t values_at) {
    Effect *effect = effect_at(emitters->effects, initial->effect);
    Emitter *emitter = emitter_at(emitters, row);
    const Emitter last = *emitter;
    *emitter = *initial;
    emitter->tracks = last.tracks;
    emitter->track_capacity = last.track_capacity;
    for (uint32_t i = 0; i < effect->info.layer_count; i++)
        emitter->tracks[i] = ringfx_fresh_track(emitter, i);
    emitter->values_at = values_at;
    ringfx_parameters_start(&emitters->values, emitter, effect);
    emitter->rank = effect->rank;
    emitters->of_rank[emitter->rank]++;
    emitters->requests += effect->requests;
    effect->emitters++;
}

ringfx_result ringfx_emitter_add(Emitters *emitters, const Emitter *initial, uint32_t *row) {
    const Effect *effect = effect_at(emitters->effects, initial->effect);
    TRY(admit(emitters, effect->rank));
    TRY(reserve_row(emitters, effect));
    uint32_t values_at = 0;
    TRY(ringfx_emitters_take_values(emitters, effect, &values_at));
    *row = ringfx_table_add(&emitters->table);
    ringfx_emitter_install(emitters, *row, initial, values_at);
    emitters->created++;
    return RINGFX_OK;
}

void ringfx_emitter_remove(Emitters *emitters, uint32_t row) {
    const uint32_t effect_row = emitter_at(emitters, row)->effect;
    Effect *effect = effect_at(emitters->effects, effect_row);
    emitters->requests -= effect->requests;
    emitters->of_rank[emitter_at(emitters, row)->rank]--;
    ringfx_emitters_give_values_back(emitters, effect, emitter_at(emitters, row)->values_at);
    ringfx_resource_drop(emitters->effects->resources, RESOURCE_MESH,
                         emitter_at(emitters, row)->mesh);
    ringfx_table_remove(&emitters->table, row);
    effect->emitters--;
    ringfx_effects_collect(emitters->effects, effect_row);
}

void ringfx_emitter_rewind(Emitter *emitter, const Effect *effect) {
    emitter->time = emitter->sought = 0;
    emitter->stopped = false;
    for (uint32_t i = 0; i < effect->info.layer_count; i++) {
        Track *track = &emitter->tracks[i];
        track->owed = ringfx_fresh_track(emitter, i).owed;
        /* A ribbon is joined by ordinals, so its new run must not repeat those of the living. */
        track->ordinal = effect->layers[i].features & WITH(RIBBON) ? track->ordinal + 1 : 0;
    }
}

void ringfx_emitter_forget_bounds(Emitter *emitter, const Effect *effect) {
    for (uint32_t i = 0; i < effect->info.layer_count; i++) {
        emitter->tracks[i].recent = emitter->active ? UINT32_MAX : 0;
        emitter->tracks[i].period_left = effect->layers[i].horizon;
        if (emitter->quiet_in > 0)
            emitter->lasting = emitter->quiet_in =
                fmax(emitter->quiet_in, effect->layers[i].horizon);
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
        if (!has_layer(emitter->stopped_layers, i) &&
            (emitter->tracks[i].backlog ||
             !ringfx_timing_is_over(&effect->layers[i].timing, emitter->time)))
            return RINGFX_EMITTER_PLAYING;
    return emitter->asked || emitter->sought > 0 || emitter->quiet_in > 0 ? RINGFX_EMITTER_ENDING
                                                                          : RINGFX_EMITTER_FINISHED;
}

ringfx_result ringfx_emitters_prepare_change(Emitters *emitters, uint32_t effect_row,
                                             const Effect *replacement) {
    EACH_ROW (row, &emitters->table)
        if (emitter_at(emitters, row)->effect == effect_row)
            TRY(ringfx_emitter_reserve_tracks(&emitters->uploader->context->host,
                                              emitter_at(emitters, row), replacement));
    const uint64_t count = effect_at(emitters->effects, effect_row)->emitters;
    TRY(ringfx_emitters_reserve_step(emitters, emitters->requests + count * replacement->requests));
    EACH_ROW (row, &emitters->table) {
        Emitter *emitter = emitter_at(emitters, row);
        const ringfx_result result =
            emitter->effect == effect_row
                ? ringfx_emitters_take_values(emitters, replacement, &emitter->next_values_at)
                : RINGFX_OK;
        for (uint32_t earlier = table_next(&emitters->table, 0);
             result != RINGFX_OK && earlier < row;
             earlier = table_next(&emitters->table, earlier + 1))
            if (emitter_at(emitters, earlier)->effect == effect_row)
                ringfx_emitters_give_values_back(emitters, replacement,
                                                 emitter_at(emitters, earlier)->next_values_at);
        TRY(result);
    }
    return RINGFX_OK;
}

static uint64_t successors_of(uint64_t layers, const Effect *old, const uint32_t *successors) {
    uint64_t next = 0;
    for (uint32_t i = 0; i < old->info.layer_count; i++)
        next |= successors[i] == NO_ROW ? 0 : (layers >> i & 1) << successors[i];
    return next;
}

/* What the host has set for it stays, by the names of layers and parameters. */
static void keep_settings(Emitters *emitters, Emitter *emitter, const Effect *old,
                          const Effect *effect, const uint32_t *successors) {
    const uint32_t old_values_at = emitter->values_at;
    emitter->muted_layers = successors_of(emitter->muted_layers, old, successors);
    emitter->stopped_layers = successors_of(emitter->stopped_layers, old, successors);
    emitter->values_at = emitter->next_values_at;
    emitter->changed = emitter->restyled = true;
    ringfx_parameters_start(&emitters->values, emitter, effect);
    for (const Layer *layer = old->layers; layer < old->layers + old->info.layer_count; layer++)
        for (uint32_t i = 0; i < parameter_count(layer); i++) {
            const float *own = ringfx_own_parameter(&emitters->values, old_values_at, layer, i);
            if (own)
                ringfx_parameters_set(&emitters->values, emitter, effect, parameter_name(layer, i),
                                      own);
        }
    ringfx_emitters_give_values_back(emitters, old, old_values_at);
}

static void follow_change(SpawnQueue *spawns, Emitter *emitter, const Effect *old,
                          const Effect *effect, const uint32_t *successors) {
    Track tracks[RINGFX_MAX_EFFECT_LAYERS];
    for (uint32_t i = 0; i < effect->info.layer_count; i++)
        tracks[i] = ringfx_fresh_track(emitter, i);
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
    memcpy(emitter->tracks, tracks, effect->info.layer_count * sizeof *tracks);
    ringfx_emitter_forget_bounds(emitter, effect);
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
        keep_settings(emitters, emitter, old, effect, successors);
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
        shift_point(emitter->end, origin);
        shift_point(emitter->end_target, origin);
        emitter->changed = true;
    }
    SpawnQueue *spawns = &emitters->spawns;
    for (uint32_t i = 0; i < spawns->explicit_count; i++)
        shift_point(spawns->explicit_particles[i].position, origin);
    for (uint32_t i = 0; i < 2 * spawns->placed_count; i++)
        shift_point(spawns->placed[i / 2].poses[i % 2].position, origin);
}
