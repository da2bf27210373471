#include "particles/world.h"

enum {
    MAX_TEXTURES = 65536
};

void ringfx_resources_init(Resources *resources) {
    Table *tables = resources->tables;
    ringfx_table_init(&tables[RESOURCE_TEXTURE], "texture", sizeof(Resource), MAX_TEXTURES);
    ringfx_table_init_bounded(&tables[RESOURCE_MESH], "mesh", sizeof(Resource), RINGFX_MAX_MESHES);
    ringfx_table_init_bounded(&tables[RESOURCE_FIELD], "field", sizeof(Resource),
                              RINGFX_MAX_FIELDS);
}

void ringfx_resources_destroy(ringfx_context *context, Resources *resources) {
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

ringfx_result ringfx_resource_hold(ringfx_world *world, ResourceKind kind, uint64_t id,
                                   uint32_t *row) {
    uint32_t found = NO_ROW;
    if (id) {
        TRY(ringfx_table_find(host_of(world), &world->resources.tables[kind], id, &found));
        resource_at(&world->resources, kind, found)->users++;
    }
    *row = found;
    return RINGFX_OK;
}

void ringfx_resource_drop(ringfx_world *world, ResourceKind kind, uint32_t row) {
    if (row == NO_ROW)
        return;
    Resources *resources = &world->resources;
    Resource *resource = resource_at(resources, kind, row);
    if (--resource->users > 0)
        return;
    if (kind == RESOURCE_TEXTURE)
        ringfx_regions_give_back(&resources->atlas.regions, resource->texture.cells.first);
    if (kind == RESOURCE_MESH)
        ringfx_regions_give_back(&world->gpu.pool.arena_regions, resource->mesh.vertices_at);
    ringfx_table_remove(&resources->tables[kind], row);
}

static ringfx_result release(ringfx_world *world, ResourceKind kind, uint64_t id) {
    if (!world)
        return RINGFX_INVALID;
    Table *table = &world->resources.tables[kind];
    uint32_t row;
    TRY(ringfx_table_find(host_of(world), table, id, &row));
    if (kind == RESOURCE_MESH && resource_at(&world->resources, kind, row)->mesh.builtin)
        return FAIL(host_of(world), RINGFX_INVALID,
                    "a built-in mesh belongs to the world, and cannot be released");
    ringfx_table_unname(table, row);
    ringfx_resource_drop(world, kind, row);
    return RINGFX_OK;
}

ringfx_result ringfx_texture_release(ringfx_world *world, ringfx_texture texture) {
    return release(world, RESOURCE_TEXTURE, texture.id);
}

ringfx_result ringfx_mesh_release(ringfx_world *world, ringfx_mesh mesh) {
    return release(world, RESOURCE_MESH, mesh.id);
}

ringfx_result ringfx_field_release(ringfx_world *world, ringfx_field field) {
    return release(world, RESOURCE_FIELD, field.id);
}
