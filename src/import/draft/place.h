/* Carries a layer from its source's axes, units and clock into the effect's. */
#ifndef RINGFX_IMPORT_PLACE_H
#define RINGFX_IMPORT_PLACE_H

#include "draft/draft.h"

/* What the transform's scale applies to, besides the shape. */
enum {
    SCALES_SPEED = 1,  /* at birth */
    SCALES_FORCES = 2, /* and all other motion, but for gravity */
    SCALES_ALL = 3
};

/* The transform may mirror. It leaves gravity and the look alone. */
void place(Layer *layer, mat4s transform, uint32_t scaled);

/* Multiplies every length. */
void enlarge(Layer *layer, float factor);

/* Makes it play that many times as fast. */
void retime(Layer *layer, float speed);

/* The mean of the lengths of its axes, of those that have any. */
float mean_scale(mat4s transform);

#endif
