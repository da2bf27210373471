#include "unity/scene.h"

#include "unity/documents.h"

#include <cglm/struct/quat.h>

#include <stdlib.h>

enum {
    DEEPEST_PREFAB = 32,
    DEEPEST_OBJECT = 256,
    LONGEST_ARRAY = 1024,
    MOST_PARSED = 128 << 20,
    LEAST_PARSED = 1024 /* that a file counts as, so that tiny ones cannot multiply without end */
};

/* The prefabs that are being loaded, innermost first. */
typedef struct Nesting {
    const File *file;
    const struct Nesting *outer;
    int depth;
} Nesting;

Object *object_of(const Value *reference) {
    if (is_null(reference) || !reference->file || *text_at(reference, "guid"))
        return NULL;
    Object *object = index_find(&((Objects *)reference->file)->by_id, text_at(reference, "fileID"));
    return object && object->fields ? object : NULL;
}

static Value *entry_of(Job *job, Value *map, const char *key) {
    Value *entry = value_get(map, key);
    if (!entry) {
        entry = PUSH(job, Value, map->items, map->count);
        *entry = (Value){.key = key};
    }
    return entry;
}

static void lengthen(Job *job, Value *list, uint32_t length) {
    if (length > LONGEST_ARRAY)
        job_fail(job, RINGFX_TOO_LARGE, "an instance makes a list longer than %d", LONGEST_ARRAY);
    while (list->count < length)
        *PUSH(job, Value, list->items, list->count) = (Value){0};
}

/* The path is such as "EmissionModule.m_Bursts.Array.data[0].time". */
static void modify(Job *job, Value *place, const Value *change) {
    const char *path = text_at(change, "propertyPath");
    while (*path) {
        const size_t length = strcspn(path, ".");
        const char *part = job_copy(job, path, length);
        path += length + (path[length] == '.');
        if (same(part, "Array") && same(path, "size")) {
            const uint32_t size = whole(number_at(change, "value", 0));
            lengthen(job, place, size);
            place->count = size;
            return;
        }
        if (starts_with(part, "data[")) {
            const uint32_t index = whole(value_number(&(Value){.text = part + 5}, 0));
            lengthen(job, place, index + 1);
            place = &place->items[index];
        } else if (!same(part, "Array")) {
            place = entry_of(job, place, part);
        }
    }
    const Value *value = value_get(change, "value");
    const Value *chosen = *value_text(value) ? value : value_get(change, "objectReference");
    const char *key = place->key;
    *place = chosen ? *chosen : (Value){0};
    place->key = key;
}

static Objects *load(Library *library, const Nesting *nesting);

static void add_object(Job *job, Objects *objects, Object *object) {
    *PUSH(job, Object *, objects->at, objects->count) = object;
    index_put(job, &objects->by_id, object->id, object);
}

static Object *target_in(const Objects *objects, const Value *reference) {
    return objects ? index_find(&objects->by_id, text_at(reference, "fileID")) : NULL;
}

static void apply_changes(Job *job, Objects *inner, const Value *changes) {
    const Value *list = value_get(changes, "m_Modifications"),
                *parent = value_get(changes, "m_TransformParent");
    for (uint32_t i = 0; i < value_length(list); i++) {
        const Object *target = target_in(inner, value_get(&list->items[i], "target"));
        if (target && target->fields)
            modify(job, target->fields, &list->items[i]);
    }
    for (int kind = 0; kind < 2; kind++) {
        list = value_get(changes, kind ? "m_RemovedGameObjects" : "m_RemovedComponents");
        for (uint32_t i = 0; i < value_length(list); i++)
            if (target_in(inner, &list->items[i]))
                target_in(inner, &list->items[i])->removed = true;
    }
    for (uint32_t i = 0; parent && i < inner->count; i++) {
        Value *father = value_get(inner->at[i]->fields, "m_Father");
        if (father && is_null(father)) {
            *father = *parent;
            father->key = "m_Father";
        }
    }
}

