/* The scene that every subject plays, and what its picture must be. */
#ifndef RINGFX_BENCH_FOUNTAIN_H
#define RINGFX_BENCH_FOUNTAIN_H

#include "harness/subject.h"
#include "subjects/stage.h"

#include <ringfx/effect.h>

#define STEP (1.0F / 60)
#define LIFETIME 1.0F
#define SPREAD_DEGREES 25.0F
#define SLOWEST 4.0F
#define FASTEST 8.0F
#define GRAVITY 9.8F
#define SIZE 0.0225F
#define ADDED_LIGHT 0.0625F  /* of an additive particle */
#define OPACITY 0.25F        /* of a sorted one, which is white */
#define LIGHT_TOLERANCE 0.04 /* of the model, as a share of the light */

typedef enum Sprite {
    SPRITE_SOLID_SQUARE,
    SPRITE_SOFT_DISC, /* ringfx's default */
    SPRITE_SOFT_IMAGE
} Sprite;

/* A zero number is that of the plain fountain. */
typedef struct Look {
    Sprite sprite;
    uint32_t image_side;
    float size, grey, opacity;
} Look;

typedef struct Fountain {
    uint32_t emitters;     /* all at the origin */
    uint32_t particles;    /* alive from each */
    bool sorted;           /* alpha-blended, and not additive */
    ringfx_range lifetime; /* zero: LIFETIME, the only one that the baselines have */
    Look look;             /* of the baselines, only Godot has any but the plain one */
    bool pyramid;          /* for the model alone: launched as Godot does, and not in a cone */
} Fountain;

Look smoke_look(float opacity);

/* With the defaults filled in. */
Look fountain_look(const Fountain *fountain);
ringfx_range fountain_lifetime(const Fountain *fountain);

/* From 0 up to but not including 1. */
float random_unit(uint32_t *state);

void fountain_launch(uint32_t *random, vec3 velocity);

/* How many one emitter bears in a step. *owed carries the fraction. */
uint32_t fountain_births(const Fountain *fountain, float seconds, double *owed);

void fountain_check_alive(const Fountain *fountain, uint32_t alive, Checks *checks);

/* Compares the sum of a picture's red with a model of the fountain. With far_half_black, it was
 * drawn with all beyond EYE_DISTANCE in black, which hides nothing only when the order is right.
 * The tolerance is a share of the expected sum. */
void fountain_check_light(const Fountain *fountain, double light, bool far_half_black,
                          double tolerance, Checks *checks);

/* The same for the stage's picture. A sorted fountain's far half is black there. */
void fountain_check_stage(const Fountain *fountain, const Stage *stage, Checks *checks);

#endif
