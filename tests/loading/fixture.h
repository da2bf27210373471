/* A world, a small canvas, and the sixteen effects that 0.1 came with. */
#ifndef RINGFX_TESTS_LOADING_FIXTURE_H
#define RINGFX_TESTS_LOADING_FIXTURE_H

#include "support/stage.h"

enum {
    SIDE = 32,
    SIXTEEN = 16
};

#define MIB (UINT64_C(1) << 20)

/* The teardown destroys them. */
extern ringfx_world *world;
extern Canvas canvas;

void loading_setup(void);
void loading_teardown(void);

#define LOADING_TEST(name) FIXTURE_TEST(name, 1, loading_setup, loading_teardown)

/* Replaces the fixture's world, which holds 65,536 particles. */
void use_world(ringfx_world_desc desc);

extern const char *const sixteen[SIXTEEN];

/* Valid until the next call. */
const char *path_of(const char *name);

ringfx_effect load(const char *name);

/* So thinly that all sixteen fit the pool. */
ringfx_emitter play_thinly(ringfx_effect effect);

/* X and Y run from -1 to 1 over the canvas. */
ringfx_view front_view(void);

void frame(void);

/* Clears and draws, and gives one channel of the middle pixel. */
float middle_after_draw(int channel);

uint64_t gpu_bytes(void);

/* A square image of one colour, as a word with red in the low byte. Free its pixels. */
ringfx_texture_desc flat_image(uint32_t side, uint32_t color);

/* A layer with one long-lived particle that covers the canvas. */
ringfx_layer_desc cover(ringfx_texture texture);

#endif
