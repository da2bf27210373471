#include "particles/emitters/parameters.h"
#include "particles/saving/gather.h"

/* Those of the effect itself if `emitter` is NULL. Without items, it only counts. */
static void list_parameters(const Emitters *emitters, const Effect *effect, const Emitter *emitter,
                            SavedParameters *list) {
    list->count = 0;
    for (const Layer *layer = effect->layers; layer < effect->layers + effect->info.layer_count;
         layer++)
        for (uint32_t i = 0; i < parameter_count(layer); i++) {
            const float *value =
                emitter ? ringfx_own_parameter(&emitters->values, emitter->values_at, layer, i)
                        : ringfx_effect_parameter(layer, i);
            if (value && list->items) {
                list->items[list->count].name = parameter_name(layer, i);
                copy4(value, list->items[list->count].value);
            }
            list->count += value != NULL;
        }
}

static ringfx_result gather_parameters(const Emitters *emitters, const Effect *effect,
                                       const Emitter *emitter, Heap *heap, SavedParameters *list) {
    list_parameters(emitters, effect, emitter, list);
    if (list->count == 0)
        return RINGFX_OK;
    list->items = ringfx_heap_take(heap, list->count, sizeof *list->items);
    list_parameters(emitters, effect, emitter, list);
    return list->items ? RINGFX_OK : RINGFX_OUT_OF_MEMORY;
}

static ringfx_result gather_effect(const Emitters *emitters, uint32_t row, Saved *saved) {
    const Effect *effect = effect_at(emitters->effects, row);
    SavedEffect *made = &saved->effects[saved->effect_count++];
    *made = (SavedEffect){
        .name = effect->name,
        .id = ringfx_table_id(&emitters->effects->table, row),
        .layers = ringfx_heap_take(&saved->heap, effect->info.layer_count, sizeof(SavedLayer)),
        .layer_count = effect->info.layer_count,
        .row = row};
    if (!made->layers)
        return RINGFX_OUT_OF_MEMORY;
    for (const SavedEffect *earlier = saved->effects; earlier < made; earlier++)
        made->namesakes += strcmp(earlier->name, made->name) == 0;
    for (uint32_t i = 0; i < made->layer_count; i++) {
        const uint32_t memory =
            ringfx_memory_for(effect->layers[i].features) & ~emitters->pool->lacking;
        made->layers[i].name = effect->layers[i].name;
        made->layers[i].horizon = effect->layers[i].horizon;
        for (uint32_t extra = 0; extra < EXTRAS; extra++)
            made->layers[i].extras |= memory & ringfx_extra_kind(extra)->memory ? 1U << extra : 0;
    }
    return gather_parameters(emitters, effect, NULL, &saved->heap, &made->parameters);
}

static ringfx_result gather_calls(const SpawnQueue *spawns, Saved *saved) {
    saved->spawns = *spawns;
    saved->spawns.placed = ringfx_heap_take(&saved->heap, spawns->placed_count, sizeof(Placed));
    saved->spawns.placed_count = 0;
    saved->calls = ringfx_heap_take(&saved->heap, spawns->explicit_count, sizeof(SavedCall));
    if (!saved->spawns.placed || !saved->calls)
        return RINGFX_OUT_OF_MEMORY;
    for (uint32_t i = 0; i < spawns->placed_count; i++)
        if (spawns->placed[i].count && spawns->placed[i].layer != NO_ROW)
            saved->spawns.placed[saved->spawns.placed_count++] = spawns->placed[i];
    for (uint32_t i = 0; i < spawns->explicit_count; i++)
        if (spawns->claims[i].layer != NO_ROW)
            saved->calls[saved->call_count++] = (SavedCall){
                spawns->claims[i].emitter, spawns->claims[i].layer, spawns->explicit_particles[i]};
    return RINGFX_OK;
}

static uint32_t number_of(const Resources *resources, ResourceKind kind, uint32_t triangles,
                          uint32_t row) {
    uint32_t rows[RINGFX_MAX_MESHES];
    const uint32_t count = row == NO_ROW ? 0 : ringfx_list_alike(resources, kind, triangles, rows);
    for (uint32_t number = 0; number < count; number++)
        if (rows[number] == row)
            return number;
    return NO_ROW;
}

static ringfx_result copy_items(Heap *heap, Table *table) {
    void *items = ringfx_heap_take(heap, table->end, table->item_size);
    if (items && table->end)
        memcpy(items, table->items, table->end * table->item_size);
    table->items = items;
    return items ? RINGFX_OK : RINGFX_OUT_OF_MEMORY;
}

ringfx_result ringfx_gather_scene(const Scene *scene, Saved *saved) {
    Scene *copy = &saved->scene;
    *copy = *scene;
    TRY(copy_items(&saved->heap, &copy->colliders));
    TRY(copy_items(&saved->heap, &copy->forces));
    EACH_ROW (row, &copy->colliders)
        collider_at(copy, row)->field =
            number_of(scene->resources, RESOURCE_FIELD, 0, collider_at(copy, row)->field);
    EACH_ROW (row, &copy->forces)
        force_at(copy, row)->field =
            number_of(scene->resources, RESOURCE_FIELD, 0, force_at(copy, row)->field);
    return RINGFX_OK;
}

ringfx_result ringfx_gather_emitters(const Emitters *emitters, Saved *saved) {
    const Table *effects = &emitters->effects->table;
    uint32_t *indices = ringfx_heap_take(&saved->heap, 2 * (size_t)effects->end, sizeof *indices);
    saved->emitters = emitters->table;
    saved->emitters.item_size = sizeof(SavedEmitter);
    saved->effects = ringfx_heap_take(&saved->heap, effects->count, sizeof(SavedEffect));
    saved->emitters.items =
        ringfx_heap_take(&saved->heap, emitters->table.end, sizeof(SavedEmitter));
    if (!indices || !saved->effects || !saved->emitters.items)
        return RINGFX_OUT_OF_MEMORY;
    uint32_t *rows = indices + effects->end;
    ringfx_table_list(effects, rows);
    for (uint32_t i = 0; i < effects->count; i++) {
        indices[rows[i]] = i;
        TRY(gather_effect(emitters, rows[i], saved));
    }
    EACH_ROW (row, &emitters->table) {
        const Emitter *emitter = emitter_at(emitters, row);
        SavedEmitter *made = saved_emitter(saved, row);
        made->emitter = *emitter;
        made->emitter.effect = indices[emitter->effect];
        made->mesh_triangles = mesh_of(emitters->effects->resources, emitter->mesh).triangles;
        made->emitter.mesh = number_of(emitters->effects->resources, RESOURCE_MESH,
                                       made->mesh_triangles, emitter->mesh);
        TRY(gather_parameters(emitters, effect_at(emitters->effects, emitter->effect), emitter,
                              &saved->heap, &made->parameters));
    }
    saved->created = emitters->created;
    saved->quality = emitters->effects->quality;
    memcpy(saved->refused, emitters->refused, sizeof saved->refused);
    return gather_calls(&emitters->spawns, saved);
}
