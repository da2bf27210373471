#include "camera.h"

#define NEAR_SHARE 1e-3F /* of the distance to the target */
#define MAX_PITCH 1.55F
#define MIN_DISTANCE 1e-3F
#define MAX_DISTANCE 1e9F

static void get_view(Camera *camera, mat4 view) {
    vec3 forward;
    glm_vec3_sub(camera->target, camera->eye, forward);
    glm_vec3_normalize(forward);
    const bool vertical = hypotf(forward[0], forward[2]) < 1e-4F;
    glm_lookat(camera->eye, camera->target, vertical ? (vec3){0, 0, -1} : GLM_YUP, view);
}

void camera_get_matrices(Camera camera, float aspect, mat4 view, mat4 projection) {
    get_view(&camera, view);
    const float distance = glm_vec3_distance(camera.eye, camera.target);
    glm_mat4_zero(projection);
    if (camera.half_height > 0) {
        projection[1][1] = 1 / camera.half_height;
        projection[2][2] = 0.5F / distance;
        projection[3][2] = projection[3][3] = 1;
    } else {
        projection[1][1] = 1 / tanf(glm_rad(camera.fov_degrees) / 2);
        projection[2][3] = -1;
        projection[3][2] = NEAR_SHARE * distance;
    }
    projection[0][0] = projection[1][1] / aspect;
}

float camera_half_height(Camera camera) {
    return camera.half_height > 0 ? camera.half_height
                                  : tanf(glm_rad(camera.fov_degrees) / 2) *
                                        glm_vec3_distance(camera.eye, camera.target);
}

static void place(Camera *camera, float yaw, float pitch, float factor) {
    vec3 back;
    glm_vec3_sub(camera->eye, camera->target, back);
    yaw += atan2f(back[0], back[2]);
    pitch = glm_clamp(pitch + atan2f(back[1], hypotf(back[0], back[2])), -MAX_PITCH, MAX_PITCH);
    const float distance = glm_clamp(glm_vec3_norm(back) * factor, MIN_DISTANCE, MAX_DISTANCE);
    camera->half_height *= distance / glm_vec3_norm(back);
    glm_vec3_copy(camera->target, camera->eye);
    glm_vec3_muladds((vec3){cosf(pitch) * sinf(yaw), sinf(pitch), cosf(pitch) * cosf(yaw)},
                     distance, camera->eye);
}

void camera_orbit(Camera *camera, float yaw, float pitch) {
    place(camera, yaw, pitch, 1);
}

void camera_zoom(Camera *camera, float factor) {
    place(camera, 0, 0, factor);
}

void camera_pan(Camera *camera, float right, float up) {
    mat4 to_world;
    get_view(camera, to_world);
    glm_inv_tr(to_world);
    const float height = 2 * camera_half_height(*camera);
    vec3 offset;
    glm_mat4_mulv3(to_world, (vec3){right * height, up * height, 0}, 0, offset);
    camera_shift(camera, offset);
}

void camera_shift(Camera *camera, vec3 offset) {
    glm_vec3_add(camera->eye, offset, camera->eye);
    glm_vec3_add(camera->target, offset, camera->target);
}
