/* Every constant and record that C and GLSL share. This file is compiled as both. Members come in
 * rows of 16 bytes, which gives the same layout in C, std140 and std430. */
#ifndef RINGFX_RECORDS_H
#define RINGFX_RECORDS_H

/* Storage bindings. Eight is all that GL guarantees, so each pass has its own use for one. */
#define BINDING_POSITIONS 0
#define BINDING_VELOCITIES 1
#define BINDING_POOL 2
#define BINDING_LAYERS 3
#define BINDING_EMITTERS 4
#define BINDING_ARENA 5
#define BINDING_LIST 6
#define BINDING_PASS 7
#define STORAGE_BINDINGS 8

#define BINDING_KEYS_IN 0
#define BINDING_VALUES_IN 1
#define BINDING_KEYS_OUT 2
#define BINDING_VALUES_OUT 3

#define UNIFORMS_LAYOUT 0
#define UNIFORMS_PASS 1 /* Step or View */
#define UNIFORMS_SCENE 2
#define UNIFORM_BINDINGS 3

#define UNIT_DEPTH 0 /* also the source of a copy into the atlas */
#define UNIT_DEPTH_SAMPLES 1
#define UNIT_ATLAS 2
#define UNIT_FIELDS 3
#define FIELD_UNITS 4
#define UNIT_MARKS 3 /* a draw has no fields */
#define UNIT_SLICES 4
#define UNIT_SLICE_DEPTH 5
#define UNIT_CLOSED_CELLS 6
#define UNIT_TEXELS (UNIT_FIELDS + FIELD_UNITS) /* plus a buffer's storage binding */
#define TEXEL_UNITS (BINDING_EMITTERS + 1)
#define TEXTURE_UNITS (UNIT_TEXELS + TEXEL_UNITS)

#define IMAGE_TARGET 0
#define IMAGE_SOURCE 1
#define IMAGE_UNITS 2

/* Uniform locations, by program. An array takes one for each element, so it comes last. */
#define LOCATION_PATCH_COUNT 0
#define LOCATION_ROUND 0
#define LOCATION_LAST_ROUND 1
#define LOCATION_NEWBORN 0
#define LOCATION_CUSTOM_LAYER 1 /* its row and its kind */
#define LOCATION_PARAMETERS 2
#define LOCATION_ORIGIN 0
#define LOCATION_AMENDING 1
#define LOCATION_SORT_SHIFT 0
#define LOCATION_SORT_INPUT 1
#define LOCATION_PURPOSE 0
#define LOCATION_TRAILS 1
#define LOCATION_DEPTH_RANGE 0
#define LOCATION_DRAW 1
#define LOCATION_STRATUM 2
#define LOCATION_SCREEN_GRID 0
#define LOCATION_VERTEX_COUNTS 1
#define LOCATION_CELLS 0
#define LOCATION_IMAGE 1
#define LOCATION_COPY_OPTIONS 2

#define NONE 0xffffffffu
#define MAX_GROUPS 65535u    /* on one axis of a dispatch */
#define BLOCK_SLOTS 256u     /* so that an entry of a block's dead list is one byte */
#define DISTRICT_BLOCKS 256u /* that one group surveys */
#define OWNER_LAYER_BITS 12u

/* A particle's kind says which program moves it. The first kinds are the levels of STAGE_MOTION,
 * and layers with their own GLSL share out the rest. */
#define KIND_COASTING 0
#define SHARED_KINDS 3u
#define KINDS 32u
#define EMPTY KINDS /* in place of a block's kind */
#define DISTRICT_WORDS (2u * (KINDS + 1u))
#define RANKS 4                     /* the priority classes, best first */
#define MAX_RANK_SPAWNS 0x10000000u /* more than any pool holds; four of them fit a uint */
#define CURVE_STEPS 128
#define LAYER_FORCE_ROWS 4
#define CHILD_RULE_ROWS 4
#define PARAMETER_ROWS 8
#define COLLIDER_ROWS 64
#define FORCE_ROWS 32
#define LIGHT_ROWS 8