/* A model's own objects are not read. One game object and its transform stand for them all. */
static Objects *stand_in_for_model(Job *job, const Value *changes) {
    Objects *model = NEW(job, Objects);
    Value *fields = NEW(job, Value), *owner = entry_of(job, fields, "m_GameObject");
    owner->file = model;
    entry_of(job, owner, "fileID")->text = "1";
    const Value *list = value_get(changes, "m_Modifications"),
                *parent = value_get(changes, "m_TransformParent");
    for (uint32_t i = 0; i < value_length(list); i++)
        if (is_one_of(text_at(&list->items[i], "propertyPath"), "m_Local* m_Name m_IsActive"))
            modify(job, fields, &list->items[i]);
    Value *father = entry_of(job, fields, "m_Father");
    *father = parent ? *parent : *father;
    father->key = "m_Father";
    Object *pair = job_take(job, 2, sizeof(Object));
    pair[0] =
        (Object){.class_id = CLASS_GAME_OBJECT, .id = "1", .fields = fields, .transform = &pair[1]};
    pair[1] = (Object){.class_id = CLASS_TRANSFORM, .id = "2", .fields = fields};
    add_object(job, model, &pair[0]);
    add_object(job, model, &pair[1]);
    model->is_model = true;
    return model;
}

/* Unity gives a nested object the id of its instance, exclusive-or its own. */
static Objects *add_instance(Library *library, const Nesting *nesting, Objects *objects,
                             const char *id, const Value *instance) {
    Draft *draft = library->draft;
    Job *job = draft->job;
    const Value *source = value_get(instance, "m_SourcePrefab");
    source = source ? source : value_get(instance, "m_ParentPrefab");
    if (is_null(source))
        return NULL;
    const File *file = find_asset(library, source);
    if (file->trouble)
        warn(draft, job_format(job, "the prefab %s %s", file->name, file->trouble));
    if (!starts_with(file_text(file), "%YAML"))
        return stand_in_for_model(job, value_get(instance, "m_Modification"));
    Objects *inner = load(library, &(Nesting){file, nesting, nesting->depth + 1});
    apply_changes(job, inner, value_get(instance, "m_Modification"));
    for (uint32_t i = 0; i < inner->count; i++) {
        Object *object = inner->at[i];
        object->id = job_format(
            job, "%lld", (strtoll(id, NULL, 10) ^ strtoll(object->id, NULL, 10)) & INT64_MAX);
        *PUSH(job, Object *, objects->at, objects->count) = object;
        if (!index_find(&objects->by_id, object->id))
            index_put(job, &objects->by_id, object->id, object);
    }
    objects->has_visual_effect |= inner->has_visual_effect;
    return inner;
}

static void check_nesting(Library *library, const Nesting *nesting) {
    Job *job = library->draft->job;
    for (const Nesting *outer = nesting->outer; outer; outer = outer->outer)
        if (outer->file == nesting->file)
            job_fail(job, RINGFX_INVALID, "the prefabs that %s nests form a circle",
                     nesting->file->name);
    library->parsed += MAX(nesting->file->size, LEAST_PARSED);
    if (nesting->depth > DEEPEST_PREFAB || library->parsed > MOST_PARSED)
        job_fail(job, RINGFX_TOO_LARGE,
                 "its prefabs are nested more than %d deep, or come to more than %d MiB",
                 DEEPEST_PREFAB, MOST_PARSED >> 20);
}

static bool is_wanted(int class_id) {
    return class_id == CLASS_GAME_OBJECT || class_id == CLASS_TRANSFORM ||
           class_id == CLASS_RECT_TRANSFORM || class_id == CLASS_MATERIAL ||
           class_id == CLASS_LIGHT || class_id == CLASS_PARTICLE_SYSTEM ||
           class_id == CLASS_PARTICLE_RENDERER || class_id == CLASS_PREFAB_INSTANCE;
}

