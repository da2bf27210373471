/* An effect is a list of layers, such as flash, sparks and smoke. Fields have the names of the keys
 * in effect files; docs/effects.md is the reference for both, and says what a field of zero
 * stands for, as does <ringfx/property.h>. */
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
#define RINGFX_MAX_GLSL_SIZE 65536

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

typedef struct ringfx_curve_key {
    float time, value;
} ringfx_curve_key;

/* A multiplier, linear between keys whose times rise from 0 to 1. No keys: 1. */
typedef struct ringfx_curve {
    const ringfx_curve_key *keys;
    uint32_t key_count;
} ringfx_curve;

typedef struct ringfx_gradient_key {
    float time, color[4];
} ringfx_gradient_key;

/* The same for colour. Red, green and blue may pass 1. */
typedef struct ringfx_gradient {
    const ringfx_gradient_key *keys;
    uint32_t key_count;
} ringfx_gradient;

typedef struct ringfx_burst {
    float time; /* after the layer's delay */
    uint32_t count;
    float interval;  /* above 0, it repeats */
    uint32_t cycles; /* how many times in all; 0: for as long as the layer lasts */
} ringfx_burst;

typedef struct ringfx_spawn {
    float rate;         /* a second */
    float per_distance; /* for each unit that the emitter moves */
    const ringfx_burst *bursts;
    uint32_t burst_count;
    uint32_t backlog; /* particles an emitter may defer, rather than drop, when over budget */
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
    RINGFX_SHAPE_MESH        /* the surface of mesh */
} ringfx_shape_type;

typedef struct ringfx_shape {
    ringfx_shape_type type;
    float radius, inner_radius, length;
    float size[3]; /* whole widths */
    bool surface;  /* the boundary alone, not the inside */
    ringfx_mesh mesh;
} ringfx_shape;

/* The three parts add up. */
typedef struct ringfx_velocity {
    float direction[3];
    float spread_degrees; /* the cone's half angle */
    ringfx_range speed;
    ringfx_range outward; /* speed away from the shape */
    float inherit;        /* share of the emitter's velocity */
} ringfx_velocity;

/* Curl noise: a flow without divergence that carries particles along. */
typedef struct ringfx_noise {
    float strength;  /* units a second */
    float frequency; /* swirls a unit */
    float scroll;    /* swirls a second that the pattern drifts by */
} ringfx_noise;

typedef enum ringfx_space {
    RINGFX_SPACE_WORLD = 0,
    RINGFX_SPACE_EMITTER /* the living move, turn and scale with their emitter */
} ringfx_space;

typedef enum ringfx_blend {
    RINGFX_BLEND_ADDITIVE = 0,
    RINGFX_BLEND_ALPHA,
    RINGFX_BLEND_PREMULTIPLIED,
    RINGFX_BLEND_OPAQUE,
    RINGFX_BLEND_CUTOUT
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
    uint32_t columns, rows; /* those of the texture; 0: whatever it has */
    float fps;              /* 0: once over the particle's life */
    bool blend;             /* fades from frame to frame */
    bool random_start;
} ringfx_flipbook;

typedef enum ringfx_facing {
    RINGFX_FACING_CAMERA = 0,
    RINGFX_FACING_VELOCITY, /* its height lies along the true motion */
    RINGFX_FACING_AXIS,     /* its height lies along axis */
    RINGFX_FACING_PLANE     /* flat, with axis as its normal */
} ringfx_facing;

typedef enum ringfx_resolution {
    RINGFX_RESOLUTION_VIEW =
        0, /* half if the view asks, for quads that are alpha or premultiplied */
    RINGFX_RESOLUTION_FULL,
    RINGFX_RESOLUTION_HALF
} ringfx_resolution;

typedef enum ringfx_strand_type {
    RINGFX_STRAND_NONE = 0,
    RINGFX_STRAND_TRAIL, /* behind each particle */
    RINGFX_STRAND_RIBBON /* joining an emitter's particles in order of birth */
} ringfx_strand_type;

