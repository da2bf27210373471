/* The entry points of <ringfx/emitter.h> that give one emitter values of its own. */
#include "particles/emitters/parameters.h"
#include "particles/world.h"

ringfx_result ringfx_emitter_set_size(ringfx_world *world, ringfx_emitter emitter,
                                      float multiplier) {
    Emitter *found;
    TRY(find_emitter(world, emitter, &found));
    TRY(check_value(host_of(world), "multiplier", multiplier, 0, LARGEST_VALUE));
    found->size = multiplier;
    found->changed = found->restyled = true;
    return RINGFX_OK;
}

ringfx_result ringfx_emitter_set_tint(ringfx_world *world, ringfx_emitter emitter,
                                      const float tint[4]) {
    Emitter *found;
    TRY(find_emitter(world, emitter, &found));
    REQUIRE(host_of(world), tint);
    TRY(ringfx_check_values(host_of(world), "tint", tint, 4, 0, LARGEST_VALUE));
    copy4(tint, found->tint);
    found->changed = found->restyled = true;
    return RINGFX_OK;
}

ringfx_result ringfx_emitter_set_opacity(ringfx_world *world, ringfx_emitter emitter,
                                         float opacity) {
    Emitter *found;
    TRY(find_emitter(world, emitter, &found));
    TRY(check_value(host_of(world), "opacity", opacity, 0, 1));
    found->opacity = opacity;
    found->changed = found->restyled = true;
    return RINGFX_OK;
}

ringfx_result ringfx_emitter_set_layer_muted(ringfx_world *world, ringfx_emitter emitter,
                                             uint32_t layer, bool muted) {
    Emitter *found;
    TRY(find_emitter(world, emitter, &found));
    TRY(check_layer_index(host_of(world), effect_of(world, found), layer));
    found->muted_layers ^= (uint64_t)(has_layer(found->muted_layers, layer) != muted) << layer;
    found->changed = found->restyled = true;
    return RINGFX_OK;
}

ringfx_result ringfx_emitter_set_parameter(ringfx_world *world, ringfx_emitter emitter,
                                           const char *name, const float value[4]) {
    Emitter *found;
    TRY(find_emitter(world, emitter, &found));
    REQUIRE(host_of(world), name);
    if (value)
        TRY(check_vector(host_of(world), "value", value, 4));
    TRY(ringfx_check_parameter(host_of(world), effect_of(world, found), name));
    ringfx_parameters_set(&world->emitters.values, found, effect_of(world, found), name, value);
    found->changed = found->restyled = true;
    return RINGFX_OK;
}

ringfx_result ringfx_emitter_set_end(ringfx_world *world, ringfx_emitter emitter,
                                     const float position[3]) {
    Emitter *found;
    TRY(find_emitter(world, emitter, &found));
    if (position) {
        TRY(check_vector(host_of(world), "position", position, 3));
        copy3(position, found->end_target);
    }
    found->end_jumps |= !found->has_end;
    found->has_end = position != NULL;
    return RINGFX_OK;
}

ringfx_result ringfx_emitter_set_mesh(ringfx_world *world, ringfx_emitter emitter,
                                      ringfx_mesh mesh) {
    Emitter *found;
    TRY(find_emitter(world, emitter, &found));
    uint32_t row;
    TRY(ringfx_resource_hold(&world->resources, RESOURCE_MESH, mesh.id, &row));
    if (row != NO_ROW && !mesh_of(&world->resources, row).has_area) {
        ringfx_resource_drop(&world->resources, RESOURCE_MESH, row);
        return FAIL(host_of(world), RINGFX_INVALID, "the mesh has no area to emit from");
    }
    ringfx_resource_drop(&world->resources, RESOURCE_MESH, found->mesh);
    found->mesh = row;
    found->changed = true;
    return RINGFX_OK;
}

ringfx_result ringfx_emitter_set_user(ringfx_world *world, ringfx_emitter emitter, uint64_t user) {
    Emitter *found;
    TRY(find_emitter(world, emitter, &found));
    found->user = user;
    found->changed = true;
    return RINGFX_OK;
}

ringfx_result ringfx_emitter_get_user(const ringfx_world *world, ringfx_emitter emitter,
                                      uint64_t *user) {
    Emitter *found;
    TRY(find_emitter(world, emitter, &found));
    REQUIRE(host_of(world), user);
    *user = found->user;
    return RINGFX_OK;
}
