/* A camera with Y up. Its depth is reversed and runs from 0 to 1, so one near plane and no far one
 * suit effects of any size. */
#ifndef RINGFX_VIEWING_CAMERA_H
#define RINGFX_VIEWING_CAMERA_H

#include <cglm/cglm.h>

typedef struct Camera {
    vec3 eye, target;
    float fov_degrees; /* from top to bottom */
    float half_height; /* above 0, it is orthographic, and sees as far past its target as before */
} Camera;

/* aspect is width over height. */
void camera_get_matrices(Camera camera, float aspect, mat4 view, mat4 projection);

/* Half of the height that it sees at its target. */
float camera_half_height(Camera camera);

/* Turns it about its target, by radians, stopping short of the poles. */
void camera_orbit(Camera *camera, float yaw, float pitch);

/* Multiplies its distance from the target, and the height that it sees there. */
void camera_zoom(Camera *camera, float factor);

/* Slides it, by fractions of the height that it sees at the target. */
void camera_pan(Camera *camera, float right, float up);

void camera_shift(Camera *camera, vec3 offset);

#endif
