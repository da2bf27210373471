/* The fixture of the tests of effects and emitters: one world, and ways to look at its particles.
 */
#ifndef RINGFX_TESTS_EFFECTS_FIXTURE_H
#define RINGFX_TESTS_EFFECTS_FIXTURE_H

#include "support/stage.h"

#include <math.h>

#define PI 3.14159265358979323846
#define FOREVER 1000 /* a lifetime that outlasts any test */

/* A rotation that takes +X to +Y, and +Y to -X. */
#define QUARTER_TURN_ABOUT_Z                                                                       \
    { 0, 0, 0.70710678F, 0.70710678F }

extern ringfx_world *world;

void world_setup(void);
void world_teardown(void);

#define WORLD_TEST(name) FIXTURE_TEST(name, 1, world_setup, world_teardown)

/* Replaces the world. A capacity of zero is the fixture's. */
void remake_world(ringfx_world_desc desc);

void step(float dt);

ringfx_emitter play_effect(ringfx_effect effect);

void move_to(ringfx_emitter emitter, float x, float y, float z);

ringfx_emitter_state state_of(ringfx_emitter emitter);

uint32_t alive(void);

/* These are in order of layer and seed, and the fixture frees them. */
Particles living(void);
Particles of_layer(Particles particles, uint32_t layer);
Particles of_emitter(Particles particles, ringfx_emitter emitter);

/* A copy, likewise freed. */
Particles oldest_first(Particles particles);

/* There must be exactly one. */
ringfx_particle only(Particles particles);

double dot(const float a[3], const float b[3]);
double length_of(const float vector[3]);
double distance_between(const float a[3], const float b[3]);

/* Bit for bit, but for their emitters. There must be some. */
#define ASSERT_SAME(a, b) assert_same((a), (b), __FILE__, __LINE__)
void assert_same(Particles a, Particles b, const char *file, int line);

#define ASSERT_NEAR(value, expected, tolerance)                                                    \
    ck_assert_double_eq_tol((double)(value), (double)(expected), (tolerance))

#define ASSERT_VECTOR(vector, x, y, z, tolerance)                                                  \
    assert_vector((vector), (const double[]){(x), (y), (z)}, (tolerance), __FILE__, __LINE__)
void assert_vector(const float vector[3], const double expected[3], double tolerance,
                   const char *file, int line);

enum {
    TALLY_CELLS = 64
};

/* Counts points of the unit line, square or cube in equal cells. */
typedef struct Tally {
    const char *name;
    int dimensions;
    uint32_t cells[TALLY_CELLS], total;
} Tally;

/* A point outside fails the test. Coordinates past the tally's dimensions are not read. */
void tally_add(Tally *tally, double u, double v, double w);

/* Pearson's test, which uniform points fail about once in 50,000 times. */
void assert_uniform(const Tally *tally);

/* The angle of (x, y) as a share of a turn. */
double turn_of(double x, double y);

#endif
