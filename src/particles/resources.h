/* Textures, meshes and fields. Each is counted: once for its id, and once for each use. */
#ifndef RINGFX_PARTICLES_RESOURCES_H
#define RINGFX_PARTICLES_RESOURCES_H

#include "core/table.h"
#include "gl/bindings.h"
#include "particles/atlas.h"

typedef enum ResourceKind {
    RESOURCE_TEXTURE,
    RESOURCE_MESH,
    RESOURCE_FIELD,
    RESOURCE_KINDS
} ResourceKind;

enum {
    BUILTIN_MESHES = RINGFX_MESH_SHARD + 1
};

typedef struct Texture {
    Cells cells;
    ringfx_texture_desc desc; /* with its size and grid filled in, and without pixels */
} Texture;

typedef struct Mesh {
    uint32_t vertices_at, triangles;
    float radius;
    bool has_area, builtin;
} Mesh;

typedef struct Resource {
    uint32_t users;
    union {
        Texture texture;
        Mesh mesh;
        GLuint field;
    };
} Resource;

typedef struct Resources {
    Table tables[RESOURCE_KINDS];
    Atlas atlas;
    ringfx_mesh builtins[BUILTIN_MESHES];
} Resources;

void ringfx_resources_init(Resources *resources);
void ringfx_resources_destroy(ringfx_context *context, Resources *resources);

/* The table has room. Gives the id. */
uint64_t ringfx_resource_add(Resources *resources, ResourceKind kind, Resource resource);

/* Counts a use. An id of zero gives NO_ROW, which ringfx_resource_drop accepts. */
ringfx_result ringfx_resource_hold(ringfx_world *world, ResourceKind kind, uint64_t id,
                                   uint32_t *row);
void ringfx_resource_drop(ringfx_world *world, ResourceKind kind, uint32_t row);

/* Notes the units of the fields, which ringfx_fields_bind then fills. */
void ringfx_fields_claim_units(const Resources *resources, SavedBindings *saved);
void ringfx_fields_bind(const Gpu *gpu, const Resources *resources);

static inline Resource *resource_at(const Resources *resources, ResourceKind kind, uint32_t row) {
    return table_item(&resources->tables[kind], row);
}

#endif
