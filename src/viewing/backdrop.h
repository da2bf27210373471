/* What a picture has before any particle is drawn: a colour or a lit scene, and the ground's depth.
 */
#ifndef RINGFX_VIEWING_BACKDROP_H
#define RINGFX_VIEWING_BACKDROP_H

#include "camera.h"

#include <headless.h>
#include <ringfx/ringfx.h>

typedef enum BackdropKind {
    BACKDROP_PLAIN,
    BACKDROP_SCENE,
    BACKDROP_SPECKLED /* grey, so that what only darkens or shifts it shows as a change */
} BackdropKind;

typedef enum Grid {
    GRID_NONE,
    GRID_LEVEL,  /* in XZ */
    GRID_UPRIGHT /* in XY */
} Grid;

typedef struct Backdrop {
    BackdropKind kind;
    vec3 color; /* of a plain one */
    bool has_ground;
    bool shows_ground; /* as a dim floor, where there is no scene */
    Grid grid;         /* through the world's origin, with lines at powers of ten */
    /* The scene's frame: a point of the ground, a turn about Y, and a length. */
    vec3 origin;
    float yaw, unit;
    float lift; /* from the origin to the effect, in those lengths */
} Backdrop;

/* The light of a picture that is given no other. */
extern const ringfx_lighting day_lighting;

/* Sizes the scene to what this camera shows, and stands its props behind the target. */
void backdrop_place(Backdrop *backdrop, Camera camera);

/* From one line of the grid to the next, in the world's units. */
float backdrop_grid_cell(Camera camera);

/* For the program of backdrop.frag. */
void backdrop_set_uniforms(Backdrop backdrop, GLuint program, Camera camera, float aspect,
                           const ringfx_lighting *lighting);

#endif
