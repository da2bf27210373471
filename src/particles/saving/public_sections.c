#include "core/check.h"
#include "particles/saving/sections.h"

#include <float.h>

enum {
    ROW_BYTES = 10,
    PARAMETER_BYTES = 20,
    LAYER_BYTES = 16,
    EFFECT_BYTES = 24,
    TRACK_BYTES = 24,
    PARTICLE_BYTES = 40
};

static void code_amount(Codec *codec, const char *name, float *amount, float most) {
    ringfx_code_floats(codec, name, amount, 1, 0, most);
}

static void code_rotation(Codec *codec, float rotation[4]) {
    ringfx_code_floats(codec, "rotation", rotation, 4, -2, 2);
}

void ringfx_code_pose(Codec *codec, Pose *pose) {
    code_vector(codec, "position", pose->position);
    code_rotation(codec, pose->rotation);
    ringfx_code_floats(codec, "scale", &pose->scale, 1, FLT_TRUE_MIN, 2 * LARGEST_VALUE);
}

void ringfx_code_world(Codec *codec, Saved *saved) {
    ringfx_code_words(codec, &saved->seed, 1);
    ringfx_code_words(codec, &saved->steps, 1);
    ringfx_code_words(codec, &saved->created, 1);
    ringfx_code_doubles(codec, "time", &saved->unstepped, 1, -1e3, 1e7);
    code_amount(codec, "quality", &saved->quality, 1);
    ringfx_code_words(codec, &saved->spawns.budget, 1);
    ringfx_code_words(codec, &saved->child_budget, 1);
    float shares = 0;
    for (size_t rank = 0; rank < RANKS; rank++) {
        code_amount(codec, "guarantee", &saved->spawns.guarantees[rank].budget_share, 1);
        ringfx_code_words(codec, &saved->spawns.guarantees[rank].pool_reserve, 1);
        shares += saved->spawns.guarantees[rank].budget_share;
    }
    ringfx_code_expect(codec, shares <= 1.000002F, "guarantee");
    code_vector(codec, "wind", saved->scene.wind);
    ringfx_code_flag(codec, &saved->scene.has_viewer);
    code_vector(codec, "viewer", saved->scene.viewer);
    ringfx_code_doubles(codec, "origin", saved->scene.origin, 3, -FARTHEST, FARTHEST);
}

/* The items of the used rows follow. */
static void code_ids(Codec *codec, Table *table, uint32_t limit, size_t item_size) {
    ringfx_code_index(codec, "id", &table->tag, LAST_TAG + 1);
    ringfx_code_words(codec, &table->first_free, 1);
    ringfx_code_count(codec, "id", &table->end, 1U << ID_ROW_BITS, (void *)&table->rows, ROW_BYTES,
                      sizeof(TableRow));
    for (uint32_t row = 0; row < table->end; row++) {
        TableRow *one = &table->rows[row];
        ringfx_code_index(codec, "id", &one->generation, LAST_GENERATION + 1);
        ringfx_code_words(codec, &one->next_free, 1);
        ringfx_code_flag(codec, &one->used);
        ringfx_code_flag(codec, &one->named);
        ringfx_code_expect(codec, one->used || !one->named, "id");
    }
    table->item_size = item_size;
    ringfx_code_expect(codec, ringfx_table_recount(table) && table->count <= limit, "list of ids");
    if (!ringfx_code_room(codec, (void *)&table->items, table->end, 0, item_size))
        table->end = 0;
}

static void code_collider(Codec *codec, Collider *collider) {
    ColliderRecord *record = &collider->record;
    ringfx_code_index(codec, "collider", &record->type, RINGFX_COLLIDER_DEPTH + 1);
    code_vector(codec, "position", record->position);
    code_vector(codec, "position", collider->target);
    code_rotation(codec, record->rotation);
    code_vector(codec, "size", record->extent);
    ringfx_code_words(codec, &record->mask, 1);
    ringfx_code_words(codec, &collider->field, 1);
    ringfx_code_expect(
        codec, (record->type == RINGFX_COLLIDER_FIELD) == (collider->field != NO_ROW), "field");
}

