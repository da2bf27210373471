#include "particles/emitters/parameters.h"
#include "particles/saving/restore.h"

static Effect *effect_for(const Saved *saved, const Emitters *emitters, uint32_t row) {
    return effect_at(emitters->effects, saved_effect_of(saved, row)->row);
}

ringfx_result ringfx_restore_make_room(const Saved *saved, Emitters *emitters, Scene *scene,
                                       uint32_t explicit_capacity) {
    Host *host = saved->heap.host;
    TRY(ringfx_table_make_room(host, &scene->colliders, saved->scene.colliders.end));
    TRY(ringfx_table_make_room(host, &scene->forces, saved->scene.forces.end));
    TRY(ringfx_table_make_room(host, &emitters->table, saved->emitters.end));
    TRY(ringfx_emitters_reserve_rows(emitters, emitters->table.row_capacity));
    uint64_t requests = 0;
    EACH_ROW (row, &saved->emitters) {
        const Effect *effect = effect_for(saved, emitters, row);
        TRY(ringfx_emitter_reserve_tracks(host, emitter_at(emitters, row), effect));
        requests += effect->requests;
    }
    if (saved->call_count && !emitters->spawns.explicit_capacity)
        TRY(ringfx_emitters_open_explicit(emitters, explicit_capacity));
    TRY(ringfx_emitters_reserve_placed(emitters, saved->spawns.placed_count));
    return ringfx_emitters_reserve_step(emitters, MAX(requests, emitters->requests));
}

ringfx_result ringfx_restore_take_values(Saved *saved, Emitters *emitters) {
    EACH_ROW (row, &saved->emitters) {
        const ringfx_result result =
            ringfx_emitters_take_values(emitters, effect_for(saved, emitters, row),
                                        &saved_emitter(saved, row)->emitter.values_at);
        for (uint32_t earlier = 0; result != RINGFX_OK && earlier < row; earlier++)
            if (saved->emitters.rows[earlier].used)
                ringfx_emitters_give_values_back(emitters, effect_for(saved, emitters, earlier),
                                                 saved_emitter(saved, earlier)->emitter.values_at);
        TRY(result);
    }
    return RINGFX_OK;
}

/* Released effects and meshes live on through their emitters, so the saved ones hold them first. */
static void remove_all(const Saved *saved, Emitters *emitters) {
    EACH_ROW (row, &saved->emitters) {
        const uint32_t mesh = saved_emitter(saved, row)->emitter.mesh;
        effect_for(saved, emitters, row)->emitters++;
        if (mesh != NO_ROW)
            resource_at(emitters->effects->resources, RESOURCE_MESH, mesh)->users++;
    }
    EACH_ROW (row, &emitters->table) {
        ringfx_emitter_drop_backlog(emitters, emitter_at(emitters, row));
        ringfx_emitter_remove(emitters, row);
    }
    EACH_ROW (row, &saved->emitters)
        effect_for(saved, emitters, row)->emitters--;
}

static void restore_effect(const SavedEffect *saved, Emitters *emitters) {
    if (saved->row == NO_ROW || !emitters->effects->table.rows[saved->row].used)
        return;
    ringfx_parameters_reset(effect_at(emitters->effects, saved->row));
    for (uint32_t i = 0; i < saved->parameters.count; i++)
        ringfx_parameters_set_for_effect(
            &emitters->values, &emitters->table, effect_at(emitters->effects, saved->row),
            saved->row, saved->parameters.items[i].name, saved->parameters.items[i].value);
}

/* A class's totals still add up if its layers have changed since the save. */
static void restore_totals(const Saved *saved, Emitters *emitters) {
    SpawnQueue *spawns = &emitters->spawns;
    spawns->explicit_count = spawns->placed_count = 0;
    spawns->budget_phase = saved->spawns.budget_phase;
    spawns->stream_phase = saved->spawns.stream_phase;
    for (size_t rank = 0; rank < RANKS; rank++) {
        spawns->newest[rank] = 0;
        spawns->overflowed[rank] = saved->spawns.overflowed[rank];
        if (!saved->exact)
            continue;
        emitters->refused[rank] = saved->refused[rank];
        spawns->counts[rank] = saved->spawns.counts[rank];
        spawns->counts[rank].requested -= spawns->counts[rank].waiting;
        spawns->counts[rank].waiting = 0;
    }
}

