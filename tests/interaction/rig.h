/* A small world with one emitter, whose particles the test places itself. */
#ifndef RINGFX_TESTS_RIG_H
#define RINGFX_TESTS_RIG_H

#include "support/stage.h"

#include <math.h>
#include <stdlib.h>

#define GRAVITY 10.0F
#define LONG_LIFE 1000.0F
#define VECTOR(...) ((const float[3]){__VA_ARGS__})

#define ASSERT_VECTOR(actual, expected, tolerance)                                                 \
    assert_vector((actual), (expected), (tolerance), __FILE__, __LINE__)

void assert_vector(const float actual[3], const float expected[3], float tolerance,
                   const char *file, int line);

float length_of(const float vector[3]);

float roll_between(uint64_t *dice, float low, float high);

typedef struct Rig {
    ringfx_world *world; /* the test destroys it */
    ringfx_effect effect;
    ringfx_emitter emitter;
} Rig;

/* With a NULL description, a world of 1,024 particles. */
Rig make_rig(const ringfx_world_desc *desc, const ringfx_layer_desc *layers, uint32_t count);

/* Replaces the living with newborns of the first layer. It takes two updates. */
void place_particles(const Rig *rig, const ringfx_explicit_particle *particles, uint32_t count);
void place_particle(const Rig *rig, const float position[3], const float velocity[3]);

/* There must be exactly one. */
ringfx_particle only_particle(const Rig *rig);

uint32_t count_in_layer(const Rig *rig, uint32_t layer);

ringfx_collider add_collider(const Rig *rig, const ringfx_collider_desc *desc);

/* Wait for the GPU, as a host would not, and return how many came. */
uint32_t await_events(const Rig *rig, ringfx_event *events, uint32_t capacity);
uint32_t await_debug(const Rig *rig, ringfx_debug_value *values, uint32_t capacity);

/* A 3D texture of a function, over a cube around the origin. It ends with the GL context. */
ringfx_field make_field(const Rig *rig, float width,
                        void (*function)(const float position[3], float value[3]));

/* Draws a square of 4 units, seen from +Z, and gives the colour at its centre. Every pixel must be
 * finite. */
void draw_centre(const Rig *rig, float color[3]);

#endif
