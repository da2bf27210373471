// One invocation a trail: follows its particle, then lets the tail run out and frees it. The
// group that finishes last lists the living ones in order, so that a view looks at no others.
// Disjoint: strands. Trails and ribbons write words of their own.
#define POOL_ACCESS
#define ARENA_ACCESS
#include "common/scan.glsl"
#include "common/last_group.glsl"
#include "common/look.glsl"
#include "common/step.glsl"
#include "motion/follow.glsl"
#include "pool/particle.glsl"
#include "strands/trail_list.glsl"

// Between steps, the pass only moves the origin and frees the trails of removed layers.
layout(location = LOCATION_AMENDING) uniform bool amending;
layout(location = LOCATION_ORIGIN) uniform vec3 origin;

void move_points(uint at, uint count, Particle owner) {
    for (uint back = 0u; back < min(count, TRAIL_POINTS); back++) {
        uint point = trail_point_at(at, count, back);
        vec3 position = arena_vec3(point);
        store_vec3(point, amending ? position - origin : follow_point(owner, position));
    }
}

// The newest point moves with the particle until it is an interval away from the one before.
void extend(uint at, uint count, Particle particle) {
    float newest = arena_float(trail_point_at(at, count, 0u) + 3u);
    float before = arena_float(trail_point_at(at, count, 1u) + 3u);
    if (particle.age > newest &&
        (count == 1u || newest - before >= LAYER(particle).strand_interval))
        arena[at + TRAIL_COUNT] = ++count;
    store_vec3(trail_point_at(at, count, 0u), particle.position);
    store_float(trail_point_at(at, count, 0u) + 3u, particle.age);
    store_float(at + TRAIL_AGE, particle.age);
    store_halves(at + TRAIL_COLOR, color_of(particle));
    store_float(at + TRAIL_WIDTH, width_of(particle));
}

// False if it is to be freed.
bool follow(uint at, uint count) {
    Particle owner = trail_owner(at);
    if (!uses(owner, LAYER_TRAIL))
        return false;
    if (amending || (follows_now(owner) && count > 1u))
        move_points(at, count, owner);
    if (amending)
        return true;

    uint slot = arena[at + TRAIL_SLOT];
    Particle particle = load_particle(slot);
    bool cleared = (HOT_EMITTER(owner).flags & EMITTER_CLEARED) != 0u;
    // After a clear and a restart, a new particle can have the same slot and seed.
    bool same = particle.seed == owner.seed && particle.owner == owner.owner &&
                (!cleared || owner.age == 0.0);
    if (same && particle.age >= owner.age) {
        extend(at, count, particle);
        return true;
    }
    float age = owner.age + this_step.dt * HOT_EMITTER(owner).time_scale;
    arena[at + TRAIL_SLOT] = NONE;
    store_float(at + TRAIL_AGE, age);
    return !cleared &&
           age - arena_float(trail_point_at(at, count, 0u) + 3u) < LAYER(owner).strand_duration;
}

// Only atomics touch these words, so groups see each other's.
uint bits_at(uint word) {
    return where.living_trails_at + where.trail_capacity + word;
}

void list_the_living() {
    uvec2 run = lane_run((where.trail_capacity + 31u) / 32u);
    uint count = 0u, living;
    for (uint word = run.x; word < run.y; word++)
        count += bitCount(atomicOr(arena[bits_at(word)], 0u));
    uint at = where.living_trails_at + scan_group(count, living);
    for (uint word = run.x; word < run.y; word++)
        for (uint bits = atomicExchange(arena[bits_at(word)], 0u); bits != 0u; bits &= bits - 1u)
            arena[at++] = 32u * word + uint(findLSB(bits));
    if (gl_LocalInvocationID.x == 0u) {
        pool.trail_segments = living * TRAIL_POINTS;
        pool.segment_groups = dispatch_size((living * TRAIL_POINTS + GROUP_SIZE - 1u) / GROUP_SIZE);
    }
}

void main() {
    uint trail = invocation_index(), at = trail_at(trail);
    uint count = trail < where.trail_capacity ? arena[at + TRAIL_COUNT] : 0u;
    if (count != 0u) {
        if (follow(at, count))
            atomicOr(arena[bits_at(trail / 32u)], 1u << trail % 32u);
        else
            free_trail(trail);
    }
    COUNT_OFF(pool.trail_groups_done, gl_NumWorkGroups.x * gl_NumWorkGroups.y);
    if (last_group)
        list_the_living();
}
