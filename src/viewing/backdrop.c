#include "backdrop.h"

enum {
    KIND,
    HAS_GROUND,
    PLAIN_COLOR,
    EYE,
    UNIT,
    LIFT,
    TO_SUN,
    SUN_COLOR,
    AMBIENT,
    CAMERA_AXES,
    PROJECTION = CAMERA_AXES + 3,
    TO_WORLD = PROJECTION + 4,
    GRID = TO_WORLD + 4,
    GRID_CELL,
    SHOWS_GROUND
};

/* Warm sun from the upper left of the default camera, and a cool sky. */
const ringfx_lighting day_lighting = {
    .ambient = {0.22F, 0.25F, 0.31F},
    .sun_direction = {0.48F, -0.72F, -0.5F},
    .sun_color = {0.95F, 0.87F, 0.74F},
};

void backdrop_place(Backdrop *backdrop, Camera camera) {
    vec3 back;
    glm_vec3_sub(camera.eye, camera.target, back);
    backdrop->origin[0] = camera.target[0];
    backdrop->origin[2] = camera.target[2];
    backdrop->yaw = atan2f(back[0], back[2]);
    backdrop->unit = camera_half_height(camera);
    backdrop->lift = fmaxf(camera.target[1] - backdrop->origin[1], 0) / backdrop->unit;
}

float backdrop_grid_cell(Camera camera) {
    return powf(10, floorf(log10f(camera_half_height(camera) * 1.5F)));
}

void backdrop_set_uniforms(Backdrop backdrop, GLuint program, Camera camera, float aspect,
                           const ringfx_lighting *lighting) {
    mat4 view, projection, turn;
    camera_get_matrices(camera, aspect, view, projection);
    glm_rotate_make(turn, -backdrop.yaw, GLM_YUP);
    vec3 eye, to_sun;
    glm_vec3_sub(camera.eye, backdrop.origin, eye);
    glm_mat4_mulv3(turn, eye, 0, eye);
    glm_vec3_divs(eye, backdrop.unit, eye);
    const float *sun = lighting->sun_direction;
    glm_mat4_mulv3(turn, (vec3){-sun[0], -sun[1], -sun[2]}, 0, to_sun);
    mat3 axes;
    for (int axis = 0; axis < 3; axis++)
        glm_mat4_mulv3(turn, (vec3){view[0][axis], view[1][axis], view[2][axis]}, 0, axes[axis]);

    glProgramUniform1i(program, KIND, (GLint)backdrop.kind);
    glProgramUniform1i(program, HAS_GROUND, backdrop.has_ground);
    glProgramUniform3fv(program, PLAIN_COLOR, 1, backdrop.color);
    glProgramUniform3fv(program, EYE, 1, eye);
    glProgramUniform1f(program, UNIT, backdrop.unit);
    glProgramUniform1f(program, LIFT, backdrop.lift);
    glProgramUniform3fv(program, TO_SUN, 1, to_sun);
    glProgramUniform3fv(program, SUN_COLOR, 1, lighting->sun_color);
    glProgramUniform3fv(program, AMBIENT, 1, lighting->ambient);
    glProgramUniformMatrix3fv(program, CAMERA_AXES, 1, GL_FALSE, axes[0]);
    glProgramUniformMatrix4fv(program, PROJECTION, 1, GL_FALSE, projection[0]);

    mat4 to_world;
    glm_translate_make(to_world, backdrop.origin);
    glm_rotate_y(to_world, backdrop.yaw, to_world);
    glm_scale_uni(to_world, backdrop.unit);
    glProgramUniformMatrix4fv(program, TO_WORLD, 1, GL_FALSE, to_world[0]);
    glProgramUniform1i(program, GRID, (GLint)backdrop.grid);
    glProgramUniform1f(program, GRID_CELL, backdrop_grid_cell(camera));
    glProgramUniform1i(program, SHOWS_GROUND, backdrop.shows_ground);
}
