/* Textures, meshes and fields. Each is counted: once for its id, and once for each use. */
#ifndef RINGFX_PARTICLES_ASSETS_RESOURCES_H
#define RINGFX_PARTICLES_ASSETS_RESOURCES_H

#include "core/digest.h"
#include "core/table.h"
#include "particles/assets/atlas.h"
#include "particles/assets/trims.h"
#include "particles/gpu/pool.h"
#include "particles/gpu/programs.h"

typedef enum ResourceKind {
    RESOURCE_TEXTURE,
    RESOURCE_MESH,
    RESOURCE_FIELD,
    RESOURCE_IMAGE, /* what the textures with the same content share; it has no id */
    RESOURCE_KINDS
} ResourceKind;

enum {
    BUILTIN_MESHES = RINGFX_MESH_RING + 1
};

typedef struct Image {
    Cells cells;
    ringfx_texture_desc desc; /* with its size and grid filled in, and without pixels */
    Digest digest;            /* of the pixels */
    Trims trims;              /* none for a host's texture, which can change */
    bool translucent;         /* its pixels have an alpha below 1 */
    bool queued;              /* it is not in the atlas yet */
    bool failed;              /* and the queue has given up on it */
    Buffer staged;            /* the pixels, meanwhile */
} Image;

typedef struct Mesh {
    uint32_t vertices_at, triangles;
    float radius;
    bool has_area, builtin;
    bool has_colors; /* after the shares of the area: four halves for each corner */
    bool shared;
    bool live, refreshed;  /* a live one has an index for each corner in place of colours */
    uint32_t vertex_count; /* that those choose from */
    uint32_t creations;    /* that the host has not released */
    Digest digest;         /* of a shared one's words */
} Mesh;

typedef struct Resource {
    uint32_t users;
    union {
        uint32_t texture; /* the row of its image */
        Image image;
        Mesh mesh;
        GLuint field;
    };
} Resource;

typedef struct Resources {
    const Device *device;
    Pool *pool; /* whose arena holds the meshes */
    Table tables[RESOURCE_KINDS];
    Atlas atlas;
    uint32_t queued_images;
    ringfx_mesh builtins[BUILTIN_MESHES];
    Variants refresh; /* of live meshes */
} Resources;

void ringfx_resources_init(Resources *resources, const Device *device, Pool *pool);
void ringfx_resources_destroy(Resources *resources);

/* The work of the public functions, whose pointers are not NULL. */
ringfx_result ringfx_add_texture(Resources *resources, const ringfx_texture_desc *desc, bool queued,
                                 ringfx_texture *texture);
ringfx_result ringfx_refresh_texture(Resources *resources, ringfx_texture texture);
ringfx_result ringfx_add_mesh(Resources *resources, const ringfx_mesh_desc *desc,
                              ringfx_mesh *mesh);
ringfx_result ringfx_refresh_mesh(Resources *resources, ringfx_mesh mesh,
                                  const ringfx_mesh_vertices *vertices);
ringfx_result ringfx_add_builtin_mesh(Resources *resources, ringfx_builtin_mesh builtin,
                                      ringfx_mesh *mesh);
ringfx_result ringfx_add_field(Resources *resources, const ringfx_field_desc *desc,
                               ringfx_field *field);
ringfx_result ringfx_resource_release(Resources *resources, ResourceKind kind, uint64_t id);

/* Builds the program that ringfx_refresh_mesh needs. */
ringfx_result ringfx_live_meshes_prepare(Resources *resources);

/* Copies an image into the atlas if it is still queued. RINGFX_IN_FLIGHT if the programs for that
 * are not built by the deadline. */
ringfx_result ringfx_image_finish(Resources *resources, Image *image, uint64_t deadline);

/* Frees the pages of the atlas that hold nothing. Images may move. */
ringfx_result ringfx_images_trim(Resources *resources);

/* The table has room. Gives the id. */
uint64_t ringfx_resource_add(Resources *resources, ResourceKind kind, Resource resource);

/* Counts a use. An id of zero gives NO_ROW, which ringfx_resource_drop accepts. */
ringfx_result ringfx_resource_hold(Resources *resources, ResourceKind kind, uint64_t id,
                                   uint32_t *row);
void ringfx_resource_drop(Resources *resources, ResourceKind kind, uint32_t row);

/* Notes the units of the fields, which ringfx_fields_bind then fills. */
void ringfx_fields_claim_units(const Resources *resources, SavedBindings *saved);
void ringfx_fields_bind(const Resources *resources);

static inline Resource *resource_at(const Resources *resources, ResourceKind kind, uint32_t row) {
    return table_item(&resources->tables[kind], row);
}

static inline Image *image_at(const Resources *resources, uint32_t row) {
    return &resource_at(resources, RESOURCE_IMAGE, row)->image;
}

static inline Image *image_of(const Resources *resources, uint32_t texture_row) {
    return image_at(resources, resource_at(resources, RESOURCE_TEXTURE, texture_row)->texture);
}

/* Empty for NO_ROW. */
static inline Mesh mesh_of(const Resources *resources, uint32_t row) {
    return row == NO_ROW ? (Mesh){0} : resource_at(resources, RESOURCE_MESH, row)->mesh;
}

/* As the spawn program takes it. */
static inline uint32_t shape_triangles(Mesh mesh) {
    return mesh.triangles | (mesh.live ? LIVE_MESH : 0);
}

static inline Cells cells_of(const Resources *resources, uint32_t texture_row) {
    return texture_row == NO_ROW ? (Cells){0} : image_of(resources, texture_row)->cells;
}

#endif
