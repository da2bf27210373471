/* What a material asks for, by the names that Unity's own shaders give their properties. */
#ifndef RINGFX_IMPORT_UNITY_MATERIAL_H
#define RINGFX_IMPORT_UNITY_MATERIAL_H

#include "assets/image.h"
#include "unity/system.h"

typedef struct Material {
    const Image *image;
    vec4s tint; /* linear */
    ringfx_blend blend;
    ringfx_sprite sprite; /* without an image */
    float cutoff, softness, tiles[2];
    bool lit, one_sided, pixelated;
} Material;

Material unity_material(const System *system, const Value *reference);

#endif
