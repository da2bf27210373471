#include "particles/saving/restore.h"

static const char *file_name(const char *path) {
    const char *name = path;
    for (; *path; path++)
        name = *path == '/' || *path == '\\' ? path + 1 : name;
    return name;
}

/* A game may load its files from another folder than it did when it saved. */
static uint32_t find_effect(const Effects *effects, const uint32_t *rows,
                            const SavedEffect *saved) {
    uint32_t namesake = NO_ROW, namesakes = 0, moved = NO_ROW, moved_count = 0;
    for (uint32_t i = 0; i < effects->table.count; i++) {
        const uint32_t row = rows[i];
        const char *name = effect_at(effects, row)->name;
        const bool same = strcmp(name, saved->name) == 0;
        if (same && ringfx_table_id(&effects->table, row) == saved->id)
            return row;
        if (same && namesakes++ <= saved->namesakes)
            namesake = row;
        if (*name && strcmp(file_name(name), file_name(saved->name)) == 0) {
            moved = row;
            moved_count++;
        }
    }
    if (namesakes)
        return *saved->name || saved->namesakes < namesakes ? namesake : NO_ROW;
    return moved_count == 1 ? moved : NO_ROW;
}

static ringfx_result match_layers(Host *host, SavedEffect *saved, const Effect *effect) {
    uint64_t taken = 0;
    saved->changed = saved->layer_count != effect->info.layer_count;
    for (uint32_t i = 0; i < saved->layer_count; i++) {
        SavedLayer *layer = &saved->layers[i];
        uint32_t index = 0;
        while (index < effect->info.layer_count &&
               (has_layer(taken, index) || strcmp(effect->layers[index].name, layer->name) != 0))
            index++;
        if (index == effect->info.layer_count)
            return FAIL(host, RINGFX_INVALID,
                        "the saved world is for other effects: \"%.300s\" has no layer \"%.100s\"",
                        effect->name, layer->name);
        saved->changed |= layer->horizon != effect->layers[index].horizon;
        taken |= UINT64_C(1) << index;
        layer->index = effect->layers[index].disabled ? NO_ROW : index;
    }
    return RINGFX_OK;
}

static ringfx_result match_played(Host *host, SavedEffect *saved, const Effects *effects) {
    if (saved->row == NO_ROW && !*saved->name)
        return FAIL(host, RINGFX_INVALID,
                    "the saved world is for other effects: it plays number %llu of those without a "
                    "name, and this world has fewer",
                    saved->namesakes + 1ULL);
    if (saved->row == NO_ROW)
        return FAIL(
            host, RINGFX_INVALID,
            "the saved world is for other effects: it plays \"%.300s\", which is not loaded",
            saved->name);
    const Effect *effect = effect_at(effects, saved->row);
    if (effect->status != RINGFX_OK)
        return FAIL(host, effect->status,
                    "the saved world plays \"%.300s\", which has not finished loading",
                    saved->name);
    return match_layers(host, saved, effect);
}

static uint32_t row_of(const Resources *resources, ResourceKind kind, uint32_t triangles,
                       uint32_t number) {
    uint32_t rows[RINGFX_MAX_MESHES];
    return number != NO_ROW && number < ringfx_list_alike(resources, kind, triangles, rows)
               ? rows[number]
               : NO_ROW;
}

static ringfx_result match_field(const Resources *resources, const char *user, uint32_t *field,
                                 uint32_t *in_record) {
    const uint32_t number = *field;
    *field = *in_record = row_of(resources, RESOURCE_FIELD, 0, number);
    if (number == NO_ROW || *field != NO_ROW)
        return RINGFX_OK;
    return FAIL(&resources->device->context->host, RINGFX_INVALID,
                "a %s of the saved world uses field number %llu, which this world lacks: create "
                "the fields first, in the same order",
                user, number + 1ULL);
}

ringfx_result ringfx_saved_match(Saved *saved, const Effects *effects) {
    const Resources *resources = effects->resources;
    bool played[RINGFX_MAX_LAYERS] = {0};
    EACH_ROW (row, &saved->emitters) {
        SavedEmitter *one = saved_emitter(saved, row);
        played[one->emitter.effect] = true;
        const uint32_t mesh =
            row_of(resources, RESOURCE_MESH, one->mesh_triangles, one->emitter.mesh);
        one->emitter.mesh = mesh_of(resources, mesh).has_area ? mesh : NO_ROW;
    }
    uint32_t *rows = ringfx_heap_take(&saved->heap, effects->table.count, sizeof *rows);
    if (!rows)
        return RINGFX_OUT_OF_MEMORY;
    ringfx_table_list(&effects->table, rows);
    for (uint32_t i = 0; i < saved->effect_count; i++) {
        saved->effects[i].row = find_effect(effects, rows, &saved->effects[i]);
        if (played[i])
            TRY(match_played(saved->heap.host, &saved->effects[i], effects));
    }
    EACH_ROW (row, &saved->scene.colliders) {
        Collider *collider = collider_at(&saved->scene, row);
        TRY(match_field(resources, "collider", &collider->field, &collider->record.field));
    }
    EACH_ROW (row, &saved->scene.forces) {
        Force *force = force_at(&saved->scene, row);
        TRY(match_field(resources, "force", &force->field, &force->record.field));
    }
    return RINGFX_OK;
}
