/* What the CPU sends for a step: constants, emitters, spawn records and the scene. */
#ifndef RINGFX_RECORDS_STEP_H
#define RINGFX_RECORDS_STEP_H

#include "records/common.h"
#include "records/layer.h"

#define COLLIDER_ROWS 64
#define FORCE_ROWS 32

/* EmitterRecord.flags */
#define EMITTER_CLEARED 0x1u
#define EMITTER_MOVED 0x2u
#define EMITTER_MUTES 0x4u
#define EMITTER_SEEKS 0x8u
#define EMITTER_COLLAPSED 0x10u /* to a scale of 0; its poses keep the last other one */
#define EMITTER_ENDED OPTION_ENDS

/* The rows of an emitter's values. The two ends are those of this step and the last, with a W of 1
 * if the host has given one. Then come those of each layer that has any. */
#define VALUE_END 0u
#define VALUE_LAST_END 1u
#define EMITTER_VALUES 2u
#define VALUE_COLOR 0u
#define VALUE_FACTORS 1u /* of size, speed, lifetime and rate */
#define VALUE_PARAMETERS                                                                           \
    2u /* the first word is NONE in one that the emitter leaves to its effect */

#define LIVE_MESH 0x80000000u /* in a count of triangles: its UVs hold velocities */

/* What follows a step's spawn records, in rows of their size. The two high bits of
 * SpawnRecord.extra say which, and the others where. */
#define EXTRA_PARTICLES 0u /* a position and a velocity for each */
#define EXTRA_POSES 1u     /* of its first and its last particle */
#define EXTRA_PERIODS 2u   /* a Periods */
#define EXTRA_FLOW 3u      /* a Flow; only for a NUMBERED layer */
#define EXTRA_SHIFT 30u

/* The noise lattice repeats after this many cells, and the origin and the clock are kept modulo
 * NOISE_PERIOD, so that neither loses precision however far or long a game runs. */
#define NOISE_CELLS 256.0
#define NOISE_PERIOD 65536.0

#define TEXEL_pose 2
#define EMITTER_TEXELS 14

struct ColliderRecord {
    vec3 position;
    uint type;
    vec4 rotation;
    vec3 extent; /* a plane's normal; a box's half size; radius and half length */
    uint mask;
    vec3 travel; /* during this step */
    uint field;
};

struct Pose {
    vec3 position;
    float scale;
    vec4 rotation;
};

struct EmitterRecord {
    float time_scale, size; /* size includes the scale */
    uint flags;
    float opacity;
    vec4 tint;
    Pose pose, previous; /* at the end of this step, and of the last */
    Pose start;          /* of its path: the previous pose, unless it has jumped */
    /* In a second of its own time. */
    vec3 velocity;
    float growth; /* as a share of the scale */
    vec3 spin;    /* radians about each axis */
    uint clock;   /* at the end of the step, as a fraction of NOISE_PERIOD */
    uint id_low, id_high;
    uint unused2;
    float time; /* at the end of the step, since it started */
    uint row, values_at, user_low, user_high;
    uvec4 layers; /* two words of bits for the muted, and two for the stopped */
    uint mesh_vertices, mesh_triangles, unused0,
        unused1; /* in place of its shapes' own, if not 0 */
};

/* Particles first, first + 1, ... of a step, up to the next record's first. Each `group` of them
 * is born together, the first of these oldest_age before the end of the step. */
struct SpawnRecord {
    uint first, owner, ordinal, group;
    float oldest_age, age_step;
    uint extra;         /* or NONE */
    uint first_of_kind; /* as `first`, among the step's particles of its kind */
};

/* The times of a burst that repeats within a loop, in place of age_step. */
struct Periods {
    float interval, gap; /* the gap is added to the interval between two periods */
    uint firings, first; /* in a period; and how many of those come before the record's first */
    uvec4 unused;
};

/* Births that come one by one, and not in bursts. With a curve for their rate, age_step is as if
 * that were 1, and they lie where its integral over shares of the duration puts them. */
struct Flow {
    uint number;      /* of the first, among its layer's */
    uint has_poses;   /* the two rows of EXTRA_POSES follow */
    float duration;   /* 0 without a curve */
    float level;      /* what per_distance adds to the curve */
    float integral;   /* from the start of its period to the first */
    float period_age; /* from that start to the end of the step */
    float newest_age;
    uint unused;
};

struct Step {
    float dt;
    uint record_count, child_budget, phase;
    uvec4 host_first, host_count; /* particles by rank */
    uvec4 headroom;               /* slots that each rank must leave free */
    vec3 wind;
    uint force_masks; /* of all the world's forces together */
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

#endif
