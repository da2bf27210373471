/* Bakes a layer's curves and gradients: the common ones into its record, and the rest into tables
 * in the arena. */
#ifndef RINGFX_PARTICLES_EFFECTS_CURVES_H
#define RINGFX_PARTICLES_EFFECTS_CURVES_H

#include "particles/gpu/arena.h"
#include "particles/gpu/records.h"

typedef struct Tables {
    uint32_t at; /* 0 if there are none */
    uint32_t starts[TABLES];
} Tables;

/* It adds to the record's options. */
void ringfx_bake_curves(const ringfx_layer_desc *desc, LayerRecord *record);

ringfx_result ringfx_tables_create(ringfx_context *context, Arena *arena,
                                   const ringfx_layer_desc *desc, Tables *tables);
void ringfx_tables_destroy(Arena *arena, Tables *tables);

#endif
