/* An effect is a list of layers, such as flash, sparks and smoke. Fields have the names of the keys
 * in effect files. docs/keys.md says what each means, what it allows, and what zero stands for;
 * <ringfx/property.h> tells a program the same. */
#ifndef RINGFX_EFFECT_H
#define RINGFX_EFFECT_H

#include <ringfx/force.h>

RINGFX_BEGIN

#define RINGFX_MAX_LAYERS 4096 /* in a world */
#define RINGFX_MAX_EFFECT_LAYERS 64
#define RINGFX_MAX_NAME 63 /* bytes */
#define RINGFX_MAX_BURSTS 16
#define RINGFX_MAX_CURVE_KEYS 64
#define RINGFX_MAX_LAYER_FORCES 4
#define RINGFX_MAX_CHILDREN 4
#define RINGFX_MAX_GENERATIONS 4 /* of descendants */
#define RINGFX_MAX_PARAMETERS 8
#define RINGFX_MAX_DRIVES 8
#define RINGFX_MAX_GLSL_SIZE 65536
#define RINGFX_MAX_PALETTE 256
#define RINGFX_MAX_PIXEL_IMAGES 4
#define RINGFX_MAX_PIXEL_HOOKS 62          /* layers in a world */
#define RINGFX_MAX_BLENDED_TRIANGLES 16384 /* of a mesh that is not opaque or cut out */

typedef struct ringfx_effect {
    uint64_t id;
} ringfx_effect;

/* Each particle draws its own value. {.min = x} with x above zero means {x, x}. */
typedef struct ringfx_range {
    float min, max;
} ringfx_range;

/* Each particle draws a mix of the two. A zero max means min. */
typedef struct ringfx_color_range {
    float min[4], max[4];
} ringfx_color_range;

typedef struct ringfx_gradient_key {
    float time, color[4];
} ringfx_gradient_key;

/* A curve of colour. Red, green and blue may pass 1. */
typedef struct ringfx_gradient {
    const ringfx_gradient_key *keys;
    uint32_t key_count;
} ringfx_gradient;

typedef struct ringfx_axis_ranges {
    ringfx_range x, y, z;
} ringfx_axis_ranges;

typedef struct ringfx_axis_curves {
    ringfx_curve x, y, z;
} ringfx_axis_curves;

typedef struct ringfx_burst {
    float time;
    uint32_t count;
    float interval;
    uint32_t cycles;
    uint32_t count_max;
    float probability;
} ringfx_burst;

typedef struct ringfx_spawn {
    float rate;
    float per_distance;
    const ringfx_burst *bursts;
    uint32_t burst_count;
    uint32_t backlog;
    ringfx_curve rate_over_duration;
} ringfx_spawn;

/* Emission falls from all at start to none at end, by distance from the viewer. end 0: off. */
typedef struct ringfx_thinning {
    float start, end;
} ringfx_thinning;

typedef enum ringfx_shape_type {
    RINGFX_SHAPE_POINT = 0,
    RINGFX_SHAPE_LINE,       /* length, along X */
    RINGFX_SHAPE_SPHERE,     /* radius */
    RINGFX_SHAPE_HEMISPHERE, /* radius, above the XZ plane */
    RINGFX_SHAPE_BOX,        /* size */
    RINGFX_SHAPE_DISC,       /* radius, in the XZ plane */
    RINGFX_SHAPE_RING,       /* from inner_radius to radius, in the XZ plane */
    RINGFX_SHAPE_CONE,       /* its tip at the origin, radius wide at length along Y */
    RINGFX_SHAPE_MESH,       /* the surface of mesh */
    RINGFX_SHAPE_CYLINDER,   /* radius at its base, the origin, and length along Y */
    RINGFX_SHAPE_TORUS       /* from inner_radius to radius, around Y */
} ringfx_shape_type;

typedef enum ringfx_shape_order {
    RINGFX_SHAPE_ORDER_RANDOM = 0,
    RINGFX_SHAPE_ORDER_EVEN /* a burst is spaced along the shape in order of birth */
} ringfx_shape_order;

