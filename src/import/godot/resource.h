/* The files of a Godot project, and the resources that they name in each other. */
#ifndef RINGFX_IMPORT_GODOT_RESOURCE_H
#define RINGFX_IMPORT_GODOT_RESOURCE_H

#include "draft/draft.h"
#include "godot/syntax.h"

typedef struct Resource {
    const char *type, *name;
    Value *properties; /* NULL unless it is in text form */
    const File *file;  /* if it is a file of its own */
    int version;       /* 3 or 4 */
} Resource;

typedef struct Document {
    Draft *draft;
    Index *documents; /* all that are loaded, by their paths */
    Sections sections;
    Index inner, outer; /* sections, by their ids */
    Resource main;
    bool instancing; /* its nodes are being made */
} Document;

/* Whether it starts as a scene or a resource in text form does. */
bool has_godot_heading(const File *file);

Document *load_document(Draft *draft, Index *documents, const File *file);

/* What an ExtResource or a SubResource names. Otherwise its type is "". */
Resource resource_of(const Value *reference);

static inline Resource resource_at(const Value *map, const char *key) {
    return resource_of(value_get(map, key));
}

/* The numbers of a Vector2, a Vector3 or a Color take the place of the first of these. */
vec4s numbers_at(const Value *map, const char *key, vec4s absent);

static inline vec3s vector_at(const Value *map, const char *key, vec3s absent) {
    return glms_vec3(numbers_at(map, key, glms_vec4(absent, 0)));
}

/* A Curve, a Gradient, or a texture of either. It has no keys if there is none. */
Ramp ramp_of(Draft *draft, Resource resource);

/* Warns that a resource is not in a form that can be read, if that is so. */
bool is_readable(Draft *draft, Resource resource);

#endif
