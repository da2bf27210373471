/* Shorthand for the tests of materials, poses and order. */
#ifndef RINGFX_TESTS_STYLE_H
#define RINGFX_TESTS_STYLE_H

#include "draw/studio.h"

#define LIGHT RGBA(1, 1, 1, 0)
#define LASTING .lifetime = {.min = 4}
#define BLENDED(how) .blend = RINGFX_BLEND_##how
#define AT(picture, x, y) (picture).at[y][x]

/* One particle of the first layer in the middle, at this age. */
static inline void show_one(ringfx_emitter emitter, float age) {
    put(emitter, 0, MIDDLE, MIDDLE, FOCUS);
    step(0);
    step(age);
}

/* So many of the first layer, one in each cell of 4 x 4 pixels. */
static inline void show_grid(ringfx_emitter emitter) {
    for (int i = 0; i < 256; i++) {
        const int column = i % 16, row = i / 16;
        put(emitter, 0, 4.0F * (float)column + 2, 4.0F * (float)row + 2, FOCUS);
    }
    step(0);
}

static inline Color in_cell(const Picture *picture, int cell, int x, int y) {
    return picture->at[cell / 16 * 4 + y][cell % 16 * 4 + x];
}

/* White, with an alpha that rises along U from 0 to 1. */
static inline ringfx_texture make_wedge(void) {
    uint32_t texels[256];
    for (uint32_t i = 0; i < 256; i++)
        texels[i] = i << 24 | 0xffffff;
    return make_texture(texels, (ringfx_texture_desc){.width = 256, .height = 1});
}

static inline ringfx_mesh builtin(ringfx_builtin_mesh which) {
    ringfx_mesh mesh = {0};
    ASSERT_OK(ringfx_mesh_get_builtin(studio.world, which, &mesh));
    return mesh;
}

#endif
