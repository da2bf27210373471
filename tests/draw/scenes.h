/* Scenes of several tiles, for holding one way of drawing against another. */
#ifndef RINGFX_TESTS_DRAW_SCENES_H
#define RINGFX_TESTS_DRAW_SCENES_H

#include "studio.h"

enum {
    WIDE = 320,
    HIGH = 200
};

/* Sorted quads and nothing else. */
#define PLAIN_QUADS ((ringfx_tuning){.quads_only = true, .no_slices = true, .no_trimming = true})

/* A canvas of WIDE x HIGH whose depth the view has, over which the studio's 64 units are stretched.
 */
void use_wide_canvas(GLenum color_format);

void use_tuning(ringfx_tuning tuning);

/* A layer's fields: a burst in a box around the point that the camera looks at. */
#define CLOUD(count, width, thickness)                                                             \
    .spawn = ONE_BURST(count), .lifetime = {.min = 100}, .offset = {MIDDLE, MIDDLE, -FOCUS},       \
    .shape = {.type = RINGFX_SHAPE_BOX, .size = {width, width, thickness}}

#define SMOKE(count, width, puff)                                                                  \
    CLOUD(count, width, 20), .blend = RINGFX_BLEND_ALPHA, .size = {.min = (puff)},                 \
                             .color = {{0.9F, 0.1F, 0.2F, 0.6F}, {0.1F, 0.8F, 0.9F, 0.3F}}

/* Under three pixels wide, and soft, so that no rounding of an edge shows. */
#define SPARKS(count) CLOUD(count, 60, 30), .size = {.min = 0.4F}, COLORED(1, 0.6F, 0.2F, 1)

typedef struct Shot {
    float *pixels;
} Shot;

/* Draws on what the canvas holds. The comparison frees both. */
Shot draw_shot(void);
Shot read_shot(void);

typedef struct Difference {
    float worst; /* in any channel; absolute up to a value of 1, and relative above */
    float mean;
    float light; /* of the totals of all channels, as a share */
} Difference;

Difference compare_shots(Shot actual, Shot expected);

#endif