static void code_force(Codec *codec, Force *force) {
    ForceRecord *record = &force->record;
    ringfx_code_index(codec, "force", &record->type, RINGFX_FORCE_FIELD + 1);
    code_vector(codec, "position", record->position);
    code_vector(codec, "direction", record->direction);
    ringfx_code_floats(codec, "strength", &record->strength, 1, -FARTHEST, FARTHEST);
    ringfx_code_floats(codec, "pull", &record->pull, 1, -FARTHEST, FARTHEST);
    code_amount(codec, "radius", &record->radius, FARTHEST);
    code_amount(codec, "duration", &record->duration, FARTHEST);
    ringfx_code_doubles(codec, "duration", &force->remaining, 1, 0, INFINITY);
    ringfx_code_words(codec, &record->mask, 1);
    ringfx_code_words(codec, &force->field, 1);
    ringfx_code_expect(codec, record->type != RINGFX_FORCE_FIELD || force->field != NO_ROW,
                       "field");
}

void ringfx_code_scene(Codec *codec, Saved *saved) {
    Scene *scene = &saved->scene;
    code_ids(codec, &scene->colliders, RINGFX_MAX_COLLIDERS, sizeof(Collider));
    EACH_ROW (row, &scene->colliders)
        code_collider(codec, collider_at(scene, row));
    code_ids(codec, &scene->forces, RINGFX_MAX_FORCES, sizeof(Force));
    EACH_ROW (row, &scene->forces)
        code_force(codec, force_at(scene, row));
}

static void code_parameters(Codec *codec, SavedParameters *parameters) {
    const uint32_t most =
        RINGFX_MAX_EFFECT_LAYERS * (2 * RINGFX_MAX_PARAMETERS + RINGFX_MAX_DRIVES);
    ringfx_code_count(codec, "parameter", &parameters->count, most, (void *)&parameters->items,
                      PARAMETER_BYTES, sizeof(SavedParameter));
    for (uint32_t i = 0; i < parameters->count; i++) {
        ringfx_code_text(codec, &parameters->items[i].name);
        ringfx_code_floats(codec, "parameter", parameters->items[i].value, 4, -LARGEST_VALUE,
                           LARGEST_VALUE);
    }
}

void ringfx_code_effects(Codec *codec, Saved *saved) {
    ringfx_code_count(codec, "effect", &saved->effect_count, RINGFX_MAX_LAYERS,
                      (void *)&saved->effects, EFFECT_BYTES, sizeof(SavedEffect));
    for (uint32_t index = 0; index < saved->effect_count; index++) {
        SavedEffect *effect = &saved->effects[index];
        ringfx_code_text(codec, &effect->name);
        ringfx_code_wide(codec, &effect->id, 1);
        ringfx_code_words(codec, &effect->namesakes, 1);
        ringfx_code_count(codec, "layer", &effect->layer_count, RINGFX_MAX_EFFECT_LAYERS,
                          (void *)&effect->layers, LAYER_BYTES, sizeof(SavedLayer));
        for (uint32_t i = 0; i < effect->layer_count; i++) {
            SavedLayer *layer = &effect->layers[i];
            const uint32_t known = (1U << PUBLIC_EXTRAS) - 1;
            uint32_t extras = layer->extras & known;
            ringfx_code_text(codec, &layer->name);
            code_time(codec, &layer->horizon);
            ringfx_code_words(codec, &extras, 1);
            layer->extras |= extras & known;
        }
        code_parameters(codec, &effect->parameters);
    }
}

static void code_track(Codec *codec, Track *track) {
    ringfx_code_words(codec, &track->seed, 1);
    ringfx_code_words(codec, &track->ordinal, 1);
    ringfx_code_doubles(codec, "fraction", &track->owed, 1, -2, 2);
    ringfx_code_wide(codec, &track->asked, 1);
}

static void code_settings(Codec *codec, Emitter *emitter) {
    code_amount(codec, "time scale", &emitter->time_scale, 1e3F);
    code_amount(codec, "rate", &emitter->rate, LARGEST_VALUE);
    code_amount(codec, "size", &emitter->size, LARGEST_VALUE);
    code_amount(codec, "opacity", &emitter->opacity, 1);
    ringfx_code_floats(codec, "tint", emitter->tint, 4, 0, LARGEST_VALUE);
    ringfx_code_wide(codec, &emitter->user, 1);
    ringfx_code_wide(codec, &emitter->muted_layers, 1);
    ringfx_code_wide(codec, &emitter->stopped_layers, 1);
    bool *const flags[] = {&emitter->paused,    &emitter->stopped, &emitter->one_shot,
                           &emitter->anonymous, &emitter->has_end, &emitter->sweep,
                           &emitter->ends,      &emitter->seeks,   &emitter->collapsed};
    for (size_t i = 0; i < COUNT_OF(flags); i++)
        ringfx_code_flag(codec, flags[i]);
}