typedef struct ringfx_shape {
    ringfx_shape_type type;
    float radius, inner_radius, length;
    float size[3];
    bool surface;
    ringfx_mesh mesh;
    float rotation_degrees[3];
    float scale[3];
    float arc_degrees;
    ringfx_shape_order order;
    float hollow;
    float flare_degrees;
} ringfx_shape;

/* The three parts add up. */
typedef struct ringfx_velocity {
    float direction[3];
    float spread_degrees;
    ringfx_range speed;
    ringfx_range outward;
    float inherit;
    float fan_normal[3];
    float fan_depth_degrees;
} ringfx_velocity;

/* Curl noise: a flow without divergence that carries particles along. */
typedef struct ringfx_noise {
    float strength;
    float frequency;
    float scroll;
} ringfx_noise;

/* It moves positions, and leaves the velocity alone. */
typedef struct ringfx_orbit {
    float axis[3];
    ringfx_range degrees;
    ringfx_range radial;
    float center[3];
} ringfx_orbit;

typedef enum ringfx_space {
    RINGFX_SPACE_WORLD = 0,
    RINGFX_SPACE_EMITTER /* the living move, turn and scale with their emitter */
} ringfx_space;

typedef enum ringfx_blend {
    RINGFX_BLEND_ADDITIVE = 0,
    RINGFX_BLEND_ALPHA,
    RINGFX_BLEND_PREMULTIPLIED,
    RINGFX_BLEND_OPAQUE,
    RINGFX_BLEND_CUTOUT,
    RINGFX_BLEND_MULTIPLY, /* what is behind, times mix(1, colour, alpha) */
    RINGFX_BLEND_DISTORT   /* shifts the view's color_texture */
} ringfx_blend;

typedef enum ringfx_sprite {
    RINGFX_SPRITE_DISC = 0,
    RINGFX_SPRITE_SQUARE,
    RINGFX_SPRITE_SPARK,
    RINGFX_SPRITE_RING,
    RINGFX_SPRITE_SMOKE,
    RINGFX_SPRITE_NONE /* only its trail, ribbon or children show */
} ringfx_sprite;

typedef struct ringfx_flipbook {
    uint32_t columns, rows;
    float fps;
    bool blend;
    bool random_start;
    bool still;
    uint32_t frames;
} ringfx_flipbook;

typedef enum ringfx_facing {
    RINGFX_FACING_CAMERA = 0,
    RINGFX_FACING_VELOCITY, /* its height lies along the true motion */
    RINGFX_FACING_AXIS,     /* its height lies along axis */
    RINGFX_FACING_PLANE,    /* flat, with axis as its normal */
    /* As a plane, in a frame that it keeps from its birth. That frame's +Y is: */
    RINGFX_FACING_EMITTER, /* the emitter's */
    RINGFX_FACING_SHAPE,   /* the way out of the shape */
    RINGFX_FACING_HIT      /* the normal of the hit that made it */
} ringfx_facing;

typedef enum ringfx_resolution {
    RINGFX_RESOLUTION_VIEW =
        0, /* half if the view asks, for quads that are alpha or premultiplied */
    RINGFX_RESOLUTION_FULL,
    RINGFX_RESOLUTION_HALF
} ringfx_resolution;

typedef enum ringfx_strand_type {
    RINGFX_STRAND_NONE = 0,
    RINGFX_STRAND_TRAIL,  /* behind each particle */
    RINGFX_STRAND_RIBBON, /* joining an emitter's particles in order of birth */
    RINGFX_STRAND_BEAM,   /* from each particle to the end */
    RINGFX_STRAND_BLADE /* a ribbon whose edges are where its particles were born, and the end then
                         */
} ringfx_strand_type;

/* A strip with the layer's blend. Along a trail, 0 is the newest end and 1 the oldest; along a
 * ribbon, each particle is at the share of its life that has passed. */
typedef struct ringfx_strand {
    ringfx_strand_type type;
    float duration;
    uint32_t segments;
    float width;
    ringfx_curve width_over_length;
    ringfx_gradient color_over_length;
    ringfx_texture texture;
    bool carried;
    float end[3];
    float jitter;
    float jitter_waves;
    float jitter_speed;
} ringfx_strand;

typedef struct ringfx_collision {
    bool enabled;
    float bounce;
    float friction;
    float radius;
    bool kill;
    uint32_t mask;
} ringfx_collision;

