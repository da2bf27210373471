/* What a canvas, standard or shader material asks for. */
#ifndef RINGFX_IMPORT_GODOT_MATERIAL_H
#define RINGFX_IMPORT_GODOT_MATERIAL_H

#include "assets/sheet.h"
#include "godot/system.h"

typedef enum Billboard {
    BILLBOARD_NONE,
    BILLBOARD_FULL,
    BILLBOARD_Y,
    BILLBOARD_PARTICLES
} Billboard;

typedef struct Material {
    Sheet sheet;   /* but for its frames */
    vec4s albedo;  /* linear */
    int billboard; /* in 3D */
    bool keeps_scale, takes_color, takes_alpha;
    bool color_is_srgb;
} Material;

/* Sets the layer's blend, light and fades. */
Material read_material(Layer *layer, Resource resource, bool flat);

/* For where there is none to read: a blended sprite in the particles' colours. */
Material plain_material(Layer *layer);

#endif