/* LayerRecord.options */
#define OPTION_SURFACE 0x1u
#define OPTION_KILL 0x2u
#define OPTION_COLLISION_EVENTS 0x4u
#define OPTION_DEATH_EVENTS 0x8u
#define OPTION_BLEND_FRAMES 0x10u
#define OPTION_RANDOM_START 0x20u
#define OPTION_HALF 0x40u
#define OPTION_HALF_IF_ASKED 0x80u /* by the view */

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
#define BLEND_ADDITIVE 0u
#define BLEND_ALPHA 1u
#define BLEND_PREMULTIPLIED 2u
#define BLEND_OPAQUE 3u
#define BLEND_CUTOUT 4u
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

/* EmitterRecord.flags */
#define EMITTER_CLEARED 0x1u
#define EMITTER_MOVED 0x2u
#define EMITTER_TELEPORTED 0x4u

/* Sizes in words of what lies in the arena. */
#define MAILBOX_HEADER_WORDS 4u /* the count, and padding */
#define EVENT_WORDS 16u
#define DEBUG_WORDS 6u
#define TRAIL_POINTS 32u
#define TRAIL_HEADER_WORDS 12u
#define TRAIL_WORDS (TRAIL_HEADER_WORDS + 4u * TRAIL_POINTS)
#define VERTEX_WORDS 8u /* position, normal, uv */

/* Sizes in rows of 16 bytes of what lies in the buffer of births. */
#define TRIGGER_ROWS 4u
#define SPAWN_RECORD_ROWS 2u

/* Where the parts of an event and of a debug value lie. */
#define EVENT_POSITION 0u
#define EVENT_NORMAL 3u
#define EVENT_VELOCITY 6u
#define EVENT_ON 9u
#define EVENT_LAYER 10u
#define EVENT_EMITTER 11u
#define EVENT_FRAME 13u
#define DEBUG_FRAME 4u

/* A draw takes one bucket: solid quads, the solid particles of one mesh, or all that blend. */
#define BUCKET_SOLID_QUADS 0u
#define BUCKET_BLENDED 64u
#define BUCKETS 65
#define STRAND_ITEM 0x80000000u /* in the list: not a slot, but a segment */

/* The rows of draw arguments: the buckets, and then the draws into the slices' buffer. */
#define SLICES 6u
#define CELL_SIDE 16 /* pixels of that buffer */
#define DRAW_SOLIDS_AGAIN BUCKETS
#define DRAW_SLICES (DRAW_SOLIDS_AGAIN + BUCKET_BLENDED)
#define DRAW_SCREEN (DRAW_SLICES + SLICES)
#define DRAW_MASKS (DRAW_SCREEN + 1u) /* before each slice */
#define DRAWS (DRAW_MASKS + SLICES)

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

#define ATLAS_PAGE_BITS 10u /* a page is 1,024 texels wide */
#define SORT_TILE 4096u
#define SORT_DIGITS 256u
#define SORT_BUNDLE 64u  /* tiles whose counts one group adds up */
#define SHORT_SORT 2048u /* keys that one group sorts by itself */
#define LARGEST_SPLAT 4  /* pixels across */
#define TILE_SIDE 32u    /* pixels */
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
#define TRIMS 64            /* later frames share those of earlier ones */

/* The noise lattice repeats after this many cells, and the origin and the clock are kept modulo
 * NOISE_PERIOD, so that neither loses precision however far or long a game runs. */
#define NOISE_CELLS 256.0
#define NOISE_PERIOD 65536.0

/* ringfx_texture_desc, for the copy into the atlas. */
#define COPY_FROM_PIXELS 0x1u
#define COPY_PREMULTIPLIED 0x2u
#define COPY_NORMAL_MAP 0x4u

