/* Draws a world on black in linear light, over the depth of the ground, and tone-maps it. */
#ifndef RINGFX_TOOL_PICTURE_H
#define RINGFX_TOOL_PICTURE_H

#include "camera.h"
#include "system/options.h"

#include <headless.h>
#include <ringfx/ringfx.h>

enum {
    PICTURE_CHANNELS = 3
};

typedef struct Picture {
    const Options *options; /* for --ground and --exposure */
    Canvas light, display;  /* linear floats; sRGB bytes */
    GLuint ground_program, tone_map_program, vertex_array;
} Picture;

/* Destroy it even if this fails. */
bool picture_create(Picture *picture, const Options *options, int width, int height);

void picture_destroy(Picture *picture);

bool picture_resize(Picture *picture, int width, int height);

/* Leaves the result in the display canvas. */
bool picture_draw(Picture *picture, ringfx_world *world, const Camera *camera);

/* Rows of sRGB bytes with no padding, the bottom one first. The caller frees them. */
uint8_t *picture_read(const Picture *picture);

/* Writes what was last drawn as a PNG. */
bool picture_save(const Picture *picture, const char *path);

#endif
