#include "particles/assets/resources.h"

enum {
    MAX_TEXTURES = 65536
};

void ringfx_resources_init(Resources *resources, const Device *device, Pool *pool) {
    resources->device = device;
    resources->pool = pool;
    Table *tables = resources->tables;
    ringfx_table_init(&tables[RESOURCE_TEXTURE], "texture", sizeof(Resource), MAX_TEXTURES);
    ringfx_table_init(&tables[RESOURCE_IMAGE], "texture", sizeof(Resource), MAX_TEXTURES);
    ringfx_table_init_bounded(&tables[RESOURCE_MESH], "mesh", sizeof(Resource), RINGFX_MAX_MESHES);
    ringfx_table_init_bounded(&tables[RESOURCE_FIELD], "field", sizeof(Resource),
                              RINGFX_MAX_FIELDS);
}

void ringfx_resources_destroy(Resources *resources) {
    ringfx_context *context = resources->device->context;
    EACH_ROW (row, &resources->tables[RESOURCE_IMAGE])
        ringfx_buffer_destroy(context, &image_at(resources, row)->staged);
    for (size_t kind = 0; kind < RESOURCE_KINDS; kind++)
        ringfx_table_destroy(&context->host, &resources->tables[kind]);
    ringfx_atlas_destroy(context, &resources->atlas);
}

uint64_t ringfx_resource_add(Resources *resources, ResourceKind kind, Resource resource) {
    const uint32_t row = ringfx_table_add(&resources->tables[kind]);
    resource.users = 1;
    *resource_at(resources, kind, row) = resource;
    return ringfx_table_id(&resources->tables[kind], row);
}

ringfx_result ringfx_resource_hold(Resources *resources, ResourceKind kind, uint64_t id,
                                   uint32_t *row) {
    uint32_t found = NO_ROW;
    if (id) {
        TRY(ringfx_table_find(&resources->device->context->host, &resources->tables[kind], id,
                              &found));
        resource_at(resources, kind, found)->users++;
    }
    *row = found;
    return RINGFX_OK;
}

void ringfx_resource_drop(Resources *resources, ResourceKind kind, uint32_t row) {
    if (row == NO_ROW)
        return;
    Resource *resource = resource_at(resources, kind, row);
    if (--resource->users > 0)
        return;
    if (kind == RESOURCE_TEXTURE)
        ringfx_resource_drop(resources, RESOURCE_IMAGE, resource->texture);
    if (kind == RESOURCE_IMAGE) {
        ringfx_regions_give_back(&resources->atlas.regions, resource->image.cells.first);
        ringfx_buffer_destroy(resources->device->context, &resource->image.staged);
        resources->queued_images -= resource->image.queued;
    }
    if (kind == RESOURCE_MESH)
        ringfx_regions_give_back(&resources->pool->arena.regions, resource->mesh.vertices_at);
    ringfx_table_remove(&resources->tables[kind], row);
}

ringfx_result ringfx_resource_release(Resources *resources, ResourceKind kind, uint64_t id) {
    Table *table = &resources->tables[kind];
    uint32_t row;
    TRY(ringfx_table_find(&resources->device->context->host, table, id, &row));
    Mesh *mesh = kind == RESOURCE_MESH ? &resource_at(resources, kind, row)->mesh : NULL;
    if (mesh && mesh->builtin)
        return FAIL(&resources->device->context->host, RINGFX_INVALID,
                    "a built-in mesh belongs to the world, and cannot be released");
    if (!mesh || --mesh->creations == 0)
        ringfx_table_unname(table, row);
    const uint32_t images = resources->tables[RESOURCE_IMAGE].count;
    ringfx_resource_drop(resources, kind, row);
    if (resources->tables[RESOURCE_IMAGE].count < images)
        ringfx_atlas_retreat(resources->device->context, &resources->atlas);
    return RINGFX_OK;
}
