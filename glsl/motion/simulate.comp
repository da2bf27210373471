// Steps the particles of one kind in place: the living, or those that a round has just placed. The
// dead go on their block's dead list.
// Disjoint: kinds. A dispatch changes only its own particles, and all else by atomics.
#define PARTICLE_ACCESS
#define POOL_ACCESS
#define ARENA_ACCESS
#include "common/dispatch.glsl"
#include "motion/advance.glsl"
#include "motion/follow.glsl"
#include "pool/blocks.glsl"
#include "pool/dead_list.glsl"
#include "pool/particle.glsl"

#if CUSTOM
#define KIND custom_layer.y
#define RUNS_HERE(particle) (layer_row(particle.owner) == custom_layer.x)
#elif STEERED
#define KIND (KIND_STEERED + LEVEL - 1u)
#define RUNS_HERE(particle) (HOT_LAYER(particle).kind == KIND)
#elif LEVEL == KIND_COASTING
#define KIND LEVEL
#define RUNS_HERE(particle) (!uses(particle, LAYER_STEPPED)) // from a row that it reads anyway
#else
#define KIND LEVEL
#define RUNS_HERE(particle) (HOT_LAYER(particle).kind == KIND)
#endif

// While the world has no forces, spawn.comp finishes coasting particles itself.
#if WITH_WORLD_FORCES
#include "pool/list.glsl"

layout(location = LOCATION_NEWBORN) uniform bool newborn;

uint newborn_slot() {
    uint nth = invocation_index();
    return nth < pool.kinds[KIND].newborns ? items[pool.kinds[KIND].first_newborn + nth] : NONE;
}
#else
const bool newborn = false;

uint newborn_slot() {
    return NONE;
}
#endif

// The entry of the kind's list that this group takes.
uint listed_block(uint kind) {
    uint nth = gl_WorkGroupID.z * MAX_GROUPS + gl_WorkGroupID.y;
    return POOL_WORD(kind_list_at(kind) + min(nth, where.blocks - 1u));
}

// Sets up what a particle keeps beside its record. It has `left` seconds to the end of the step.
void begin_life(inout Particle particle, float left) {
    particle.age = 0.0;
#if WITH_NOISE
    if (uses(particle, KEEPS_FLOW))
        start_noise(particle, left);
#endif
#if WITH_COLLISION
    if (uses(particle, LAYER_COUNTS_IMPACTS))
        arena[where.impacts_at + particle.slot] = 0u;
#endif
#if CUSTOM && WITH_SHELVES
    shelve(SHELF_DRIFT, vec3(0));
#endif
    limit_speed(particle);
    start_motion(particle, left);
#if CUSTOM
    custom_spawn(particle, left);
    limit_speed(particle);
    keep_motion(particle, carrying_now(particle, left));
#endif
    start_trail(particle, left);
}

void follow(inout Particle particle) {
    Pose from = EMITTER(particle).previous, to = EMITTER(particle).pose;
    particle.position = carry_point(from, to, particle.position);
    particle.velocity = carry_vector(from, to, particle.velocity);
    turn_motion(particle);
}

void main() {
    // Only a second layer of groups can have some to spare.
    if (gl_WorkGroupID.z > 0u)
        if (gl_WorkGroupID.z * MAX_GROUPS + gl_WorkGroupID.y >= pool.kinds[KIND].blocks)
            return;
    uint entry = newborn ? 0u : listed_block(KIND);
    uint slot =
        newborn ? newborn_slot() : (entry & ~DOUBTED) * BLOCK_SLOTS + gl_GlobalInvocationID.x;
    Particle particle = load_particle(slot);
    bool mine = RUNS_HERE(particle);
    if (particle.age < 0.0 || !mine)
        return;

    float dt = this_step.dt * HOT_EMITTER(particle).time_scale;
    if (newborn) {
        dt = particle.age;
        begin_life(particle, dt);
    } else {
        if (follows_now(particle))
            follow(particle);
        resume_trail(particle, dt);
        particle.age = vanishes(particle) ? DEAD : particle.age;
    }
    bool alive = advance(particle, dt);

    positions[slot] = vec4(particle.position, alive ? particle.age : DEAD);
    bool trailed = place_trail_head(particle, alive);
    if (alive || trailed)
        custom_color(particle);
    if (trailed)
        dress_trail(particle);
    if (alive) {
        velocities[slot].xyz = floatBitsToUint(particle.velocity);
        // Reading a custom kind again spares the flight its registers.
        uint kind = CUSTOM != 0 ? HOT_LAYER(particle).kind : KIND;
        if (entry >= DOUBTED)
            atomicAnd(pool_words[where.doubts_at + slot / BLOCK_SLOTS], ~(1u << kind));
    } else {
        push_dead_slot(slot);
        // The plan counts the living, before this round's births.
        if (newborn)
            atomicAdd(pool.counters.alive, NONE);
    }
}
