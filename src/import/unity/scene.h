/* The objects of a prefab or a scene, with those of the prefabs that it nests. */
#ifndef RINGFX_IMPORT_UNITY_SCENE_H
#define RINGFX_IMPORT_UNITY_SCENE_H

#include "unity/library.h"

enum {
    CLASS_GAME_OBJECT = 1,
    CLASS_TRANSFORM = 4,
    CLASS_MATERIAL = 21,
    CLASS_LIGHT = 108,
    CLASS_PARTICLE_SYSTEM = 198,
    CLASS_PARTICLE_RENDERER = 199,
    CLASS_RECT_TRANSFORM = 224,
    CLASS_PREFAB_INSTANCE = 1001,
    CLASS_VISUAL_EFFECT = 2083052967
};

typedef struct Object {
    int class_id;
    const char *id;
    Value *fields;
    bool removed;                        /* by an instance */
    struct Object *transform, *renderer; /* of a game object */
    Layer *layer;                        /* of a particle system, once it has one */
    bool is_sub_emitter;
} Object;

typedef struct Objects {
    Object **at;
    uint32_t count;
    Index by_id;
    bool has_visual_effect, is_model;
} Objects;

Objects *load_objects(Library *library, const File *file);

/* What a reference within a file leads to, or NULL. */
Object *object_of(const Value *reference);

static inline Object *object_at(const Object *object, const char *key) {
    return object ? object_of(value_get(object->fields, key)) : NULL;
}

/* Where a game object is. */
typedef struct Placing {
    const char *path;
    mat4s transform, rotation;
    vec3s own_scale;
    bool hidden, removed, chosen;
} Placing;

Placing placing_of(Draft *draft, const Object *game_object);

/* Its x, y, z and w, or its r, g, b and a. */
vec4s fields_at(const Value *map, const char *key, vec4s absent);

static inline vec3s xyz_at(const Value *map, const char *key, float absent) {
    return glms_vec3(fields_at(map, key, splat(absent)));
}

#endif
