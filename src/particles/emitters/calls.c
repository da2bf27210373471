#include "particles/emitters/calls.h"

#include "particles/emitters/path.h"

enum {
    RIDING_RATIO = 4 /* of a move to the last step's, up to which it goes on in the same way */
};

static bool place(Emitters *emitters, uint32_t row, uint32_t layer, uint64_t count, bool flows,
                  Pose first, Pose last) {
    if (count == 0 ||
        ringfx_emitters_reserve_placed(emitters, emitters->spawns.placed_count + 1) != RINGFX_OK)
        return false;
    Emitter *emitter = emitter_at(emitters, row);
    Track *track = &emitter->tracks[layer];
    emitters->spawns.placed[emitters->spawns.placed_count++] =
        (Placed){.poses = {first, last},
                 .count = count,
                 .emitter = row,
                 .layer = layer,
                 .rank = effect_at(emitters->effects, emitter->effect)->layers[layer].rank,
                 .ordinal = track->seed + track->ordinal,
                 .flows = flows};
    track->ordinal += (uint32_t)count;
    emitter->asked = true;
    return true;
}

void ringfx_emitter_place_bursts(Emitters *emitters, uint32_t row) {
    const Emitter *emitter = emitter_at(emitters, row);
    const Effect *effect = effect_at(emitters->effects, emitter->effect);
    for (uint32_t i = 0; emitter->asked && i < effect->info.layer_count; i++)
        if (place(emitters, row, i, emitter->tracks[i].asked, false, emitter->target,
                  emitter->target))
            emitter->tracks[i].asked = 0;
}

static void place_along_path(Emitters *emitters, uint32_t row, const float *viewer) {
    Emitter *emitter = emitter_at(emitters, row);
    const Effect *effect = effect_at(emitters->effects, emitter->effect);
    for (uint32_t i = 0; i < effect->info.layer_count; i++) {
        const Layer *layer = &effect->layers[i];
        if (!ringfx_timing_flows_at(&layer->timing, emitter->time) ||
            has_layer(emitter->stopped_layers, i))
            continue;
        const double distance =
            ringfx_path_length(emitter, layer, emitter->target, emitter->end, emitter->end);
        double *owed = &emitter->tracks[i].owed;
        const double amount =
            fmin(layer->timing.per_distance * distance * emitter->rate *
                     emitted_share(emitters, emitter, layer, viewer, &emitter->target),
                 1e15);
        const double count = floor(*owed + amount), before = *owed;
        if (count >= 1)
            (void)place(
                emitters, row, i, (uint64_t)count, true,
                pose_between(emitter->start, emitter->target, (float)((1 - before) / amount)),
                pose_between(emitter->start, emitter->target, (float)((count - before) / amount)));
        *owed += amount - fmax(count, 0);
    }
}

void ringfx_emitter_redirect(Emitters *emitters, uint32_t row, const Pose *target) {
    Emitter *emitter = emitter_at(emitters, row);
    const bool guided = emitter->guided;
    emitter->guided = true;
    if (same_pose(&emitter->target, target))
        return;
    /* A step's first move lasts as long as the step, and bursts are born as that ends. */
    if (guided)
        ringfx_emitter_place_bursts(emitters, row);
    emitter->target = *target;
    emitter->redirected = true;
    emitter->wiped = false;
}

void ringfx_emitter_arrive(Emitters *emitters, uint32_t row, const float *viewer) {
    Emitter *emitter = emitter_at(emitters, row);
    if (same_pose(&emitter->start, &emitter->target))
        return;
    if (is_running(emitter) && !emitter->wiped)
        place_along_path(emitters, row, viewer);
    /* An idle emitter may be riding along, or be brought to a new place to be used again. */
    vec3 way;
    glm_vec3_sub(emitter->target.position, emitter->start.position, way);
    const Effect *effect = effect_at(emitters->effects, emitter->effect);
    if (glm_vec3_norm(way) <= RIDING_RATIO * emitter->stride ||
        (is_running(emitter) && ringfx_emitter_state_of(emitter, effect) == RINGFX_EMITTER_PLAYING))
        glm_vec3_add(emitter->lead, way, emitter->lead);
    else
        emitter->skipped += glm_vec3_norm(way);
    emitter->start = emitter->target;
}

