/* What the passes of a draw share. */
#ifndef RINGFX_RECORDS_VIEW_H
#define RINGFX_RECORDS_VIEW_H

#include "records/common.h"

#define LIGHT_ROWS 8

/* A draw takes one bucket: solid quads, the solid particles of one mesh, or all that blend. */
#define BUCKET_SOLID_QUADS 0u
#define BUCKET_BLENDED 64u
#define BUCKETS 65
#define STRAND_ITEM 0x80000000u /* in the list: not a slot, but a segment */

/* What is drawn apart has keys from here up: six bits of Style.apart, and a coarser rank of depth.
 */
#define APART_KEYS 0xf0000000u
#define APART_SHIFT 22u
#define APARTS 64u
#define APART_SLICES 6u /* of depth, between the furthest and the nearest of them */

/* The rows of draw arguments: the buckets, what is drawn apart, and then the draws into the slices'
 * buffer. */
#define SLICES 6u
#define CELL_SIDE 16 /* pixels of that buffer */
#define DRAW_APART BUCKETS
#define DRAW_SOLIDS_AGAIN (DRAW_APART + APARTS)
#define DRAW_SLICES (DRAW_SOLIDS_AGAIN + BUCKET_BLENDED)
#define DRAW_SCREEN (DRAW_SLICES + SLICES)
#define DRAW_MASKS (DRAW_SCREEN + 1u) /* before each slice */
#define DRAWS (DRAW_MASKS + SLICES)

/* As ringfx_output. */
#define OUTPUT_COLOR 0u
#define OUTPUT_DEPTH 1u
#define OUTPUT_TRANSMITTANCE 2u
#define OUTPUT_MOTION 3u

/* The words in which lights are gathered: their keys, who has claimed each, and what the host gets.
 */
#define GATHERED_LIGHTS 64u
#define LIGHT_CLAIMS GATHERED_LIGHTS
#define LIGHT_LIST (2u * GATHERED_LIGHTS)
#define LIGHT_HEADER_WORDS 4u
#define LIGHT_WORDS 8u

/* What a walk of the cull is for. */
#define PURPOSE_LIST 0u
#define PURPOSE_SURVEY 1u
#define PURPOSE_MEASURE 2u

/* Where something lies against a tile's marks. Also which of those a draw is for. */
#define STRATUM_ALL 0u
#define STRATUM_BEHIND 1u
#define STRATUM_BETWEEN 2u
#define STRATUM_FRONT 3u

/* What a pass over the screen draws into. */
#define GRID_PIXELS 0u
#define GRID_HALVED 1u
#define GRID_CELLS 2u

#define LARGEST_SPLAT 4 /* pixels across */
#define TILE_SIDE 32u   /* pixels */
#define BLOCK_SIDE (TILE_SIDE + LARGEST_SPLAT)
#define BLOCK_WORDS (BLOCK_SIDE * BLOCK_SIDE * 25u / 8u)
#define MOST_GAP_BLOCKS 2048u
#define MOST_CUTS 64u
#define MARK_LEVELS 4u

/* The words of a cell of marks. Most are ranks of order. A pair has the nearest and the complement
 * of the furthest, so that zeros mean nothing there. */
#define MARK_COVER 0u /* a pair, of what hides some of what is behind it */
#define MARK_SOLID 2u /* the nearest of the solids that the depth texture lacks */
#define MARK_HALF 3u  /* a pair, of what is at half resolution */
#define MARK_CUTS 5u  /* how many */
#define MARK_SCENE 6u /* the nearness of the nearest that could hide a splat that starts there */
#define MARK_WORDS 8u

#define SAMPLE_ROWS 16
#define COVER_UNITS 16384.0 /* in a screen */

/* Positions and directions here are in view space. */
struct View {
    mat4 from_world, projection;
    mat4 to_window, from_window; /* pixels from the viewport's corner, and depth */
    vec4 planes[6];
    vec4 viewport;
    float forward, perspective; /* the sign of Z in front; 1 or 0 */
    float pixels_per_unit, scale;
    float right, up; /* the signs of X and Y that keep a sprite upright */
    float nearer;    /* as in Step */
    uint mask;
    uint depth_samples; /* 0: no depth texture; 1: plain; 2: multisampled */
    uint tests_depth, by_depth, light_count;
    vec3 fog_color;
    float fog_density;
    vec3 ambient;
    float fog_start;
    vec3 to_sun;
    float most_lighting; /* that a lit colour can be multiplied by */
    vec3 sun_color;
    float window_up;                  /* -1 with an upper-left origin */
    vec4 light_positions[LIGHT_ROWS]; /* and radii */
    vec4 light_colors[LIGHT_ROWS];
    float budget, nearest_z;         /* screens, or 0; Z of the near plane in clip space */
    uint shows_overdraw, float_bits; /* of the target; 0 for fixed point, or if not known */
    uint sample_count;
    float sample_reach;                /* the furthest of the offsets, along an axis */
    uint ribbon_items, lone_triangles; /* whether those may be used */
    vec4 sample_offsets[SAMPLE_ROWS];  /* from a pixel's centre */
    /* How it is drawn. */
    uint tile_columns, tile_count, first_tile_block, gap_items;
    uint marks_at, cuts_at, blocks_at;
    uint halving; /* the options of the layers that are at half resolution */
    uint splatting, marking, slicing;
    uint solids_first; /* the survey lists them, and they are drawn before the splats read depth */
    uint triangle_items;
    uint inner_parts; /* of the order, between two outer ones; 0 if it is drawn whole */
    uint distorts, unused;
    uint shows, blends; /* an OUTPUT_, and a bit for each blend that has a part in it */
    float lag;          /* seconds before the last step's end that it shows */
    float frame_time;
    mat4 to_previous; /* the last frame's clip space */
    vec4 half_fit;    /* a scale and an offset, to the clip space of half resolution */
};

/* What the cull adds up for one view. It starts at zero. */
struct Tally {
    uvec4 cover; /* by rank, before any is shed */
    uvec4 tiles; /* that the slices need: the complement of the first, and one past the last */
    uint listed;
    uint opacity;     /* cover times alpha */
    uint brightest;   /* of alpha-blended colours, as the bits of a float */
    uint added_light; /* by all other blends together */
    uint listed_cover, lone_triangles;
    uint nearest_inner,
        furthest_inner; /* keys of what multiplies or is hooked; the second as a complement */
};

#endif