typedef enum ringfx_trigger {
    RINGFX_ON_DEATH = 0,
    RINGFX_ON_COLLISION,
    RINGFX_ON_INTERVAL
} ringfx_trigger;

typedef struct ringfx_child {
    ringfx_trigger on;
    const char *layer;
    uint32_t count;
    float interval;
    float inherit_velocity;
    bool inherit_color;
} ringfx_child;

/* What ringfx_world_poll_events reports. */
typedef struct ringfx_layer_events {
    bool collision, death;
} ringfx_layer_events;

/* Steering by the particles of the same layer that are within radius. radius 0: off. */
typedef struct ringfx_flock {
    float radius;
    float separation, alignment, cohesion;
    ringfx_range speed;
    uint32_t max_per_cell;
} ringfx_flock;

typedef struct ringfx_parameter {
    const char *name;
    float value[4];
} ringfx_parameter;

/* See docs/glsl.md. */
typedef struct ringfx_glsl {
    const char *source;
    const char *file;
    const ringfx_parameter *parameters;
    uint32_t parameter_count;
} ringfx_glsl;

/* Where an image lies on a quad, a mesh or a strand. It wraps within its frame. */
typedef struct ringfx_uv {
    float tiles[2];
    float scroll[2];
    bool random_offset;
} ringfx_uv;

/* Eats a particle away where a pattern is below a threshold. It is on if the curve has keys. */
typedef struct ringfx_erosion {
    ringfx_curve threshold_over_life;
    ringfx_texture texture;
    ringfx_uv uv;
    float softness, edge_width;
    ringfx_color_range edge_color;
} ringfx_erosion;

/* The curves run from speed.min to speed.max of the true motion. */
typedef struct ringfx_by_speed {
    ringfx_range speed;
    ringfx_gradient color;
    ringfx_curve size;
} ringfx_by_speed;

typedef enum ringfx_front {
    RINGFX_FRONT_NEAREST = 0,
    RINGFX_FRONT_OLDEST,
    RINGFX_FRONT_NEWEST
} ringfx_front;

typedef struct ringfx_order {
    float bias;
    ringfx_front front;
} ringfx_order;

typedef struct ringfx_pixel_image {
    ringfx_texture texture;
} ringfx_pixel_image;

typedef enum ringfx_drive_target {
    RINGFX_DRIVE_RATE = 0, /* rate, per_distance and the counts of timed bursts */
    RINGFX_DRIVE_SIZE,
    RINGFX_DRIVE_SPEED,
    RINGFX_DRIVE_COLOR,
    RINGFX_DRIVE_LIFETIME
} ringfx_drive_target;

/* Once the host has set the parameter, it multiplies the target: through the gradient or the curve
 * if there is one, and otherwise as it is. */
typedef struct ringfx_drive {
    const char *parameter;
    ringfx_drive_target target;
    ringfx_curve curve;
    ringfx_gradient gradient;
} ringfx_drive;

/* What ringfx_world_gather_lights makes of a particle. It is on if the radius is above 0. */
typedef struct ringfx_layer_light {
    float radius;
    float intensity;
} ringfx_layer_light;