static Objects *load(Library *library, const Nesting *nesting) {
    Job *job = library->draft->job;
    Objects *objects = NEW(job, Objects), stand_ins = {0};
    Index instances = {0};
    check_nesting(library, nesting);
    for (Chunk chunk = {0}; next_chunk(job, nesting->file, &chunk);) {
        objects->has_visual_effect |= chunk.class_id == CLASS_VISUAL_EFFECT;
        if (!is_wanted(chunk.class_id))
            continue;
        Object *object = NEW(job, Object);
        *object = (Object){.class_id = chunk.class_id,
                           .id = chunk.id,
                           .fields = value_item(
                               parse_yaml(job, nesting->file, chunk.start, chunk.end, objects), 0)};
        if (chunk.class_id == CLASS_PREFAB_INSTANCE)
            index_put(job, &instances, chunk.id,
                      add_instance(library, nesting, objects, chunk.id, object->fields));
        else
            add_object(job, chunk.stripped ? &stand_ins : objects, object);
    }
    for (uint32_t i = 0; i < stand_ins.count; i++) {
        const Value *fields = stand_ins.at[i]->fields;
        const Objects *inner =
            index_find(&instances, text_at(value_get(fields, "m_PrefabInstance"), "fileID"));
        const bool in_model = inner && inner->is_model;
        index_put(job, &objects->by_id, stand_ins.at[i]->id,
                  in_model ? inner->at[stand_ins.at[i]->class_id != CLASS_GAME_OBJECT]
                           : target_in(inner, value_get(fields, "m_CorrespondingSourceObject")));
        if (in_model)
            warn(library->draft,
                 "what hangs on a part of a model is placed as if it hung on the whole");
    }
    return objects;
}

Objects *load_objects(Library *library, const File *file) {
    Objects *objects = load(library, &(Nesting){.file = file});
    for (uint32_t i = 0; i < objects->count; i++) {
        Object *component = objects->at[i], *owner = object_at(component, "m_GameObject");
        if (owner &&
            (component->class_id == CLASS_TRANSFORM || component->class_id == CLASS_RECT_TRANSFORM))
            owner->transform = component;
        if (owner && component->class_id == CLASS_PARTICLE_RENDERER)
            owner->renderer = component;
    }
    return objects;
}

vec4s fields_at(const Value *map, const char *key, vec4s absent) {
    static const char *const names[] = {"x", "y", "z", "w", "r", "g", "b", "a"};
    const Value *fields = value_get(map, key);
    for (size_t i = 0; i < COUNT_OF(names); i++)
        absent.raw[i % 4] = number_at(fields, names[i], absent.raw[i % 4]);
    return absent;
}

Placing placing_of(Draft *draft, const Object *game_object) {
    const char *only = draft->desc->only;
    Placing placing = {.transform = glms_mat4_identity(),
                       .rotation = glms_mat4_identity(),
                       .own_scale = xyz(1, 1, 1),
                       .chosen = !only};
    for (int depth = 0; game_object; depth++) {
        if (depth > DEEPEST_OBJECT)
            job_fail(draft->job, RINGFX_INVALID,
                     "its objects form a circle, or are more than %d deep", DEEPEST_OBJECT);
        const Value *own = game_object->transform ? game_object->transform->fields : NULL;
        const char *name = text_at(game_object->fields, "m_Name");
        const vec4s q = fields_at(own, "m_LocalRotation", (vec4s){{0, 0, 0, 1}});
        const mat4s rotation =
            glms_quat_mat4(glms_quat_normalize(glms_quat_init(q.x, q.y, q.z, q.w)));
        const mat4s moved =
            glms_mat4_mul(glms_translate_make(xyz_at(own, "m_LocalPosition", 0)), rotation);
        placing.transform =
            glms_mat4_mul(glms_scale(moved, xyz_at(own, "m_LocalScale", 1)), placing.transform);
        placing.rotation = glms_mat4_mul(rotation, placing.rotation);
        placing.own_scale = depth ? placing.own_scale : xyz_at(own, "m_LocalScale", 1);
        placing.path = depth ? job_format(draft->job, "%s/%s", name, placing.path) : name;
        placing.hidden |= !flag_at(game_object->fields, "m_IsActive", true);
        placing.removed |= game_object->removed;
        placing.chosen |= only && same(name, only);
        game_object = object_at(object_at(game_object->transform, "m_Father"), "m_GameObject");
    }
    placing.path = placing.path ? placing.path : "";
    return placing;
}
