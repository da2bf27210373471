#include "gl/host_texture.h"
#include "particles/camera.h"
#include "particles/world.h"

#include <float.h>

static ringfx_result check_collider(Host *host, const ringfx_collider_desc *desc) {
    REQUIRE(host, desc);
    const ringfx_collider_type type = desc->type;
    if ((uint32_t)type > RINGFX_COLLIDER_DEPTH)
        return FAIL(host, RINGFX_INVALID, "a collider's type, %u, is not a ringfx_collider_type",
                    (uint32_t)type);
    const bool round = type == RINGFX_COLLIDER_SPHERE || type == RINGFX_COLLIDER_CAPSULE;
    TRY(check_vector(host, "a collider's position", desc->position, 3));
    TRY(check_vector(host, "a collider's rotation", desc->rotation, 4));
    TRY(check_vector(host, "a collider's normal", desc->normal, 3));
    TRY(check_value(host, "a collider's radius", desc->radius, round ? FLT_MIN : 0, LARGEST_VALUE));
    TRY(check_value(host, "a collider's length", desc->length, 0, LARGEST_VALUE));
    TRY(ringfx_check_values(host, "a collider's size", desc->size, 3,
                            type == RINGFX_COLLIDER_FIELD ? FLT_MIN : 0, LARGEST_VALUE));
    if (type == RINGFX_COLLIDER_BOX && desc->size[0] + desc->size[1] + desc->size[2] == 0)
        return FAIL(host, RINGFX_INVALID, "a box collider needs a size");
    if (type == RINGFX_COLLIDER_FIELD && !desc->field.id)
        return FAIL(host, RINGFX_INVALID, "a field collider needs a field");
    return RINGFX_OK;
}

static ringfx_result make_depth(ringfx_context *context, const ringfx_depth_collider *desc,
                                DepthSurface *depth) {
    Host *host = &context->host;
    TRY(check_value(host, "depth.thickness", desc->thickness, FLT_MIN, LARGEST_VALUE));
    Camera camera;
    TRY(ringfx_camera_make(host, desc->view, desc->projection, &camera));
    if (!desc->gl_texture)
        return FAIL(host, RINGFX_INVALID, "a depth collider needs depth.gl_texture");
    HostTexture texture;
    if (context->state_queries)
        TRY(ringfx_describe_texture(context, "depth.gl_texture", desc->gl_texture, GL_TEXTURE_2D,
                                    GL_TEXTURE_2D, &texture));
    *depth = (DepthSurface){.texture = desc->gl_texture,
                            .thickness = desc->thickness,
                            .nearer = desc->reversed_z ? 1 : -1};
    const WindowMapping to_texture = {
        .width = 1, .height = 1, .far_value = 1, .zero_to_one = desc->zero_to_one};
    ringfx_camera_to_window(&camera, &to_texture, depth->to_depth, depth->from_depth);
    glm_mat4_mul(depth->to_depth, camera.view, depth->to_depth);
    glm_mat4_mul(camera.inverse_view, depth->from_depth, depth->from_depth);
    return RINGFX_OK;
}

static Collider record_of(const ringfx_collider_desc *desc, uint32_t field_row) {
    Collider record = {.type = desc->type,
                       .rotation = {0, 0, 0, 1},
                       .mask = mask_or_all(desc->mask),
                       .field = field_row};
    if (desc->type == RINGFX_COLLIDER_DEPTH)
        return record;
    copy3(desc->position, record.position);
    ringfx_rotation_or_none(desc->rotation, record.rotation);
    if (desc->type == RINGFX_COLLIDER_PLANE)
        ringfx_direction_or_up(desc->normal, record.extent);
    else if (desc->type == RINGFX_COLLIDER_BOX || desc->type == RINGFX_COLLIDER_FIELD)
        glm_vec3_copy((vec3){desc->size[0] / 2, desc->size[1] / 2, desc->size[2] / 2},
                      record.extent);
    else
        glm_vec3_copy(
            (vec3){desc->radius, desc->type == RINGFX_COLLIDER_CAPSULE ? desc->length / 2 : 0, 0},
            record.extent);
    return record;
}

static void let_go(ringfx_world *world, const Obstacle *obstacle) {
    if (obstacle->record.type == COLLIDER_DEPTH)
        world->surroundings.depth.texture = 0;
    ringfx_resource_drop(world, RESOURCE_FIELD, obstacle->field);
}

/* Makes an obstacle, in place of `old` if that is not NULL. */
static ringfx_result describe(ringfx_world *world, const ringfx_collider_desc *desc,
                              const Obstacle *old, Obstacle *obstacle) {
    Surroundings *surroundings = &world->surroundings;
    TRY(check_collider(host_of(world), desc));
    DepthSurface depth = {0};
    if (desc->type == RINGFX_COLLIDER_DEPTH) {
        if (surroundings->depth.texture && !(old && old->record.type == COLLIDER_DEPTH))
            return FAIL(host_of(world), RINGFX_FULL, "a world can have only one depth collider");
        TRY(ringfx_context_check(world->gpu.context));
        TRY(make_depth(world->gpu.context, &desc->depth, &depth));
    }
    Obstacle made;
    TRY(ringfx_resource_hold(world, RESOURCE_FIELD,
                             desc->type == RINGFX_COLLIDER_FIELD ? desc->field.id : 0,
                             &made.field));
    made.record = record_of(desc, made.field);
    glm_vec3_copy(made.record.position, made.target);
    if (old) {
        if (!desc->teleport && old->record.type == made.record.type)
            copy3(old->record.position, made.record.position);
        let_go(world, old);
    }
    if (depth.texture)
        surroundings->depth = depth;
    *obstacle = made;
    return RINGFX_OK;
}

static ringfx_result find(ringfx_world *world, ringfx_collider collider, uint32_t *row) {
    return world
               ? ringfx_table_find(host_of(world), &world->surroundings.obstacles, collider.id, row)
               : RINGFX_INVALID;
}

ringfx_result ringfx_collider_create(ringfx_world *world, const ringfx_collider_desc *desc,
                                     ringfx_collider *collider) {
    if (!world)
        return RINGFX_INVALID;
    REQUIRE(host_of(world), collider);
    Table *obstacles = &world->surroundings.obstacles;
    TRY(ringfx_table_reserve(host_of(world), obstacles, 1));
    Obstacle obstacle;
    TRY(describe(world, desc, NULL, &obstacle));
    const uint32_t row = ringfx_table_add(obstacles);
    *obstacle_at(&world->surroundings, row) = obstacle;
    collider->id = ringfx_table_id(obstacles, row);
    return RINGFX_OK;
}

ringfx_result ringfx_collider_set(ringfx_world *world, ringfx_collider collider,
                                  const ringfx_collider_desc *desc) {
    uint32_t row;
    TRY(find(world, collider, &row));
    Obstacle *obstacle = obstacle_at(&world->surroundings, row);
    const Obstacle old = *obstacle;
    return describe(world, desc, &old, obstacle);
}

ringfx_result ringfx_collider_release(ringfx_world *world, ringfx_collider collider) {
    uint32_t row;
    TRY(find(world, collider, &row));
    let_go(world, obstacle_at(&world->surroundings, row));
    ringfx_table_remove(&world->surroundings.obstacles, row);
    return RINGFX_OK;
}
