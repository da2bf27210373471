/* The entry points of <ringfx/resource.h>. */
#include "particles/world.h"

static ringfx_result add_texture(ringfx_world *world, const ringfx_texture_desc *desc, bool queued,
                                 ringfx_texture *texture) {
    if (!world)
        return RINGFX_INVALID;
    REQUIRE(host_of(world), desc);
    REQUIRE(host_of(world), texture);
    return ringfx_add_texture(&world->resources, desc, queued, texture);
}

ringfx_result ringfx_texture_create(ringfx_world *world, const ringfx_texture_desc *desc,
                                    ringfx_texture *texture) {
    return add_texture(world, desc, false, texture);
}

ringfx_result ringfx_texture_queue(ringfx_world *world, const ringfx_texture_desc *desc,
                                   ringfx_texture *texture) {
    return add_texture(world, desc, true, texture);
}

ringfx_result ringfx_texture_refresh(ringfx_world *world, ringfx_texture texture) {
    return world ? ringfx_refresh_texture(&world->resources, texture) : RINGFX_INVALID;
}

ringfx_result ringfx_texture_release(ringfx_world *world, ringfx_texture texture) {
    return world ? ringfx_resource_release(&world->resources, RESOURCE_TEXTURE, texture.id)
                 : RINGFX_INVALID;
}

ringfx_result ringfx_mesh_create(ringfx_world *world, const ringfx_mesh_desc *desc,
                                 ringfx_mesh *mesh) {
    if (!world)
        return RINGFX_INVALID;
    REQUIRE(host_of(world), desc);
    REQUIRE(host_of(world), mesh);
    return ringfx_add_mesh(&world->resources, desc, mesh);
}

ringfx_result ringfx_mesh_get_builtin(ringfx_world *world, ringfx_builtin_mesh builtin,
                                      ringfx_mesh *mesh) {
    if (!world)
        return RINGFX_INVALID;
    REQUIRE(host_of(world), mesh);
    return ringfx_add_builtin_mesh(&world->resources, builtin, mesh);
}

ringfx_result ringfx_mesh_refresh(ringfx_world *world, ringfx_mesh mesh,
                                  const ringfx_mesh_vertices *vertices) {
    if (!world)
        return RINGFX_INVALID;
    REQUIRE(host_of(world), vertices);
    return ringfx_refresh_mesh(&world->resources, mesh, vertices);
}

ringfx_result ringfx_mesh_release(ringfx_world *world, ringfx_mesh mesh) {
    return world ? ringfx_resource_release(&world->resources, RESOURCE_MESH, mesh.id)
                 : RINGFX_INVALID;
}

ringfx_result ringfx_field_create(ringfx_world *world, const ringfx_field_desc *desc,
                                  ringfx_field *field) {
    if (!world)
        return RINGFX_INVALID;
    REQUIRE(host_of(world), desc);
    REQUIRE(host_of(world), field);
    return ringfx_add_field(&world->resources, desc, field);
}

ringfx_result ringfx_field_release(ringfx_world *world, ringfx_field field) {
    return world ? ringfx_resource_release(&world->resources, RESOURCE_FIELD, field.id)
                 : RINGFX_INVALID;
}
