/* One world for each test, and an effect whose spawns the test asks for one by one. */
#ifndef RINGFX_TESTS_POOL_FIXTURE_H
#define RINGFX_TESTS_POOL_FIXTURE_H

#include "support/stage.h"

/* Sums of these are exact in a float. */
#define STEP (1.0F / 64)
#define LONG_LIFE 1000.0F

/* Both a class and the index of its layer. */
enum {
    NORMAL = RINGFX_PRIORITY_NORMAL,
    LOW = RINGFX_PRIORITY_LOW,
    HIGH = RINGFX_PRIORITY_HIGH,
    CRITICAL = RINGFX_PRIORITY_CRITICAL
};

extern const uint32_t best_first[RINGFX_PRIORITY_COUNT];

/* The teardown destroys it. */
extern ringfx_world *world;

void pool_teardown(void);

#define POOL_TEST(name) FIXTURE_TEST(name, 1, gpu_setup, pool_teardown)
#define POOL_LOOP_TEST(name, count) FIXTURE_TEST(name, count, gpu_setup, pool_teardown)

/* A layer for each class, like `model` but for its priority. */
ringfx_effect make_classes(ringfx_layer_desc model);

/* Makes the world, and an emitter of long-lived classes that emits nothing by itself. */
ringfx_emitter start_world(const ringfx_world_desc *desc);

ringfx_emitter add_emitter(ringfx_effect effect);

void ask(ringfx_emitter emitter, uint32_t layer, uint32_t count);

void step(uint32_t steps);

uint32_t living_of(Particles particles, ringfx_emitter emitter);

/* Takes fields of ringfx_spawn_counts. Those left out must be 0, and `requested` is their sum. */
#define ASSERT_COUNTS(actual, ...)                                                                 \
    assert_counts((actual), (ringfx_spawn_counts){__VA_ARGS__}, __FILE__, __LINE__)

void assert_counts(ringfx_spawn_counts actual, ringfx_spawn_counts expected, const char *file,
                   int line);

/* Draws on the bound canvas, on which X and Y run from -1 to 1. */
void draw_from_front(void);

#endif