typedef struct ringfx_layer_desc {
    const char *name;
    ringfx_priority priority;

    float delay;
    float duration;
    bool loop;
    float prewarm;
    ringfx_spawn spawn;
    ringfx_thinning thinning;

    float offset[3];
    ringfx_shape shape;
    ringfx_range lifetime;
    ringfx_velocity velocity;

    ringfx_space space;
    float gravity[3];
    float drag;
    float wind;
    ringfx_curve speed_over_life;
    ringfx_noise noise;
    const ringfx_force_desc *forces;
    uint32_t force_count;
    uint32_t force_mask;
    ringfx_collision collision;
    ringfx_flock flock;

    const ringfx_child *children;
    uint32_t child_count;
    ringfx_layer_events events;
    ringfx_glsl glsl;

    ringfx_range size;
    float aspect;
    ringfx_curve size_over_life;
    ringfx_range rotation_degrees;
    ringfx_range spin_degrees;
    ringfx_color_range color;
    ringfx_gradient color_over_life;
    ringfx_curve opacity_over_life;

    ringfx_blend blend;
    float alpha_cutoff;
    ringfx_sprite sprite;
    ringfx_texture texture;
    ringfx_flipbook flipbook;
    ringfx_mesh mesh;
    ringfx_strand strand;
    ringfx_facing facing;
    float axis[3];
    float stretch;
    float softness;
    float near_fade;
    float min_pixels;
    bool lit;
    ringfx_texture normal_map;
    uint32_t view_mask;
    ringfx_resolution resolution;

    bool disabled;
    bool smooth_curves;
    ringfx_curve speed_over_life_max, size_over_life_max, opacity_over_life_max;
    ringfx_gradient color_over_life_max;

    float gravity_max[3];
    ringfx_range damping;
    float speed_limit;
    ringfx_orbit orbit;
    ringfx_axis_curves velocity_over_life, force_over_life;

    float size_by_axis[3];
    ringfx_axis_curves size_by_axis_over_life;
    ringfx_curve aspect_over_life;
    float pivot[2];
    ringfx_axis_ranges rotation_by_axis_degrees, spin_by_axis_degrees;
    ringfx_curve spin_over_life;
    bool one_sided;

    const float (*palette)[4];
    uint32_t palette_count;
    ringfx_range hue_degrees;
    ringfx_by_speed by_speed;

    ringfx_uv uv;
    float flip[2];
    ringfx_texture alpha_mask;
    ringfx_erosion erosion;
    ringfx_gradient color_by_brightness;
    float grazing_fade;
    float distortion;
    bool premultiplied_in_srgb; /* for the images of a file; see ringfx_texture_desc */
    ringfx_order order;

    ringfx_glsl pixel_glsl;
    const ringfx_pixel_image *pixel_images;
    uint32_t pixel_image_count;

    bool pixelated;

    bool ends_with_emitter;
    float min_quality;
    const ringfx_drive *drives;
    uint32_t drive_count;
    ringfx_layer_light light;
} ringfx_layer_desc;

typedef struct ringfx_effect_desc {
    const char *name; /* starts each message about it */
    const ringfx_layer_desc *layers;
    uint32_t layer_count;
} ringfx_effect_desc;

typedef struct ringfx_effect_info {
    uint32_t layer_count;
    bool endless;   /* it emits until it is stopped */
    float duration; /* until its last particle can have died; if endless, until it is steady */
    /* An estimate of the most particles that one emitter, standing still, has alive at once. */
    uint64_t peak_particles;
} ringfx_effect_info;

/* Whether the description is one that a world would take, as far as that is known without a world:
 * ids are only told from zero. It needs no GL, and runs on any thread. The log may be NULL. */
RINGFX_API ringfx_result ringfx_effect_check(const ringfx_effect_desc *desc, const ringfx_log *log);

/* Links the programs and allocates the memory that the effect needs. A driver may still compile at
 * their first use; see ringfx_world_warm_up. */
RINGFX_API ringfx_result ringfx_effect_create(ringfx_world *world, const ringfx_effect_desc *desc,
                                              ringfx_effect *effect);

/* Replaces the description while emitters play. Layers are matched by name: the living of a layer
 * that stays take its new values, and those of a layer that goes vanish. */
RINGFX_API ringfx_result ringfx_effect_set(ringfx_world *world, ringfx_effect effect,
                                           const ringfx_effect_desc *desc);

/* Ends the id. Emitters that play the effect go on. */
RINGFX_API ringfx_result ringfx_effect_release(ringfx_world *world, ringfx_effect effect);

RINGFX_API ringfx_result ringfx_effect_get_info(const ringfx_world *world, ringfx_effect effect,
                                                ringfx_effect_info *info);

/* The name is valid until the effect is set or released. */
RINGFX_API ringfx_result ringfx_effect_get_layer_name(const ringfx_world *world,
                                                      ringfx_effect effect, uint32_t layer,
                                                      const char **name);

/* Sets a parameter of GLSL or of a drive, in every layer that has it. */
RINGFX_API ringfx_result ringfx_effect_set_parameter(ringfx_world *world, ringfx_effect effect,
                                                     const char *name, const float value[4]);

RINGFX_END

#endif
