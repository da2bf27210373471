/* A row of the table of layers. */
#ifndef RINGFX_RECORDS_LAYER_H
#define RINGFX_RECORDS_LAYER_H

#include "records/atlas.h"
#include "records/steering.h"
#include "records/style.h"
#include "records/tables.h"

#define CURVE_STEPS 128
#define KNOT_ROWS (CURVE_STEPS / 2)
#define LAYER_FORCE_ROWS 4
#define CHILD_RULE_ROWS 4
#define PARAMETER_ROWS 8

/* LayerRecord.options */
#define OPTION_SURFACE 0x1u
#define OPTION_KILL 0x2u
#define OPTION_COLLISION_EVENTS 0x4u
#define OPTION_DEATH_EVENTS 0x8u
#define OPTION_BLEND_FRAMES 0x10u
#define OPTION_RANDOM_START 0x20u
#define OPTION_HALF 0x40u
#define OPTION_HALF_IF_ASKED 0x80u /* by the view */
#define OPTION_LIFE_KNOTS 0x100u
#define OPTION_STRAND_KNOTS 0x200u
#define OPTION_CARRIED_TRAIL 0x400u
#define OPTION_ENDS 0x800u /* with its emitter */
#define OPTION_BEAM 0x1000u
#define OPTION_BLADE 0x2000u
#define OPTION_DRIVEN_SPEED 0x4000u
#define OPTION_DRIVEN_LIFETIME 0x8000u
#define OPTION_TAKES_OVER 0x10000u /* its particles are born as others die */

/* The values of the public enums. src/particles/gpu/records.c asserts that they agree. */
#define SHAPE_POINT 0u
#define SHAPE_LINE 1u
#define SHAPE_SPHERE 2u
#define SHAPE_HEMISPHERE 3u
#define SHAPE_BOX 4u
#define SHAPE_DISC 5u
#define SHAPE_RING 6u
#define SHAPE_CONE 7u
#define SHAPE_MESH 8u
#define SHAPE_CYLINDER 9u
#define SHAPE_TORUS 10u
#define BLEND_ADDITIVE 0u
#define BLEND_ALPHA 1u
#define BLEND_PREMULTIPLIED 2u
#define BLEND_OPAQUE 3u
#define BLEND_CUTOUT 4u
#define BLEND_MULTIPLY 5u
#define BLEND_DISTORT 6u
#define SPRITE_DISC 0u
#define SPRITE_SQUARE 1u
#define SPRITE_SPARK 2u
#define SPRITE_RING 3u
#define SPRITE_SMOKE 4u
#define SPRITE_NONE 5u
#define SPRITE_LIGHT 6u /* not a layer's: a gap block */
#define FACING_CAMERA 0u
#define FACING_VELOCITY 1u
#define FACING_AXIS 2u
#define FACING_PLANE 3u
#define FACING_EMITTER 4u
#define FACING_SHAPE 5u
#define FACING_HIT 6u
#define ON_DEATH 0u
#define ON_COLLISION 1u
#define ON_INTERVAL 2u
#define FORCE_ATTRACTOR 0u
#define FORCE_VORTEX 1u
#define FORCE_BLAST 2u
#define FORCE_WIND 3u
#define FORCE_FIELD 4u
#define COLLIDER_PLANE 0u
#define COLLIDER_SPHERE 1u
#define COLLIDER_CAPSULE 2u
#define COLLIDER_BOX 3u
#define COLLIDER_FIELD 4u
#define COLLIDER_DEPTH 5u

/* For reading through buffer textures: sizes and places, in rows of 16 bytes. */
#define LAYER_TEXELS                                                                               \
    (TEXEL_scalar_curves + CURVE_STEPS + 1 + 2 * KNOT_ROWS + TABLES / 4 + STEERING_ROWS +          \
     STYLE_ROWS + 3)
