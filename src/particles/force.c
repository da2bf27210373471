#include "particles/effect_check.h"
#include "particles/world.h"

Force ringfx_force_record(const ringfx_force_desc *desc, uint32_t field_row) {
    Force record = {.type = desc->type,
                    .strength = desc->strength,
                    .pull = desc->pull,
                    .radius = desc->radius,
                    .duration = desc->duration,
                    .field = field_row,
                    .mask = mask_or_all(desc->mask),
                    .share = 1};
    copy3(desc->position, record.position);
    if (desc->type == RINGFX_FORCE_FIELD)
        copy3(desc->size, record.direction);
    else
        ringfx_direction_or_up(desc->direction, record.direction);
    return record;
}

static ringfx_result make_volume(ringfx_world *world, const ringfx_force_desc *desc,
                                 Volume *volume) {
    TRY(ringfx_resource_hold(world, RESOURCE_FIELD, desc->field.id, &volume->field));
    volume->record = ringfx_force_record(desc, volume->field);
    volume->remaining = desc->duration > 0 ? desc->duration : INFINITY;
    return RINGFX_OK;
}

void ringfx_volume_remove(ringfx_world *world, uint32_t row) {
    ringfx_resource_drop(world, RESOURCE_FIELD, volume_at(&world->surroundings, row)->field);
    ringfx_table_remove(&world->surroundings.volumes, row);
}

static ringfx_result find(ringfx_world *world, ringfx_force force, uint32_t *row) {
    return world ? ringfx_table_find(host_of(world), &world->surroundings.volumes, force.id, row)
                 : RINGFX_INVALID;
}

ringfx_result ringfx_force_create(ringfx_world *world, const ringfx_force_desc *desc,
                                  ringfx_force *force) {
    if (!world)
        return RINGFX_INVALID;
    Host *host = host_of(world);
    Table *volumes = &world->surroundings.volumes;
    TRY(ringfx_check_force(host, desc));
    if (!force && desc->duration == 0)
        return FAIL(host, RINGFX_INVALID,
                    "force is NULL, so nothing could ever release it; that needs a duration");
    TRY(ringfx_table_reserve(host, volumes, 1));
    Volume volume;
    TRY(make_volume(world, desc, &volume));
    const uint32_t row = ringfx_table_add(volumes);
    *volume_at(&world->surroundings, row) = volume;
    if (force)
        force->id = ringfx_table_id(volumes, row);
    return RINGFX_OK;
}

ringfx_result ringfx_force_set(ringfx_world *world, ringfx_force force,
                               const ringfx_force_desc *desc) {
    uint32_t row;
    TRY(find(world, force, &row));
    TRY(ringfx_check_force(host_of(world), desc));
    Volume volume;
    TRY(make_volume(world, desc, &volume));
    ringfx_resource_drop(world, RESOURCE_FIELD, volume_at(&world->surroundings, row)->field);
    *volume_at(&world->surroundings, row) = volume;
    return RINGFX_OK;
}

ringfx_result ringfx_force_release(ringfx_world *world, ringfx_force force) {
    uint32_t row;
    TRY(find(world, force, &row));
    ringfx_volume_remove(world, row);
    return RINGFX_OK;
}
