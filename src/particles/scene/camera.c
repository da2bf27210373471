#include "particles/scene/camera.h"

#include "core/check.h"

#include <float.h>

static ringfx_result load_matrix(Host *host, const char *name, const float *given, mat4 matrix,
                                 mat4 inverse) {
    if (!given)
        return FAIL(host, RINGFX_INVALID, "the %s matrix is NULL", name);
    TRY(ringfx_check_values(host, name, given, 16, -FLT_MAX, FLT_MAX));
    memcpy(matrix, given, sizeof(mat4));
    glm_mat4_inv(matrix, inverse);
    for (size_t i = 0; i < 16; i++)
        if (!isfinite(inverse[i / 4][i % 4]))
            return FAIL(host, RINGFX_INVALID, "the %s matrix has no inverse", name);
    return RINGFX_OK;
}

/* A host that inverts its camera's transform leaves some rounding in the last row. */
static bool is_view(mat4 matrix) {
    const float slack = 1e-4F;
    return glm_vec4_distance((vec4){matrix[0][3], matrix[1][3], matrix[2][3], matrix[3][3]},
                             (vec4){0, 0, 0, 1}) < slack;
}

/* W is either constant or in proportion to Z. A transposed perspective matrix is too, but has its
 * factor of 1 on the wrong side of the diagonal. */
static bool is_projection(mat4 matrix) {
    if (matrix[0][3] != 0 || matrix[1][3] != 0)
        return false;
    if (matrix[2][3] == 0)
        return true;
    return matrix[3][3] == 0 && (fabsf(matrix[2][3]) == 1 || fabsf(matrix[3][2]) != 1);
}

static ringfx_result refuse(Host *host, const char *name, const char *kind, mat4 matrix) {
    return FAIL(host, RINGFX_INVALID,
                "the %s matrix is not %s: its last row is %g, %g, %g, %g. Give the view and the "
                "projection apart, each in its own field and column-major",
                name, kind, matrix[0][3], matrix[1][3], matrix[2][3], matrix[3][3]);
}

ringfx_result ringfx_camera_make(Host *host, const float *view, const float *projection,
                                 Camera *camera) {
    TRY(load_matrix(host, "view", view, camera->view, camera->inverse_view));
    TRY(load_matrix(host, "projection", projection, camera->projection,
                    camera->inverse_projection));
    if (!is_view(camera->view))
        return refuse(host, "view", "affine", camera->view);
    if (!is_projection(camera->projection))
        return refuse(host, "projection", "perspective or orthographic", camera->projection);
    return RINGFX_OK;
}

void ringfx_camera_to_window(Camera *camera, const WindowMapping *window, mat4 to_window,
                             mat4 from_window) {
    const float depths = window->far_value != window->near_value
                             ? window->far_value - window->near_value
                             : FLT_EPSILON;
    const vec3 scale = {window->width / 2, window->height / (window->upper_left ? -2.0F : 2.0F),
                        window->zero_to_one ? depths : depths / 2};
    const vec3 offset = {window->width / 2, window->height / 2,
                         window->near_value + (window->zero_to_one ? 0 : depths / 2)};
    mat4 from_clip = GLM_MAT4_IDENTITY_INIT;
    mat4 to_clip = GLM_MAT4_IDENTITY_INIT;
    for (size_t i = 0; i < 3; i++) {
        from_clip[i][i] = scale[i];
        from_clip[3][i] = offset[i];
        to_clip[i][i] = 1 / scale[i];
        to_clip[3][i] = -offset[i] / scale[i];
    }
    glm_mat4_mul(from_clip, camera->projection, to_window);
    glm_mat4_mul(camera->inverse_projection, to_clip, from_window);
}

/* An infinite projection lacks one plane, which then passes everything. */
static void find_planes(mat4 projection, bool zero_to_one, vec4 planes[6]) {
    for (size_t plane = 0; plane < 6; plane++) {
        const float w = zero_to_one && plane == 4 ? 0 : 1;
        const float side = plane % 2 ? -1 : 1;
        for (size_t i = 0; i < 4; i++)
            planes[plane][i] = w * projection[i][3] + side * projection[i][plane / 2];
        const float length = glm_vec3_norm(planes[plane]);
        if (length > 1e-12F)
            glm_vec4_divs(planes[plane], length, planes[plane]);
        else
            glm_vec4_copy((vec4){0, 0, 0, 1}, planes[plane]);
    }
}

void ringfx_camera_describe(Camera *camera, const WindowMapping *window, bool reversed_z,
                            View *view) {
    vec4 *projection = camera->projection;
    glm_mat4_copy(camera->view, view->from_world);
    glm_mat4_copy(projection, view->projection);
    ringfx_camera_to_window(camera, window, view->to_window, view->from_window);
    find_planes(projection, window->zero_to_one, view->planes);

    const bool perspective = projection[2][3] != 0;
    view->perspective = perspective ? 1 : 0;
    view->nearer = reversed_z ? 1 : -1;
    /* A depth range from 1 to 0 turns the window's depth against that of clip space. */
    const float clip_nearer = window->far_value < window->near_value ? -view->nearer : view->nearer;
    view->nearest_z = window->zero_to_one ? fmaxf(clip_nearer, 0) : clip_nearer;
    view->forward = copysignf(1, perspective ? projection[2][3] : projection[2][2] * -clip_nearer);
    /* A 2D host's Y may grow downwards, and its sprites must not turn over. */
    view->right = perspective ? 1 : copysignf(1, projection[0][0]);
    view->up = perspective ? 1 : copysignf(1, projection[1][1]);
    view->window_up = window->upper_left ? -1 : 1;
    view->pixels_per_unit = hypotf(projection[0][1], projection[1][1]) * window->height / 2;
    view->scale = glm_vec3_norm(camera->view[0]);
}
