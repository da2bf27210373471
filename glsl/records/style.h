/* The part of a layer's record for the kinds of look that few layers use. */
#ifndef RINGFX_RECORDS_STYLE_H
#define RINGFX_RECORDS_STYLE_H

#include "records/atlas.h"

#define RAMP_KEYS 64
#define STYLE_ROWS (19 + RAMP_KEYS + RAMP_KEYS / 4)

/* Style.images */
#define IMAGE_MASK 0
#define IMAGE_PATTERN 1
#define IMAGE_OF_HOOK 2
#define STYLE_IMAGES 6

/* Style.options. The first three come again, shifted, for the pattern of erosion. */
#define STYLE_WRAPS_U 0x1u
#define STYLE_WRAPS_V 0x2u
#define STYLE_RANDOM_OFFSET 0x4u
#define STYLE_PATTERN_SHIFT 3u
#define STYLE_ONE_SIDED 0x40u
#define STYLE_BY_ALPHA 0x80u /* shifted by an image's index: its value is its alpha */
#define STYLE_PIXELATED 0x200u

#define FRONT_NEAREST 0u
#define FRONT_OLDEST 1u
#define FRONT_NEWEST 2u
#define AGE_RANKS 1024u /* of depth, that a layer in order of age is spread over */

/* Style.apart: the draw that it has to itself. Each layer with a pixel hook has one of the rest. */
#define APART_NOT 0u
#define APART_DISTORT 1u
#define APART_FIRST_HOOK 2u

struct Style {
    Cells images[STYLE_IMAGES];
    float hue_min, hue_span;  /* radians, as are all angles */
    float slowest, per_speed; /* of by_speed */
    vec3 sizes;
    uint options;
    vec3 tilt_min;
    float bias;
    vec3 tilt_span;
    uint ranks_ahead; /* that earlier layers of its effect take, in order of age */
    vec3 tilt_rate_min;
    uint front;
    vec3 tilt_rate_span;
    uint apart;
    vec2 pivot, flip;
    vec4 uv, pattern_uv; /* tiles, and scroll */
    vec4 edge_min, edge_span;
    float erosion_softness, edge_width, grazing_fade, distortion;
    uint triangles;   /* of its mesh */
    uint mesh_colors; /* where they are, from the mesh's vertices; 0 if it has none */
    float brightest;  /* of its ramp and its edge */
    uint ramp_keys;
    /* color_by_brightness. A fragment shader cannot read the arena. */
    vec4 ramp_times[RAMP_KEYS / 4], ramp_colors[RAMP_KEYS];
};

#endif