static void code_emitter(Codec *codec, const Saved *saved, SavedEmitter *one) {
    Emitter *emitter = &one->emitter;
    if (!ringfx_code_index(codec, "effect", &emitter->effect, saved->effect_count))
        return;
    ringfx_code_words(codec, &emitter->seed, 1);
    ringfx_code_pose(codec, &emitter->pose);
    ringfx_code_pose(codec, &emitter->start);
    ringfx_code_pose(codec, &emitter->target);
    code_vector(codec, "end", emitter->end);
    code_vector(codec, "end", emitter->end_target);
    ringfx_code_doubles(codec, "time", &emitter->time, 1, 0, LATEST);
    ringfx_code_doubles(codec, "time", &emitter->sought, 1, 0, 1e6);
    code_time(codec, &emitter->quiet_in);
    code_time(codec, &emitter->lasting);
    code_settings(codec, emitter);
    ringfx_code_words(codec, &emitter->mesh, 1);
    ringfx_code_words(codec, &one->mesh_triangles, 1);
    code_parameters(codec, &one->parameters);
    const uint32_t layers = saved->effects[emitter->effect].layer_count;
    ringfx_code_room(codec, (void *)&emitter->tracks, layers, TRACK_BYTES, sizeof(Track));
    for (uint32_t i = 0; i < layers && is_sound(codec); i++)
        code_track(codec, &emitter->tracks[i]);
}

void ringfx_code_emitters(Codec *codec, Saved *saved) {
    code_ids(codec, &saved->emitters, MOST_EMITTERS, sizeof(SavedEmitter));
    EACH_ROW (row, &saved->emitters)
        code_emitter(codec, saved, saved_emitter(saved, row));
}

bool ringfx_code_owner(Codec *codec, const Saved *saved, uint32_t *emitter, uint32_t *layer) {
    return ringfx_code_index(codec, "emitter", emitter, saved->emitters.end) &&
           ringfx_code_expect(codec, saved->emitters.rows[*emitter].used, "emitter") &&
           ringfx_code_index(codec, "layer", layer, saved_effect_of(saved, *emitter)->layer_count);
}

static bool make_extra(Codec *codec, Saved *saved, uint32_t extra) {
    const ExtraKind *kind = ringfx_extra_kind(extra);
    const size_t words = (size_t)saved->particle_count * kind->words;
    if (!ringfx_code_room(codec, (void *)&saved->extras[extra], words, 0, sizeof(uint32_t)))
        return false;
    for (size_t i = 0; i < words; i++)
        saved->extras[extra][i] = kind->fill;
    return true;
}

void ringfx_code_extra(Codec *codec, Saved *saved, uint32_t extra) {
    const size_t words = ringfx_extra_kind(extra)->words;
    if (!codec->in && !saved->extras[extra])
        return;
    for (size_t i = 0; i < saved->particle_count && is_sound(codec); i++) {
        const SavedParticle *particle = &saved->particles[i];
        if (saved_layer(saved, particle->emitter, particle->layer)->extras >> extra & 1 &&
            (saved->extras[extra] || make_extra(codec, saved, extra)))
            ringfx_code_words(codec, saved->extras[extra] + i * words, words);
    }
}

/* A hook may have given a particle any position or velocity, and shaders bear that. */
void ringfx_code_particles(Codec *codec, Saved *saved) {
    ringfx_code_count(codec, "particle", &saved->particle_count, UINT32_MAX,
                      (void *)&saved->particles, PARTICLE_BYTES, sizeof(SavedParticle));
    for (uint32_t i = 0; i < saved->particle_count && is_sound(codec); i++) {
        SavedParticle *particle = &saved->particles[i];
        ringfx_code_owner(codec, saved, &particle->emitter, &particle->layer);
        ringfx_code_words(codec, particle->position, 3);
        code_amount(codec, "age", &particle->age, FLT_MAX);
        ringfx_code_words(codec, particle->velocity, 3);
        ringfx_code_words(codec, &particle->seed, 1);
    }
    for (uint32_t extra = 0; extra < PUBLIC_EXTRAS; extra++)
        ringfx_code_extra(codec, saved, extra);
}
