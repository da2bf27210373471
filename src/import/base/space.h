/* Vectors and transforms, by value. */
#ifndef RINGFX_IMPORT_SPACE_H
#define RINGFX_IMPORT_SPACE_H

#include <cglm/struct/affine.h>
#include <cglm/struct/mat4.h>
#include <cglm/struct/vec3.h>
#include <cglm/struct/vec4.h>

#include <string.h>

static inline vec3s xyz(float x, float y, float z) {
    return (vec3s){{x, y, z}};
}

static inline vec4s splat(float value) {
    return (vec4s){{value, value, value, value}};
}

static inline vec3s vector_of(const float numbers[3]) {
    return xyz(numbers[0], numbers[1], numbers[2]);
}

static inline void store(vec3s vector, float numbers[3]) {
    memcpy(numbers, vector.raw, sizeof vector.raw);
}

static inline bool is_nothing(vec3s vector) {
    return !(glms_vec3_norm2(vector) > 1e-20F);
}

static inline vec3s unit_or(vec3s vector, vec3s fallback) {
    return is_nothing(vector) ? fallback : glms_vec3_divs(vector, glms_vec3_norm(vector));
}

static inline vec3s axis_of(mat4s transform, int axis) {
    return glms_vec3(transform.col[axis]);
}

static inline vec3s turn(mat4s transform, vec3s vector) {
    return glms_mat4_mulv3(transform, vector, 0);
}

static inline mat4s frame_of(vec3s x, vec3s y, vec3s z, vec3s origin) {
    return (mat4s){
        .col = {glms_vec4(x, 0), glms_vec4(y, 0), glms_vec4(z, 0), glms_vec4(origin, 1)}};
}

/* About Z, then X, then Y. */
static inline mat4s euler_turn(vec3s degrees) {
    const mat4s y = glms_rotate_y(glms_mat4_identity(), glm_rad(degrees.y));
    return glms_rotate_z(glms_rotate_x(y, glm_rad(degrees.x)), glm_rad(degrees.z));
}

/* The rotation that has its Y, and its X as nearly as can be. Any mirroring is left to Z. */
static inline mat4s rotation_in(mat4s transform) {
    const vec3s x = axis_of(transform, 0), z = axis_of(transform, 2);
    const vec3s up = unit_or(axis_of(transform, 1), unit_or(glms_vec3_cross(z, x), xyz(0, 1, 0)));
    const vec3s any = glms_vec3_cross(up, fabsf(up.z) < 0.9F ? xyz(0, 0, 1) : xyz(1, 0, 0));
    const vec3s across = glms_vec3_cross(up, glms_vec3_cross(x, up));
    const vec3s right = unit_or(across, unit_or(glms_vec3_cross(up, z), glms_vec3_normalize(any)));
    return frame_of(right, up, glms_vec3_cross(right, up), xyz(0, 0, 0));
}

/* The lengths of its axes. */
static inline vec3s scales_in(mat4s transform) {
    return glms_decompose_scalev(transform);
}

#endif