/* A strip with the layer's blend. Along a trail, 0 is the newest end and 1 the oldest; along a
 * ribbon, each particle is at the share of its life that has passed. */
typedef struct ringfx_strand {
    ringfx_strand_type type;
    float duration;    /* seconds that a trail covers */
    uint32_t segments; /* of a trail, up to 30 */
    float width;       /* 0: the particle's size */
    ringfx_curve width_over_length;
    ringfx_gradient color_over_length;
    ringfx_texture texture; /* U along it; none: a soft edge, or a hard one for a square sprite */
    bool carried; /* in emitter space, a trail travels with the emitter and is not left behind */
} ringfx_strand;

typedef struct ringfx_collision {
    bool enabled;
    float bounce;   /* share of the speed into a surface that comes back */
    float friction; /* share of the speed along it that an impact takes; also slows sliding */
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
    const char *layer; /* a layer of the same effect */
    uint32_t count;
    float interval;
    float inherit_velocity; /* share of the parent's */
    bool inherit_color;     /* multiplies by the parent's colour */
} ringfx_child;

/* What ringfx_world_poll_events reports. */
typedef struct ringfx_layer_events {
    bool collision, death;
} ringfx_layer_events;

/* Steering by the particles of the same layer that are within radius. radius 0: off. */
typedef struct ringfx_flock {
    float radius;
    float separation, alignment, cohesion;
    ringfx_range speed;    /* the slowest and fastest allowed; zero: any */
    uint32_t max_per_cell; /* neighbours looked at in each of 27 cells */
} ringfx_flock;

typedef struct ringfx_parameter {
    const char *name; /* a vec4 in the layer's GLSL */
    float value[4];
} ringfx_parameter;

/* See docs/custom-glsl.md. */
typedef struct ringfx_glsl {
    const char *source;
    const char *file; /* what compile errors call the source */
    const ringfx_parameter *parameters;
    uint32_t parameter_count;
} ringfx_glsl;

typedef struct ringfx_layer_desc {
    const char *name; /* unique in its effect; NULL: its index, in digits */
    ringfx_priority priority;

    float delay;
    float duration; /* 0: no end */
    bool loop;      /* starts again after each duration */
    float prewarm;  /* seconds that it has already run when it starts */
    ringfx_spawn spawn;
    ringfx_thinning thinning;

    float offset[3];
    ringfx_shape shape;
    ringfx_range lifetime;
    ringfx_velocity velocity;

    ringfx_space space;
    float gravity[3];
    float drag; /* dv/dt = gravity - drag v + wind (the world's wind - v) */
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

    ringfx_range size; /* the quad's width */
    float aspect;      /* height over width */
    ringfx_curve size_over_life;
    ringfx_range rotation_degrees;
    ringfx_range spin_degrees; /* a second */
    ringfx_color_range color;
    ringfx_gradient color_over_life;
    ringfx_curve opacity_over_life;

    ringfx_blend blend;
    float alpha_cutoff;
    ringfx_sprite sprite;
    ringfx_texture texture; /* in place of the sprite */
    ringfx_flipbook flipbook;
    ringfx_mesh mesh; /* in place of the quad; needs an opaque or cut-out blend */
    ringfx_strand strand;
    ringfx_facing facing;
    float axis[3];
    float stretch;    /* seconds of travel added to the height, when facing the velocity */
    float softness;   /* fades over this distance in front of the view's depth texture */
    float near_fade;  /* fades over this distance from the camera */
    float min_pixels; /* drawn at least this wide, and dimmer to match */
    bool lit;
    ringfx_texture normal_map; /* none: rounded like a ball */
    uint32_t view_mask;
    ringfx_resolution resolution; /* solid layers ignore it */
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

/* Compiles and allocates all that the effect needs, so that playing it does neither. */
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

/* Sets a GLSL parameter in every layer that declares it. */
RINGFX_API ringfx_result ringfx_effect_set_parameter(ringfx_world *world, ringfx_effect effect,
                                                     const char *name, const float value[4]);

RINGFX_END

#endif
