// A layer's own GLSL. Each such source has its own simulate program, made with CUSTOM set and the
// source at the end.
#include "common/color.glsl"
#include "motion/noise.glsl"
#include "motion/shelves.glsl"
#include "pool/looks.glsl"
#include "pool/mailbox.glsl"
#include "pool/motion.glsl"
#include "pool/values.glsl"

#if CUSTOM
layout(location = LOCATION_CUSTOM_LAYER) uniform uvec2 custom_layer; // its row and its kind
layout(location = LOCATION_PARAMETERS) uniform vec4 ringfx_parameters[PARAMETER_ROWS];

Particle custom_particle;
bool custom_killed = false;
vec3 custom_kick = vec3(0); // the change of velocity that ringfx_update made
float custom_dt = 1.0;
vec3 custom_drift = vec3(0); // its change of position, as a velocity
float custom_end = 0.0;      // the age by which the particle has really gone that way
float custom_left = 0.0;     // from the moment of the hook to the end of the step
bool custom_changes = true;  // false in the hook that only reads

// The source's prelude defines the first, which calls the second for each parameter.
void ringfx_take_parameters();

vec4 ringfx_parameter(uint nth) {
    return parameter_or(EMITTER(custom_particle).values_at + LAYER(custom_particle).values_at +
                            VALUE_PARAMETERS + nth,
                        ringfx_parameters[nth]);
}

// The functions of docs/glsl.md.
vec3 ringfx_position() {
    return custom_particle.position;
}
vec3 ringfx_velocity() {
    return custom_particle.velocity;
}
vec3 ringfx_motion() {
    return true_motion(custom_particle);
}
float ringfx_age() {
    return custom_particle.age;
}
float ringfx_lifetime() {
    return lifetime_of(custom_particle);
}
uint ringfx_seed() {
    return custom_particle.seed;
}
float ringfx_random(uint channel) {
    return random(custom_particle.seed, RANDOM_CUSTOM + channel);
}
vec3 ringfx_emitter_position() {
    return EMITTER(custom_particle).pose.position;
}
vec3 ringfx_curl_noise(vec3 place) {
    return curl_noise(place);
}
void ringfx_set_position(vec3 position) {
    custom_particle.position = position;
}
void ringfx_set_velocity(vec3 velocity) {
    custom_particle.velocity = velocity;
}
void ringfx_kill() {
    custom_killed = true;
}
float ringfx_emitter_time() {
    return EMITTER(custom_particle).time - custom_left;
}

mat4 ringfx_emitter_transform() {
    Pose pose = EMITTER(custom_particle).pose;
    mat3 axes = mat3(pose.scale);
    return mat4(vec4(rotate(pose.rotation, axes[0]), 0), vec4(rotate(pose.rotation, axes[1]), 0),
                vec4(rotate(pose.rotation, axes[2]), 0), vec4(pose.position, 1));
}
#endif

#if CUSTOM && WITH_HOOK_INDEX
uint ringfx_index() {
    return arena[where.hook_indices_at + 2u * custom_particle.slot];
}
uint ringfx_burst_size() {
    return arena[where.hook_indices_at + 2u * custom_particle.slot + 1u];
}
#endif

#if CUSTOM && WITH_HOOK_LOOK
void set_hook_look(uint which, float given, float value) {
    if (custom_changes && finite(vec3(given)))
        store_float(hook_look_at(custom_particle, which), value);
}

void ringfx_set_size(float size) {
    set_hook_look(HOOK_SIZE, size, max(size, 0.0));
}
void ringfx_set_rotation(float angle) {
    set_hook_look(HOOK_ROTATION, angle, radians(angle));
}
void ringfx_set_frame(float frame) {
    set_hook_look(HOOK_FRAME, frame, frame);
}
#endif

#if CUSTOM && WITH_HOOK_STORAGE
vec4 ringfx_storage() {
    return arena_vec4(where.hook_storage_at + 4u * custom_particle.slot);
}

void ringfx_set_storage(vec4 value) {
    uint at = where.hook_storage_at + 4u * custom_particle.slot;
    if (custom_changes) {
        store_vec3(at, value.xyz);
        store_float(at + 3u, value.w);
    }
}
#endif

// WITH_CUSTOM_SPAWN and the like say that the source names a hook. If that is only in a dead
// branch, the program does not link, and a later ATTEMPT leaves the hook out, by its bit. A
// constant then takes the name, so that the attempt fails if the source has such a function after
// all, with whatever types. Where the source has a prototype, which the next three bits say, an
// empty body takes it instead.
#if CUSTOM
#define CALLS_SPAWN (WITH_CUSTOM_SPAWN != 0 && (ATTEMPT & 1) == 0)
#define CALLS_UPDATE (WITH_CUSTOM_UPDATE != 0 && (ATTEMPT & 2) == 0)
#define CALLS_COLOR (WITH_CUSTOM_COLOR != 0 && (ATTEMPT & 4) == 0)

