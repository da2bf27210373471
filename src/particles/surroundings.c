#include "particles/world.h"

void ringfx_surroundings_init(Surroundings *surroundings) {
    ringfx_table_init(&surroundings->obstacles, "collider", sizeof(Obstacle), RINGFX_MAX_COLLIDERS);
    ringfx_table_init(&surroundings->volumes, "force", sizeof(Volume), RINGFX_MAX_FORCES);
}

void ringfx_surroundings_destroy(Host *host, Surroundings *surroundings) {
    ringfx_table_destroy(host, &surroundings->obstacles);
    ringfx_table_destroy(host, &surroundings->volumes);
}

void ringfx_surroundings_shift(Surroundings *surroundings, const float origin[3]) {
    EACH_ROW (row, &surroundings->obstacles) {
        Obstacle *obstacle = obstacle_at(surroundings, row);
        if (obstacle->record.type != COLLIDER_DEPTH) {
            shift_point(obstacle->record.position, origin);
            shift_point(obstacle->target, origin);
        }
    }
    EACH_ROW (row, &surroundings->volumes)
        shift_point(volume_at(surroundings, row)->record.position, origin);
    shift_point(surroundings->viewer, origin);
    for (size_t i = 0; i < 3; i++)
        surroundings->origin[i] += origin[i];

    DepthSurface *depth = &surroundings->depth;
    mat4 to_new;
    glm_translate(depth->to_depth, (vec3){origin[0], origin[1], origin[2]});
    glm_translate_make(to_new, (vec3){-origin[0], -origin[1], -origin[2]});
    glm_mat4_mul(to_new, depth->from_depth, depth->from_depth);
}

static Collider step_obstacle(Obstacle *obstacle, float share) {
    Collider *record = &obstacle->record;
    vec3 next;
    glm_vec3_copy(obstacle->target, next);
    if (share < 1)
        glm_vec3_lerp(record->position, obstacle->target, share, next);
    glm_vec3_sub(next, record->position, record->travel);
    glm_vec3_copy(next, record->position);
    return *record;
}

void ringfx_surroundings_step(ringfx_world *world, float dt, float share, Step *step,
                              Scene *scene) {
    Surroundings *surroundings = &world->surroundings;
    DepthSurface *depth = &surroundings->depth;
    *scene = (Scene){0};
    step->depth_thickness = depth->thickness;
    step->depth_nearer = depth->nearer;
    glm_mat4_copy(depth->to_depth, step->to_depth);
    glm_mat4_copy(depth->from_depth, step->from_depth);
    EACH_ROW (row, &surroundings->obstacles)
        scene->colliders[step->collider_count++] =
            step_obstacle(obstacle_at(surroundings, row), share);
    EACH_ROW (row, &surroundings->volumes) {
        Volume *volume = volume_at(surroundings, row);
        volume->record.share = volume->remaining < dt ? (float)(volume->remaining / dt) : 1;
        volume->remaining -= dt;
        scene->forces[step->force_count++] = volume->record;
    }
}

void ringfx_surroundings_retire(ringfx_world *world) {
    EACH_ROW (row, &world->surroundings.volumes)
        if (volume_at(&world->surroundings, row)->remaining <= 0)
            ringfx_volume_remove(world, row);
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
    return world ? set_vector(world, "the wind's velocity", velocity, world->surroundings.wind)
                 : RINGFX_INVALID;
}

ringfx_result ringfx_world_set_viewer(ringfx_world *world, const float position[3]) {
    if (!world)
        return RINGFX_INVALID;
    TRY(set_vector(world, "the viewer's position", position, world->surroundings.viewer));
    world->surroundings.has_viewer = true;
    return RINGFX_OK;
}
