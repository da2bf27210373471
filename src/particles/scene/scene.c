#include "particles/scene/scene.h"

void ringfx_scene_init(Scene *scene, Resources *resources) {
    scene->resources = resources;
    ringfx_table_init(&scene->colliders, "collider", sizeof(Collider), RINGFX_MAX_COLLIDERS);
    ringfx_table_init(&scene->forces, "force", sizeof(Force), RINGFX_MAX_FORCES);
}

void ringfx_scene_destroy(Scene *scene) {
    Host *host = &scene_context(scene)->host;
    ringfx_table_destroy(host, &scene->colliders);
    ringfx_table_destroy(host, &scene->forces);
}

void ringfx_scene_shift(Scene *scene, const float origin[3]) {
    EACH_ROW (row, &scene->colliders) {
        Collider *collider = collider_at(scene, row);
        if (collider->record.type != COLLIDER_DEPTH) {
            shift_point(collider->record.position, origin);
            shift_point(collider->target, origin);
        }
    }
    EACH_ROW (row, &scene->forces)
        shift_point(force_at(scene, row)->record.position, origin);
    shift_point(scene->viewer, origin);
    for (size_t i = 0; i < 3; i++)
        scene->origin[i] += origin[i];

    DepthSurface *depth = &scene->depth;
    mat4 to_new;
    glm_translate(depth->to_depth, (vec3){origin[0], origin[1], origin[2]});
    glm_translate_make(to_new, (vec3){-origin[0], -origin[1], -origin[2]});
    glm_mat4_mul(to_new, depth->from_depth, depth->from_depth);
}

static ColliderRecord step_collider(Collider *collider, float share) {
    ColliderRecord *record = &collider->record;
    vec3 next;
    glm_vec3_copy(collider->target, next);
    if (share < 1)
        glm_vec3_lerp(record->position, collider->target, share, next);
    glm_vec3_sub(next, record->position, record->travel);
    glm_vec3_copy(next, record->position);
    return *record;
}

void ringfx_scene_step(Scene *scene, float dt, float share, Step *step, SceneRecord *record) {
    DepthSurface *depth = &scene->depth;
    *record = (SceneRecord){0};
    step->depth_thickness = depth->thickness;
    step->depth_nearer = depth->nearer;
    glm_mat4_copy(depth->to_depth, step->to_depth);
    glm_mat4_copy(depth->from_depth, step->from_depth);
    EACH_ROW (row, &scene->colliders) {
        Collider *collider = collider_at(scene, row);
        if (collider->record.type == COLLIDER_DEPTH)
            step->depth_mask = depth->texture ? collider->record.mask : 0;
        else
            record->colliders[step->collider_count++] = step_collider(collider, share);
    }
    EACH_ROW (row, &scene->forces) {
        Force *force = force_at(scene, row);
        force->record.share = force->remaining < dt ? (float)(force->remaining / dt) : 1;
        force->remaining -= dt;
        step->force_masks |= force->record.mask;
        record->forces[step->force_count++] = force->record;
    }
}

void ringfx_scene_remove_force(Scene *scene, uint32_t row) {
    ringfx_resource_drop(scene->resources, RESOURCE_FIELD, force_at(scene, row)->field);
    ringfx_table_remove(&scene->forces, row);
}

void ringfx_scene_retire(Scene *scene) {
    EACH_ROW (row, &scene->forces)
        if (force_at(scene, row)->remaining <= 0)
            ringfx_scene_remove_force(scene, row);
}