#define TEXEL_gravity 0
#define TEXEL_lifetime_min 1
#define TEXEL_options 2
#define TEXEL_shape_vertices 7
#define TEXEL_size_min 12
#define TEXEL_color_min 14
#define TEXEL_color_span 15
#define TEXEL_blend 16
#define TEXEL_strand_duration 19
#define TEXEL_color_curve 69
#define TEXEL_strand_color_curve (TEXEL_color_curve + CURVE_STEPS + 1)
#define TEXEL_scalar_curves (TEXEL_strand_color_curve + CURVE_STEPS + 1)

struct ForceRecord {
    vec3 position;
    uint type;
    vec3 direction; /* of a field: its size */
    float strength;
    float pull, radius, duration;
    uint field;
    uint mask;
    float share; /* of this step that it acts for */
    uint unused0, unused1;
};

struct ChildRule {
    uint on, layer, count, rank;
    float interval, inherit_velocity;
    uint inherit_color, kind;
    uint fraction; /* of one more child a firing, in 16 bits, where quality has cut the count */
    uint index, unused0, unused1; /* of its layer in the effect */
};

struct LayerRecord {
    vec3 gravity;
    float drag; /* with the wind's share */
    float lifetime_min, lifetime_span, wind;
    uint features; /* the low word of Features */
    uint options, index, view_mask, kind;

    vec3 offset;
    uint shape;
    vec3 shape_size; /* a box's size, or radius, length and inner radius */
    float inherit_velocity;
    vec3 direction;
    float spread; /* 1 - cos of the half angle */
    float speed_min, speed_span, outward_min, outward_span;
    uint shape_vertices, shape_triangles, mesh_vertices, bucket;

    float noise_strength;
    uint noise_cells, noise_scroll; /* lattice periods in one NOISE_PERIOD of space, and of time */
    uint force_count;
    float bounce, friction, collision_radius;
    uint collision_mask;
    float flock_radius, separation, alignment, cohesion;
    float flock_speed_min, flock_speed_max;
    uint max_per_cell, child_count;

    float size_min, size_span, aspect, stretch;
    float rotation_min, rotation_span, spin_min, spin_span;
    vec4 color_min, color_span;
    uint blend, sprite, facing;
    float alpha_cutoff;
    vec3 axis;
    float softness;
    float near_fade, min_pixels, frame_rate, mesh_radius;
    float strand_duration, strand_interval, strand_width;
    uint more_features;
    uint force_mask, rank;
    float flock_scale; /* the largest scale among the emitters of its effect */
    uint unused1;
    float reach;     /* a birth longer ago than this has left nothing to see or report */
    float aftermath; /* the same for a death */
    uint noise_lead; /* its prewarm, as EmitterRecord.clock */
    uint tables_at;
    Cells texture_cells, normal_cells, strand_cells;

    uvec4 trims[TRIMS / 4]; /* a byte a side: how many 255ths of a frame are empty there */
    ForceRecord forces[LAYER_FORCE_ROWS];
    ChildRule children[CHILD_RULE_ROWS];
    vec4 color_curve[CURVE_STEPS + 1];
    vec4 strand_color_curve[CURVE_STEPS + 1];
    vec4 scalar_curves[CURVE_STEPS + 1]; /* size, speed, strand width */
    /* Where the curves' samples lie, if not evenly. A row has the starts of four spans, and the
     * next the reciprocals of their lengths. */
    vec4 life_knots[KNOT_ROWS], strand_knots[KNOT_ROWS];

    uvec4 tables[TABLES / 4]; /* where each starts, from tables_at; 0 if it has none */
    Steering steering;
    Style style;

    vec3 strand_end;
    float jitter;
    float jitter_waves, jitter_speed;
    float shortest_life; /* as a share of the longest, if a drive multiplies both */
    uint values_at;      /* its rows among its emitter's values */
    float light_radius, light_intensity;
    uint pixel_parameters_at, unused2; /* likewise */
};

#endif
