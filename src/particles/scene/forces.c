#include "particles/describe/defaults.h"
#include "particles/describe/effect_check.h"
#include "particles/scene/scene.h"

ForceRecord ringfx_force_record(const ringfx_force_desc *desc, uint32_t field_row) {
    ForceRecord record = {.type = desc->type,
                          .strength = desc->strength,
                          .pull = desc->pull,
                          .radius = desc->radius,
                          .duration = desc->duration,
                          .field = field_row,
                          .mask = desc->mask,
                          .share = 1};
    copy3(desc->position, record.position);
    if (desc->type == RINGFX_FORCE_FIELD)
        copy3(desc->size, record.direction);
    else
        ringfx_direction_or_up(desc->direction, record.direction);
    return record;
}

static ringfx_result make_force(Scene *scene, const ringfx_force_desc *desc, Force *force) {
    ringfx_force_desc complete = *desc;
    ringfx_apply_defaults(ringfx_force_properties(), &complete);
    TRY(ringfx_resource_hold(scene->resources, RESOURCE_FIELD, desc->field.id, &force->field));
    force->record = ringfx_force_record(&complete, force->field);
    force->remaining = desc->duration > 0 ? desc->duration : INFINITY;
    return RINGFX_OK;
}

static ringfx_result find(Scene *scene, ringfx_force force, uint32_t *row) {
    return ringfx_table_find(&scene_context(scene)->host, &scene->forces, force.id, row);
}

ringfx_result ringfx_forces_add(Scene *scene, const ringfx_force_desc *desc, ringfx_force *force) {
    Host *host = &scene_context(scene)->host;
    Table *forces = &scene->forces;
    TRY(ringfx_check_force(host, desc));
    if (!force && desc->duration == 0)
        return FAIL(host, RINGFX_INVALID,
                    "force is NULL, so nothing could ever release it; that needs a duration");
    TRY(ringfx_table_reserve(host, forces, 1));
    Force made;
    TRY(make_force(scene, desc, &made));
    const uint32_t row = ringfx_table_add(forces);
    *force_at(scene, row) = made;
    if (force)
        force->id = ringfx_table_id(forces, row);
    return RINGFX_OK;
}

ringfx_result ringfx_forces_set(Scene *scene, ringfx_force force, const ringfx_force_desc *desc) {
    uint32_t row;
    TRY(find(scene, force, &row));
    TRY(ringfx_check_force(&scene_context(scene)->host, desc));
    Force made;
    TRY(make_force(scene, desc, &made));
    ringfx_resource_drop(scene->resources, RESOURCE_FIELD, force_at(scene, row)->field);
    *force_at(scene, row) = made;
    return RINGFX_OK;
}

ringfx_result ringfx_forces_release(Scene *scene, ringfx_force force) {
    uint32_t row;
    TRY(find(scene, force, &row));
    ringfx_scene_remove_force(scene, row);
    return RINGFX_OK;
}

bool ringfx_forces_contain(const Scene *scene, ringfx_force force) {
    return ringfx_table_row(&scene->forces, force.id) != NO_ROW;
}