static void carry_explicit(Emitters *emitters, uint32_t row, Pose from, Pose to) {
    SpawnQueue *spawns = &emitters->spawns;
    const Effect *effect = effect_at(emitters->effects, emitter_at(emitters, row)->effect);
    versor turn;
    glm_quat_conjugate(from.rotation, from.rotation);
    glm_quat_mul(to.rotation, from.rotation, turn);
    for (uint32_t i = 0; i < spawns->explicit_count; i++) {
        const Claim *claim = &spawns->claims[i];
        if (claim->emitter != row || claim->layer == NO_ROW ||
            !(effect->layers[claim->layer].features & WITH(FOLLOWS)))
            continue;
        float *vectors[] = {spawns->explicit_particles[i].position,
                            spawns->explicit_particles[i].velocity};
        glm_vec3_sub(vectors[0], from.position, vectors[0]);
        for (size_t k = 0; k < COUNT_OF(vectors); k++) {
            glm_quat_rotatev(turn, vectors[k], vectors[k]);
            glm_vec3_scale(vectors[k], to.scale / from.scale, vectors[k]);
        }
        glm_vec3_add(vectors[0], to.position, vectors[0]);
    }
}

void ringfx_emitter_jump(Emitters *emitters, uint32_t row, const float *viewer,
                         const Pose *target) {
    Emitter *emitter = emitter_at(emitters, row);
    const Effect *effect = effect_at(emitters->effects, emitter->effect);
    /* A move to where it then jumps says no more than the jump. */
    if (!same_pose(&emitter->target, target))
        ringfx_emitter_arrive(emitters, row, viewer);
    if (emitter->asked && effect->needs.features & WITH(FOLLOWS))
        carry_explicit(emitters, row, emitter->target, *target);
    emitter->guided = true;
    ringfx_emitter_redirect(emitters, row, target);
    emitter->start = *target;
    emitter->end_jumps = true;
    glm_vec3_zero(emitter->lead);
    /* A gap in the ordinals is a break in the ribbon. */
    for (uint32_t i = 0; i < effect->info.layer_count; i++)
        emitter->tracks[i].ordinal += (effect->layers[i].features & WITH(RIBBON)) != 0;
}

/* What the host has asked of these layers is born and gone at once. */
static void forget_calls(Emitters *emitters, uint32_t row, uint64_t layers) {
    Emitter *emitter = emitter_at(emitters, row);
    const Effect *effect = effect_at(emitters->effects, emitter->effect);
    for (uint32_t i = 0; i < effect->info.layer_count; i++) {
        if (!has_layer(layers, i))
            continue;
        ringfx_spawns_count_left_out(&emitters->spawns, effect->layers[i].rank,
                                     (double)emitter->tracks[i].asked);
        emitter->tracks[i].ordinal += (uint32_t)emitter->tracks[i].asked;
        emitter->tracks[i].asked = 0;
    }
    if (emitter->asked)
        ringfx_spawns_clear(&emitters->spawns, row, layers);
}

void ringfx_emitter_wipe(Emitters *emitters, uint32_t row) {
    Emitter *emitter = emitter_at(emitters, row);
    forget_calls(emitters, row, UINT64_MAX);
    emitter->time += emitter->sought;
    emitter->sought = 0;
    emitter->asked = emitter->seeks = false;
    emitter->sweep = emitter->active;
    emitter->restyled = emitter->wiped = true;
    ringfx_emitter_drop_backlog(emitters, emitter);
}

void ringfx_emitter_end(Emitters *emitters, uint32_t row) {
    Emitter *emitter = emitter_at(emitters, row);
    const Effect *effect = effect_at(emitters->effects, emitter->effect);
    uint64_t layers = 0;
    for (uint32_t i = 0; i < effect->info.layer_count; i++)
        layers |= (uint64_t)effect->layers[i].ends << i;
    ringfx_emitter_halt(emitters, emitter);
    if (layers) {
        forget_calls(emitters, row, layers);
        emitter->ends = emitter->restyled = emitter->changed = true;
    }
}

/* The next step clears it, and plays from the start as a prewarm does. */
void ringfx_emitter_seek_to(Emitters *emitters, uint32_t row, double time) {
    Emitter *emitter = emitter_at(emitters, row);
    const Effect *effect = effect_at(emitters->effects, emitter->effect);
    ringfx_emitter_wipe(emitters, row);
    ringfx_emitter_rewind(emitter, effect);
    for (uint32_t i = 0; i < effect->info.layer_count; i++)
        emitter->tracks[i] = ringfx_fresh_track(emitter, i);
    emitter->start = emitter->target;
    glm_vec3_zero(emitter->lead);
    emitter->sought = time;
    emitter->seeks = emitter->changed = emitter->end_jumps = true;
}

uint64_t ringfx_emitter_keep(Emitter *emitter, const Effect *effect, uint32_t layer,
                             uint64_t count) {
    if (effect->layers[layer].quality == 1)
        return count;
    double *spared = &emitter->tracks[layer].spared;
    *spared += (double)count * effect->layers[layer].quality;
    const double kept = floor(*spared);
    *spared -= kept;
    return (uint64_t)kept;
}