/* For reading through buffer textures: sizes and places, in rows of 16 bytes. */
#define LAYER_TEXELS (TEXEL_scalar_curves + CURVE_STEPS + 1)
#define TEXEL_gravity 0
#define TEXEL_lifetime_min 1
#define TEXEL_options 2
#define TEXEL_shape_vertices 7
#define TEXEL_size_min 12
#define TEXEL_color_min 14
#define TEXEL_color_span 15
#define TEXEL_blend 16
#define TEXEL_strand_duration 19
#define TEXEL_color_curve 64
#define TEXEL_strand_color_curve (TEXEL_color_curve + CURVE_STEPS + 1)
#define TEXEL_scalar_curves (TEXEL_strand_color_curve + CURVE_STEPS + 1)
#define EMITTER_TEXELS 8
#define POOL_STATE_TEXELS 339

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

struct ColliderRecord {
    vec3 position;
    uint type;
    vec4 rotation;
    vec3 extent; /* a plane's normal; a box's half size; radius and half length */
    uint mask;
    vec3 travel; /* during this step */
    uint field;
};

struct ChildRule {
    uint on, layer, count, rank;
    float interval, inherit_velocity;
    uint inherit_color, kind;
};

/* Frames of 2^level texels a side, one after another in Morton order through the atlas. */
struct Cells {
    uint first, level, count, unused;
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
    uint force_mask, rank, unused0, unused1;
    Cells texture_cells, normal_cells, strand_cells;

    uvec4 trims[TRIMS / 4]; /* a byte a side: how many 255ths of a frame are empty there */
    ForceRecord forces[LAYER_FORCE_ROWS];
    ChildRule children[CHILD_RULE_ROWS];
    vec4 color_curve[CURVE_STEPS + 1];
    vec4 strand_color_curve[CURVE_STEPS + 1];
    vec4 scalar_curves[CURVE_STEPS + 1]; /* size, speed, strand width */
};

struct EmitterRecord {
    float time_scale, size; /* size includes the scale */
    uint flags, row;
    vec4 tint;
    vec3 position;
    float scale;
    vec4 rotation;
    vec3 previous_position;
    float previous_scale;
    vec4 previous_rotation;
    vec3 path_start; /* the previous position, unless it teleported */
    uint unused0;
    uint id_low, id_high, unused1, unused2;
};

/* Particles first, first + 1, ... of a step, up to the next record's first. Each `group` of them
 * is born together, the first of these oldest_age before the end of the step. */
struct SpawnRecord {
    uint first, owner, ordinal, group;
    float oldest_age, age_step;
    uint explicit_at;   /* the record in whose place its explicit particles start, or NONE */
    uint first_of_kind; /* as `first`, among the step's particles of its kind */
};

/* Where things lie, in words. It changes only while loading. */
struct Layout {
    uint capacity, blocks;
    /* In the pool, after the owners. blocks.glsl says what they hold. */
    uint free_counts_at, kinds_at;
    uint doubts_at, order_at, empties_at, districts_at;
    uint occupied_at, dead_lists_at, shared_lists_at, custom_lists_at;
    uint inherited_colors_at;
    /* In the arena. */
    uint custom_colors_at, events_at, event_capacity;
    uint debug_at, debug_capacity, trails_at, trail_list_at;
    uint trail_capacity, ribbons_at, ribbon_entries, ribbon_capacity;
    uint living_trails_at; /* their numbers in order, and after those a bit for each trail */
    /* In the flocks' buffer. */
    uint cells_at, cell_count, steering_at;
    /* In the buffer of births, in rows. */
    uvec4 triggers_at;
    uint trigger_capacity, records_at, record_capacity, unused;
};

