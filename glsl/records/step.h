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
#define EMITTER_TELEPORTED 0x4u

/* The noise lattice repeats after this many cells, and the origin and the clock are kept modulo
 * NOISE_PERIOD, so that neither loses precision however far or long a game runs. */
#define NOISE_CELLS 256.0
#define NOISE_PERIOD 65536.0

#define EMITTER_TEXELS 8

struct ColliderRecord {
    vec3 position;
    uint type;
    vec4 rotation;
    vec3 extent; /* a plane's normal; a box's half size; radius and half length */
    uint mask;
    vec3 travel; /* during this step */
    uint field;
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

#endif
