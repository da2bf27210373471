/* Seeded effects that combine features. A new feature joins every property by a few lines in
 * recipe.c, under the trait that says how exact it is. */
#ifndef RINGFX_TESTS_PROPERTIES_RECIPE_H
#define RINGFX_TESTS_PROPERTIES_RECIPE_H

#include "effects/picture.h"

#define UNIT 20.0F /* pixels: about the size of a shape, and of a second's travel */
#define MIDDLE (PICTURE_SIDE / 2.0F)

#define PROPERTY_TEST(name, seeds) FIXTURE_TEST(name, seeds, world_setup, world_teardown)

/* What an effect may have, besides what has a closed form and belongs to the emitter. */
typedef enum Trait {
    WORLDLY = 1 << 0, /* gravity, wind, per_distance, axes, and with SMOOTH noise */
    SMOOTH = 1 << 1,  /* forces, curves of motion, damping and orbits */
    BOUNCES = 1 << 2, /* on a floor one UNIT below the emitter, which the test makes */
    FLOCKS = 1 << 3,
    HOOKS = 1 << 4
} Trait;

enum {
    RECIPE_LAYERS = 4, /* two that emit, a child and a grandchild */
    RECIPE_SOURCES = 2
};

typedef struct Ingredients {
    ringfx_burst burst;
    ringfx_force_desc force;
    ringfx_child children[2];
    ringfx_curve_key speed[3], size[3], rate[3], steering[3], pushes[3];
} Ingredients;

/* Its layers point into it. */
typedef struct Recipe {
    ringfx_layer_desc layers[RECIPE_LAYERS];
    Ingredients ingredients[RECIPE_LAYERS];
} Recipe;

void make_recipe(int seed, uint32_t traits, Recipe *recipe);

/* Gives a layer some of the causes of motion that the traits allow. */
void roll_motion(uint64_t *dice, uint32_t traits, ringfx_layer_desc *layer, Ingredients *parts);

uint64_t dice_for(int seed);
float between(uint64_t *dice, float low, float high);
bool one_in(uint64_t *dice, uint32_t sides);

#endif
