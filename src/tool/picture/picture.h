/* Draws a world over a backdrop in linear light, and tone-maps it. */
#ifndef RINGFX_TOOL_PICTURE_H
#define RINGFX_TOOL_PICTURE_H

#include "backdrop.h"

enum {
    PICTURE_CHANNELS = 3,
    OVERDRAW_TEXT_SIZE = (RINGFX_MAX_EFFECT_LAYERS + 1) * (RINGFX_MAX_NAME + 16)
};

typedef struct Picture {
    const Options *options; /* for those of the picture */
    bool shows_overdraw;
    Backdrop backdrop;
    Canvas behind;         /* a copy of the backdrop, for the distort blend */
    Canvas light, display; /* linear floats; sRGB bytes */
    GLuint backdrop_program, tone_map_program, vertex_array;
} Picture;

/* Destroy it even if this fails. */
bool picture_create(Picture *picture, const Options *options, int width, int height);

void picture_destroy(Picture *picture);

bool picture_resize(Picture *picture, int width, int height);

/* Leaves the result in the display canvas. With no world, that is the backdrop alone. */
bool picture_draw(Picture *picture, ringfx_world *world, const Camera *camera);

/* Writes a line for each layer of the effect, with how many screens it covers, and one for their
 * sum. It waits for the GPU. */
bool picture_describe_overdraw(const Picture *picture, ringfx_world *world, ringfx_effect effect,
                               const Camera *camera, char *text, size_t size);

/* Rows of sRGB bytes with no padding, the bottom one first. The caller frees them. */
uint8_t *picture_read(const Canvas *display);

/* Writes a canvas of sRGB bytes as a PNG. */
bool picture_save(const Canvas *display, const char *path);

#endif
