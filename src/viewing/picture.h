/* Draws a world over a backdrop in linear light, and tone-maps it. */
#ifndef RINGFX_VIEWING_PICTURE_H
#define RINGFX_VIEWING_PICTURE_H

#include "backdrop.h"
#include "bloom.h"

enum {
    PICTURE_CHANNELS = 3,
    OVERDRAW_TEXT_SIZE = (RINGFX_MAX_EFFECT_LAYERS + 1) * (RINGFX_MAX_NAME + 16)
};

/* Any of it may change from one draw to the next. */
typedef struct PictureSettings {
    Backdrop backdrop;
    const ringfx_lighting *lighting; /* NULL: that of day */
    float exposure;                  /* in stops */
    float bloom;                     /* the share of the light beyond white that spreads */
    bool overdraw;                   /* a heat map in place of colours */
    bool transparent;                /* the display gets a straight alpha; for a black backdrop */
    /* As in ringfx_view. */
    uint32_t view_mask;
    float overdraw_budget;
    bool half_resolution;
} PictureSettings;

typedef struct Picture {
    PictureSettings settings;
    Canvas behind;         /* a copy of the backdrop, for the distort blend */
    Canvas light, display; /* linear floats; sRGB bytes */
    Bloom bloom;
    GLuint backdrop_program, tone_map_program, vertex_array;
} Picture;

/* Destroy it even if this fails. */
bool picture_create(Picture *picture, const PictureSettings *settings, int width, int height);

void picture_destroy(Picture *picture);

bool picture_resize(Picture *picture, int width, int height);

/* Leaves the result in the display canvas. With no world, that is the backdrop alone. */
bool picture_draw(Picture *picture, ringfx_world *world, const Camera *camera);

/* As ringfx_world_warm_up. */
bool picture_warm_up(const Picture *picture, ringfx_world *world);

/* How many screens each layer of the effect covers. It waits for the GPU. */
bool picture_measure_overdraw(const Picture *picture, ringfx_world *world, ringfx_effect effect,
                              const Camera *camera, float screens[RINGFX_MAX_EFFECT_LAYERS]);

/* Writes a line for each layer of the effect, with how many screens it covers, and one for their
 * sum. It waits for the GPU. */
bool picture_describe_overdraw(const Picture *picture, ringfx_world *world, ringfx_effect effect,
                               const Camera *camera, char *text, size_t size);

/* Rows of sRGB bytes with no padding, the bottom one first. The caller frees them. */
uint8_t *picture_read(const Canvas *display, bool with_alpha);

/* Writes a canvas of sRGB bytes as a PNG. */
bool picture_save(const Canvas *display, bool with_alpha, const char *path);

#endif
