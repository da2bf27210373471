/* The entry points for colliders, forces, the wind and the viewer. */
#include "particles/world.h"

ringfx_result ringfx_collider_create(ringfx_world *world, const ringfx_collider_desc *desc,
                                     ringfx_collider *collider) {
    if (!world)
        return RINGFX_INVALID;
    REQUIRE(host_of(world), collider);
    return ringfx_colliders_add(&world->scene, desc, collider);
}

ringfx_result ringfx_collider_set(ringfx_world *world, ringfx_collider collider,
                                  const ringfx_collider_desc *desc) {
    return world ? ringfx_colliders_set(&world->scene, collider, desc) : RINGFX_INVALID;
}

ringfx_result ringfx_collider_release(ringfx_world *world, ringfx_collider collider) {
    return world ? ringfx_colliders_release(&world->scene, collider) : RINGFX_INVALID;
}

ringfx_result ringfx_force_create(ringfx_world *world, const ringfx_force_desc *desc,
                                  ringfx_force *force) {
    return world ? ringfx_forces_add(&world->scene, desc, force) : RINGFX_INVALID;
}

ringfx_result ringfx_force_set(ringfx_world *world, ringfx_force force,
                               const ringfx_force_desc *desc) {
    return world ? ringfx_forces_set(&world->scene, force, desc) : RINGFX_INVALID;
}

ringfx_result ringfx_force_release(ringfx_world *world, ringfx_force force) {
    return world ? ringfx_forces_release(&world->scene, force) : RINGFX_INVALID;
}

static ringfx_result set_vector(ringfx_world *world, const char *name, const float *given,
                                vec3 kept) {
    if (!given)
        return FAIL(host_of(world), RINGFX_INVALID, "%s is NULL", name);
    TRY(check_vector(host_of(world), name, given, 3));
    copy3(given, kept);
    return RINGFX_OK;
}

ringfx_result ringfx_world_set_wind(ringfx_world *world, const float velocity[3]) {
    return world ? set_vector(world, "the wind's velocity", velocity, world->scene.wind)
                 : RINGFX_INVALID;
}

ringfx_result ringfx_world_set_viewer(ringfx_world *world, const float position[3]) {
    if (!world)
        return RINGFX_INVALID;
    TRY(set_vector(world, "the viewer's position", position, world->scene.viewer));
    world->scene.has_viewer = true;
    return RINGFX_OK;
}
