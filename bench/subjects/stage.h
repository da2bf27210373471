/* Where subjects draw: a half-float target with depth, and a camera. */
#ifndef RINGFX_BENCH_STAGE_H
#define RINGFX_BENCH_STAGE_H

#include "harness/picture.h"
#include "headless.h"

#include <cglm/cglm.h>
#include <ringfx/view.h>

#define EYE_HEIGHT 2.5F
#define EYE_DISTANCE 7.0F
#define FOV_DEGREES 60.0F

typedef struct StageDesc {
    int samples; /* a pixel; 0: not multisampled */
    bool town;   /* ground and houses, seen from a roof, in place of the fountain's empty view */
} StageDesc;

typedef struct Stage {
    StageDesc desc;
    Canvas canvas;
    mat4 view, projection;
    GLuint town_program, vertex_array;
} Stage;

void stage_create(const StageDesc *desc, Stage *stage);
void stage_destroy(Stage *stage);

/* What every whole frame does first: binds and clears the target, and draws any town. */
void stage_clear(const Stage *stage);

/* With the target's depth, and with light for the layers that are lit. */
ringfx_view stage_view(const Stage *stage);

/* RGBA, bottom row first, with the samples of a pixel averaged. The caller frees it. */
float *stage_read(const Stage *stage);

/* The sum of the red in such pixels, and in the target as it is now. */
double light_of(const float *pixels);
double stage_light(const Stage *stage);

/* How many pixels a unit covers at a depth of 1. */
float focal_length(void);

#endif