struct Step {
    float dt;
    uint record_count, child_budget, phase;
    uvec4 host_first, host_count; /* particles by rank */
    uvec4 headroom;               /* slots that each rank must leave free */
    vec3 wind;
    uint noise_time;
    uvec4 noise_origin;
    uint frame_low, frame_high, live_kinds;
    uint depth_mask;               /* the depth collider's, or 0; it has no row in the scene */
    uvec4 host_of_kind[KINDS / 4]; /* the same particles, by kind */
    uint collider_count, force_count;
    float depth_thickness, depth_nearer; /* -1, or 1 with reversed Z */
    mat4 to_depth, from_depth;           /* world to texture coordinates and depth, and back */
};

/* Only tables belong here. With custom GLSL this is a shader's fourth block of uniforms, and
 * lavapipe 22.3 crashes if a branch depends on a fixed place in that one. */
struct SceneRecord {
    ColliderRecord colliders[COLLIDER_ROWS];
    ForceRecord forces[FORCE_ROWS];
};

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
    float budget, nearest_z; /* screens, or 0; Z of the near plane in clip space */
    uint shows_overdraw, unclamped;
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
    vec4 half_fit;     /* a scale and an offset, to the clip space of half resolution */
};

/* Low and high words of 64-bit totals. */
#define TOTAL_SPAWNED 0u /* four each, by rank */
#define TOTAL_DROPPED_POOL 4u
#define TOTAL_CHILDREN_REQUESTED 8u
#define TOTAL_CHILDREN_ADMITTED 12u
#define TOTAL_DROPPED_TRAILS 16u
#define TOTAL_DROPPED_EVENTS 17u
#define TOTAL_DROPPED_DEBUG 18u
#define TOTAL_SHED 20u /* four */
#define TOTALS 24

struct Counters {
    uint low[TOTALS], high[TOTALS];
    uint alive, peak_alive, trails, ribbon_particles;
};

/* One rank's part in a round of spawning. */
struct Grant {
    uint first_ticket, granted, host, admitted;
    uint children, trigger_begin, trigger_end, triggers_queued;
    uint first_child, unused0, unused1, unused2; /* among the admitted of all ranks */
};

/* One kind's blocks, and its part in a round of spawning. Its room is the free slots of its blocks,
 * and then empty blocks. */
struct Kind {
    uvec4 living_groups, newborn_groups; /* indirect arguments */
    uint blocks, surveyed_blocks;        /* the length of its list, and of the next */
    uint children, host;                 /* asked for */
    uint free_slots, first_empty, room;
    uint placed; /* how much of its room its own births take */
    uint first_guest, first_spare, first_newborn, newborns;
};

/* What a round could not give all that was asked. Those births have no number among their kind. */
#define CUT_CHILDREN 0x1u
#define CUT_ALL 0x2u

/* What the cull adds up for one view. It starts at zero. */
struct Tally {
    uvec4 cover; /* by rank, before any is shed */
    uvec4 tiles; /* that the slices need: the complement of the first, and one past the last */
    uint listed;
    uint opacity;     /* cover times alpha */
    uint brightest;   /* of alpha-blended colours, as the bits of a float */
    uint added_light; /* by all other blends together */
    uint listed_cover, lone_triangles, unused0, unused1;
};

struct PoolState {
    Counters counters;
    uvec4 walk_groups; /* indirect arguments */
    uvec4 survey_groups, spawn_groups, segment_groups;
    uint occupied_slots, trail_segments, tickets, child_budget_left;
    uint districts, districts_done, empty_slots, empties_taken; /* of the survey */
    uint cuts, first_cut_guest, spare_slots, first_spare_empty;
    uint blocks_to_list, trail_groups_done, unused0, unused1;
    Grant grants[RANKS];
    Kind kinds[KINDS];
    Tally tally;
    uvec4 draws[DRAWS]; /* the base instance is where the draw starts in the list */
};

struct SortState {
    uint count;      /* of the keys that a pass is given; the first pass leaves how many it kept */
    uint segments;   /* more of them, for a view's first pass */
    uint pass_count; /* what the count was when this pass began */
    uint groups_done, bundles_at, unused0, unused1, unused2;
    uvec4 groups;
    uint digit_starts[SORT_DIGITS];
};

#endif
