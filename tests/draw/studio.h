/* The fixture of the drawing tests: a world, a float canvas with depth, and a camera at
 * (MIDDLE, MIDDLE, 0) that looks down -Z. Its lens is orthographic, with X and Y in pixels; the
 * perspective lens gives the same picture of what lies at the depth FOCUS. */
#ifndef RINGFX_TESTS_STUDIO_H
#define RINGFX_TESTS_STUDIO_H

#include "picture.h"
#include "support/stage.h"

#include <cglm/cglm.h>

#define MIDDLE 32.0F
#define FOCUS 32.0F
#define NEAR_PLANE 1.0F
#define FAR_PLANE 100.0F

enum {
    LENS_PERSPECTIVE = 1,
    LENS_REVERSED_Z = 2,
    LENS_ZERO_TO_ONE = 4,
    LENS_UPPER_LEFT = 8,
    LENSES = 16 /* every combination is below this */
};

typedef struct Studio {
    ringfx_world *world;
    Canvas canvas;
    mat4 eye, projection;
    ringfx_view view; /* it points at the two matrices */
    Color background;
} Studio;

extern Studio studio;

void studio_setup(void);
void studio_teardown(void);

#define DRAW_TEST(name) FIXTURE_TEST(name, 1, studio_setup, studio_teardown)
#define DRAW_LOOP_TEST(name, count) FIXTURE_TEST(name, count, studio_setup, studio_teardown)

/* These replace what the fixture made. A capacity of 0 is 1,024. */
void use_world(ringfx_world_desc desc);
void use_canvas(CanvasDesc desc);

/* Four samples a pixel. take_picture resolves them. */
void use_multisampling(void);

/* Sets the projection, the view's flags and GL's clip control. Pictures and walls keep their first
 * row at the bottom of the scene. */
void use_lens(int lens);

/* Plays a new effect on an emitter at the origin, with its layers given in place. */
#define PLAY(...)                                                                                  \
    play(studio.world, (ringfx_layer_desc[]){__VA_ARGS__},                                         \
         COUNT(((ringfx_layer_desc[]){__VA_ARGS__})))

/* Fields of a layer. */
#define SQUARES(width) .sprite = RINGFX_SPRITE_SQUARE, .size = {.min = width}
#define COLORED(r, g, b, a) .color = {.min = {r, g, b, a}}
#define KEYS(type, ...)                                                                            \
    { (type[]){__VA_ARGS__}, COUNT(((type[]){__VA_ARGS__})) }
#define CURVE(...) KEYS(ringfx_curve_key, __VA_ARGS__)
#define GRADIENT(...) KEYS(ringfx_gradient_key, __VA_ARGS__)

/* The particle is there, at age 0, after the next step. */
void put(ringfx_emitter emitter, uint32_t layer, float x, float y, float depth);
void put_moving(ringfx_emitter emitter, uint32_t layer, ringfx_explicit_particle particle);

#define PUT_MOVING(emitter, layer, ...)                                                            \
    put_moving(emitter, layer, (ringfx_explicit_particle){__VA_ARGS__})

void step(float dt);

/* From RGBA8 words with red in the low byte, top row first. */
ringfx_texture make_texture(const uint32_t *texels, ringfx_texture_desc desc);

/* To the background colour and the far plane. */
void clear(void);

/* Gives a rectangle of pixels the depth of a surface that far from the camera. */
void build_wall(int x, int y, int width, int height, float depth);

void draw(void);
Picture take_picture(void);

/* Clears, draws and takes the picture. */
Picture shoot(void);

/* Draws, and returns how many triangles that sent to GL. */
uint32_t count_triangles(void);

/* Draws, and gives how many fragments passed the depth test. */
uint32_t count_fragments(void);

#define ASSERT_CANVAS(expected, tolerance)                                                         \
    do {                                                                                           \
        const Picture canvas_picture = take_picture();                                             \
        ASSERT_PICTURE(&canvas_picture, expected, tolerance);                                      \
    } while (0)

#define ASSERT_SHOT(expected, tolerance)                                                           \
    do {                                                                                           \
        const Picture shot_picture = shoot();                                                      \
        ASSERT_PICTURE(&shot_picture, expected, tolerance);                                        \
    } while (0)

/* A seeded sequence. */
float random_between(uint64_t *state, float low, float high);

#endif
