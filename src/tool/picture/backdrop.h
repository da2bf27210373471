/* What a picture has before any particle is drawn: a colour or a lit scene, and the ground's depth.
 */
#ifndef RINGFX_TOOL_BACKDROP_H
#define RINGFX_TOOL_BACKDROP_H

#include "camera.h"
#include "system/options.h"

#include <headless.h>
#include <ringfx/ringfx.h>

typedef enum BackdropKind {
    BACKDROP_PLAIN,
    BACKDROP_SCENE,
    BACKDROP_SPECKLED /* grey, so that what only darkens or shifts it shows as a change */
} BackdropKind;

typedef struct Backdrop {
    BackdropKind kind;
    vec3 color; /* of a plain one */
    bool has_ground;
    /* The scene's frame: a point of the ground, a turn about Y, and a length. */
    vec3 origin;
    float yaw, unit;
    float lift; /* from the origin to the effect, in those lengths */
} Backdrop;

/* It lights the scene and the particles alike. */
extern const ringfx_lighting daylight;

Backdrop backdrop_from_options(const Options *options);

/* Sizes the scene to what this camera shows, and stands its props behind the target. */
void backdrop_place(Backdrop *backdrop, Camera camera);

/* For the program of backdrop.frag. */
void backdrop_set_uniforms(Backdrop backdrop, GLuint program, Camera camera, float aspect);

#endif