static void restore_tracks(const Saved *saved, Emitters *emitters, uint32_t row) {
    const Emitter *from = &saved_emitter(saved, row)->emitter;
    Emitter *emitter = emitter_at(emitters, row);
    emitter->muted_layers = emitter->stopped_layers = 0;
    for (uint32_t i = 0; i < saved_effect_of(saved, row)->layer_count; i++) {
        const Layer *layer = matched_layer(saved, emitters->effects, row, i);
        if (!layer)
            continue;
        const uint32_t index = saved_layer(saved, row, i)->index;
        Track *track = &emitter->tracks[index];
        *track = from->tracks[i];
        track->backlog = MIN(track->backlog, layer->backlog);
        emitters->spawns.counts[layer->rank].requested += track->backlog;
        emitters->spawns.counts[layer->rank].waiting += track->backlog;
        emitter->asked |= track->asked > 0;
        emitter->muted_layers |= (uint64_t)has_layer(from->muted_layers, i) << index;
        emitter->stopped_layers |= (uint64_t)has_layer(from->stopped_layers, i) << index;
    }
}

static void restore_emitter(const Saved *saved, Emitters *emitters, uint32_t row) {
    const SavedEmitter *from = saved_emitter(saved, row);
    Emitter made = from->emitter;
    made.effect = saved_effect_of(saved, row)->row;
    const Effect *effect = effect_at(emitters->effects, made.effect);
    /* Nothing else could ever stop these. */
    made.stopped |= !saved->emitters.rows[row].named || (made.anonymous && effect->info.endless);
    made.active |= made.quiet_in > 0;
    ringfx_emitter_install(emitters, row, &made, made.values_at);
    restore_tracks(saved, emitters, row);
    for (uint32_t i = 0; i < from->parameters.count; i++)
        ringfx_parameters_set(&emitters->values, emitter_at(emitters, row), effect,
                              from->parameters.items[i].name, from->parameters.items[i].value);
}

static void restore_calls(const Saved *saved, Emitters *emitters) {
    SpawnQueue *spawns = &emitters->spawns;
    for (uint32_t i = 0; i < saved->call_count; i++) {
        const SavedCall *call = &saved->calls[i];
        const Layer *layer = matched_layer(saved, emitters->effects, call->emitter, call->layer);
        if (!layer)
            continue;
        const Claim claim = {.emitter = call->emitter,
                             .layer = saved_layer(saved, call->emitter, call->layer)->index,
                             .rank = layer->rank};
        ringfx_spawns_queue_explicit(spawns, claim, &call->particle, 1);
        emitter_at(emitters, call->emitter)->asked = true;
    }
    for (uint32_t i = 0; i < saved->spawns.placed_count; i++) {
        Placed placed = saved->spawns.placed[i];
        const Layer *layer = matched_layer(saved, emitters->effects, placed.emitter, placed.layer);
        if (!layer)
            continue;
        placed.layer = saved_layer(saved, placed.emitter, placed.layer)->index;
        placed.rank = layer->rank;
        spawns->placed[spawns->placed_count++] = placed;
        emitter_at(emitters, placed.emitter)->asked = true;
    }
}

/* The saved counts of recent births bound the living, unless they came of other rules. */
static void bound_the_living(const Saved *saved, Emitters *emitters) {
    double bound = 0;
    for (uint32_t i = 0; i < saved->particle_count; i++)
        emitter_at(emitters, saved->particles[i].emitter)->active = true;
    for (uint32_t i = 0; i < saved->trail_count; i++)
        emitter_at(emitters, saved->trails[i].emitter)->active = true;
    EACH_ROW (row, &emitters->table) {
        const Effect *effect = effect_for(saved, emitters, row);
        const Emitter *emitter = emitter_at(emitters, row);
        for (uint32_t i = 0; emitter->active && i < effect->info.layer_count; i++)
            bound +=
                (emitter->tracks[i].recent + emitter->tracks[i].older) * effect->layers[i].family;
    }
    EACH_ROW (row, &emitters->table) {
        Emitter *emitter = emitter_at(emitters, row);
        const double quiet_in = emitter->quiet_in, lasting = emitter->lasting;
        const bool changed = saved_effect_of(saved, row)->changed;
        if (changed || bound < saved->particle_count)
            ringfx_emitter_forget_bounds(emitter, effect_for(saved, emitters, row));
        emitter->quiet_in = changed ? emitter->quiet_in : quiet_in;
        emitter->lasting = changed ? emitter->lasting : lasting;
    }
}

void ringfx_restore_emitters(const Saved *saved, Emitters *emitters) {
    remove_all(saved, emitters);
    for (uint32_t i = 0; i < saved->effect_count; i++)
        restore_effect(&saved->effects[i], emitters);
    ringfx_effects_set_quality(emitters->effects, saved->quality);
    restore_totals(saved, emitters);
    ringfx_table_adopt(&emitters->table, &saved->emitters);
    EACH_ROW (row, &emitters->table)
        restore_emitter(saved, emitters, row);
    restore_calls(saved, emitters);
    bound_the_living(saved, emitters);
    emitters->created = saved->created;
}
