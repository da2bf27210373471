#include "core/check.h"
#include "gl/host_texture.h"
#include "particles/scene/camera.h"
#include "particles/scene/scene.h"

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

static ColliderRecord record_of(const ringfx_collider_desc *desc, uint32_t field_row) {
    ColliderRecord record = {.type = desc->type,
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

static void let_go(Scene *scene, const Collider *collider) {
    if (collider->record.type == COLLIDER_DEPTH)
        scene->depth.texture = 0;
    ringfx_resource_drop(scene->resources, RESOURCE_FIELD, collider->field);
}

/* Makes a collider, in place of `old` if that is not NULL. */
static ringfx_result describe(Scene *scene, const ringfx_collider_desc *desc, const Collider *old,
                              Collider *collider) {
    TRY(check_collider(&scene_context(scene)->host, desc));
    DepthSurface depth = {0};
    if (desc->type == RINGFX_COLLIDER_DEPTH) {
        if (scene->depth.texture && !(old && old->record.type == COLLIDER_DEPTH))
            return FAIL(&scene_context(scene)->host, RINGFX_FULL,
                        "a world can have only one depth collider");
        TRY(ringfx_context_check(scene_context(scene)));
        TRY(make_depth(scene_context(scene), &desc->depth, &depth));
    }
    Collider made;
    TRY(ringfx_resource_hold(scene->resources, RESOURCE_FIELD,
                             desc->type == RINGFX_COLLIDER_FIELD ? desc->field.id : 0,
                             &made.field));
    made.record = record_of(desc, made.field);
    glm_vec3_copy(made.record.position, made.target);
    if (old) {
        if (!desc->teleport && old->record.type == made.record.type)
            copy3(old->record.position, made.record.position);
        let_go(scene, old);
    }
    if (depth.texture)
        scene->depth = depth;
    *collider = made;
    return RINGFX_OK;
}

static ringfx_result find(Scene *scene, ringfx_collider collider, uint32_t *row) {
    return ringfx_table_find(&scene_context(scene)->host, &scene->colliders, collider.id, row);
}

ringfx_result ringfx_colliders_add(Scene *scene, const ringfx_collider_desc *desc,
                                   ringfx_collider *collider) {
    Table *colliders = &scene->colliders;
    TRY(ringfx_table_reserve(&scene_context(scene)->host, colliders, 1));
    Collider made;
    TRY(describe(scene, desc, NULL, &made));
    const uint32_t row = ringfx_table_add(colliders);
    *collider_at(scene, row) = made;
    collider->id = ringfx_table_id(colliders, row);
    return RINGFX_OK;
}

ringfx_result ringfx_colliders_set(Scene *scene, ringfx_collider collider,
                                   const ringfx_collider_desc *desc) {
    uint32_t row;
    TRY(find(scene, collider, &row));
    Collider *current = collider_at(scene, row);
    const Collider old = *current;
    return describe(scene, desc, &old, current);
}

ringfx_result ringfx_colliders_release(Scene *scene, ringfx_collider collider) {
    uint32_t row;
    TRY(find(scene, collider, &row));
    let_go(scene, collider_at(scene, row));
    ringfx_table_remove(&scene->colliders, row);
    return RINGFX_OK;
}