#if CALLS_SPAWN
void ringfx_spawn();
#elif (ATTEMPT & 8) != 0
void ringfx_spawn() {
}
#elif WITH_CUSTOM_SPAWN
const int ringfx_spawn = 0;
#endif

#if CALLS_UPDATE
void ringfx_update(float dt);
#elif (ATTEMPT & 16) != 0
void ringfx_update(float dt) {
}
#elif WITH_CUSTOM_UPDATE
const int ringfx_update = 0;
#endif

#if CALLS_COLOR
vec4 ringfx_color(vec4 color);
#elif (ATTEMPT & 32) != 0
vec4 ringfx_color(vec4 color) {
    return color;
}
#elif WITH_CUSTOM_COLOR
const int ringfx_color = 0;
#endif
#else
#define CALLS_SPAWN 0
#define CALLS_UPDATE 0
#endif

void custom_spawn(inout Particle particle, float left) {
#if CUSTOM
    custom_particle = particle;
    custom_left = left;
#endif
#if CUSTOM && WITH_HOOK_LOOK
    for (uint i = 0u; i < HOOK_LOOK_WORDS; i++)
        arena[hook_look_at(particle, i)] = NONE;
#endif
#if CUSTOM && WITH_HOOK_STORAGE
    ringfx_set_storage(vec4(0));
#endif
#if CALLS_SPAWN
    ringfx_take_parameters();
    ringfx_spawn();
    particle = custom_particle;
#endif
}

#if CALLS_UPDATE && WITH_TRUE_MOTION
// A hook that moves a particle along does so in every step. A change of position that is out of all
// proportion to the last one and to the velocity is a jump, such as wrapping around the camera.
const float JUMP_RATIO = 8.0;

void note_drift(Particle before, float dt) {
    uint at = motion_at(before) + 1u;
    vec2 speeds = unpackHalf2x16(arena[at]);
    vec3 drift = (custom_particle.position - before.position) / dt;
    bool jumps = length(drift) > JUMP_RATIO * max(speeds.y, 0.25 * length(before.velocity));
    custom_drift = jumps ? vec3(0) : drift;
    custom_end = before.age + (custom_killed ? 0.0 : dt);
    arena[at] = to_halves(vec4(speeds.x, length(drift), 0, 0)).x;
}
#endif

// False if this or the spawn function killed it. A NaN ends here, before a clamp can hide it.
bool custom_update(inout Particle particle, float dt, float left) {
#if CALLS_UPDATE
    custom_particle = particle;
    custom_left = left;
    ringfx_take_parameters();
    if (dt > 0.0 && !custom_killed)
        ringfx_update(dt);
#if WITH_TRUE_MOTION
    if (dt > 0.0 && uses(particle, LAYER_TRUE_MOTION))
        note_drift(particle, dt);
#endif
    custom_kick = custom_particle.velocity - particle.velocity;
    custom_dt = max(dt, 1e-9);
    particle = custom_particle;
#endif
#if CUSTOM && WITH_SHELVES
    shelve(SHELF_KICK, custom_kick);
    shelve(SHELF_DRIFT, custom_drift);
#endif
#if CUSTOM
    return !custom_killed && finite(particle.position) && finite(particle.velocity);
#else
    return true;
#endif
}

// What ringfx_update adds to the motion, and to the position at an age within the step.
vec3 custom_motion(Particle particle) {
#if CUSTOM && WITH_SHELVES
    return shelved(particle, SHELF_DRIFT);
#elif CUSTOM
    return custom_drift;
#else
    return vec3(0);
#endif
}

vec3 custom_lag(Particle particle, float age) {
#if CUSTOM
    return custom_motion(particle) * min(age - custom_end, 0.0);
#else
    return vec3(0);
#endif
}

// The speed in a direction that ringfx_update gives at this rate, in `time` or a step and a half.
float custom_push(Particle particle, vec3 direction, float time) {
#if CUSTOM && WITH_SHELVES
    custom_kick = shelved(particle, SHELF_KICK);
#endif
#if CUSTOM
    return max(dot(custom_kick, direction), 0.0) * max(time / custom_dt, 1.5);
#else
    return 0.0;
#endif
}

// Drawing is shared by all layers, so the colour is worked out here and kept for it.
void custom_color(Particle particle) {
#if CUSTOM && WITH_CUSTOM_COLOR
    custom_particle = particle;
    custom_left = 0.0;
    custom_changes = false;
    vec4 color = own_color(particle);
#if CALLS_COLOR
    ringfx_take_parameters();
    color = ringfx_color(color);
#endif
    color = finite(color.rgb) && finite(color.aaa) ? max(color, 0.0) : vec4(0);
    store_halves(where.custom_colors_at + 2u * particle.slot, vec4(color.rgb, min(color.a, 1.0)));
#endif
}
