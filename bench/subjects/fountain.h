/* The scene that every subject plays, and what its picture must be. */
#ifndef RINGFX_BENCH_FOUNTAIN_H
#define RINGFX_BENCH_FOUNTAIN_H

#include "harness/subject.h"
#include "headless.h"

#include <cglm/cglm.h>
#include <ringfx/effect.h>

enum {
    PICTURE_WIDTH = 1280,
    PICTURE_HEIGHT = 720
};

#define STEP (1.0F / 60)
#define EYE_HEIGHT 2.5F
#define EYE_DISTANCE 7.0F
#define FOV_DEGREES 60.0F
#define LIFETIME 1.0F
#define SPREAD_DEGREES 25.0F
#define SLOWEST 4.0F
#define FASTEST 8.0F
#define GRAVITY 9.8F
#define SIZE 0.0225F
#define ADDED_LIGHT 0.0625F /* of an additive particle */
#define OPACITY 0.25F       /* of a sorted one, which is white */

typedef struct Fountain {
    uint32_t emitters;     /* all at the origin */
    uint32_t particles;    /* alive from each */
    bool sorted;           /* alpha-blended, and not additive */
    ringfx_range lifetime; /* zero: LIFETIME, the only one that the baselines have */
} Fountain;

/* A half-float target with depth, and the camera. */
typedef struct Stage {
    Canvas canvas;
    mat4 view, projection;
} Stage;

void stage_create(Stage *stage);

/* Binds and clears the target, as every whole frame does first. */
void stage_clear(const Stage *stage);

ringfx_range fountain_lifetime(const Fountain *fountain);

/* From 0 up to but not including 1. */
float random_unit(uint32_t *state);

void fountain_launch(uint32_t *random, vec3 velocity);

/* How many one emitter bears in a step. *owed carries the fraction. */
uint32_t fountain_births(const Fountain *fountain, float seconds, double *owed);

void fountain_check_alive(const Fountain *fountain, uint32_t alive, Checks *checks);

/* Compares the sum of the red in RGBA pixels with a model of the fountain. A sorted fountain is
 * drawn for this with all beyond EYE_DISTANCE in black, which hides nothing only when the order is
 * right. The tolerance is a share of the expected sum. */
void fountain_check_pixels(const Fountain *fountain, const float *pixels, double tolerance,
                           Checks *checks);

/* The same for the stage's picture. */
void fountain_check_stage(const Fountain *fountain, const Stage *stage, Checks *checks);

#endif
