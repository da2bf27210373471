/* What follows from a host's view and projection matrices. */
#ifndef RINGFX_PARTICLES_SCENE_CAMERA_H
#define RINGFX_PARTICLES_SCENE_CAMERA_H

#include "core/host.h"
#include "particles/gpu/records.h"

typedef struct Camera {
    mat4 view, inverse_view, projection, inverse_projection;
} Camera;

/* The viewport's size, the depth range and the clip control. */
typedef struct WindowMapping {
    float width, height, near_value, far_value;
    bool zero_to_one, upper_left;
} WindowMapping;

/* RINGFX_INVALID unless both are finite, have inverses and are of their kind. */
ringfx_result ringfx_camera_make(Host *host, const float *view, const float *projection,
                                 Camera *camera);

/* From view space to pixels from the viewport's corner and depth, and back. */
void ringfx_camera_to_window(Camera *camera, const WindowMapping *window, mat4 to_window,
                             mat4 from_window);

/* Fills in all of a View that is geometry. */
void ringfx_camera_describe(Camera *camera, const WindowMapping *window, bool reversed_z,
                            View *view);

#endif
