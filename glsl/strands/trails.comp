// One invocation a trail: moves it with its emitter or lays it as a beam, lets the tail of a dead
// particle run out, and frees it. The group that finishes last lists the living ones in order, so
// that a view looks at no others.
//
// Disjoint: strands. Trails and ribbons write words of their own.
#define POOL_ACCESS
#define ARENA_ACCESS
#include "common/last_group.glsl"
#include "common/scan.glsl"
#include "common/step.glsl"
#include "common/sums.glsl"
#include "motion/follow.glsl"
#include "pool/particle.glsl"
#include "strands/beam.glsl"
#include "strands/trail_list.glsl"

// Between steps, the pass only moves the origin and frees the trails of removed layers.
layout(location = LOCATION_AMENDING) uniform bool amending;
layout(location = LOCATION_ORIGIN) uniform vec3 origin;

// An emitter that jumps takes its followers' trails along. One that travels leaves them behind,
// unless they are carried; and this step's points were laid as if it stood at the end of its path.
vec3 moved_point(Particle owner, uint point, bool old) {
    bool carried = has_option(owner, OPTION_CARRIED_TRAIL);
    vec3 position = arena_vec3(point);
    Pose now = EMITTER(owner).pose;
    if (old)
        return carry_point(EMITTER(owner).previous, carried ? now : EMITTER(owner).start, position);
    return carried
               ? position
               : carry_point(now, pose_at(owner, owner.age - arena_float(point + 3u)), position);
}

void move_points(uint at, uint count, Particle owner) {
    uint old = arena[at + TRAIL_OLD];
    bool all = amending || has_option(owner, OPTION_CARRIED_TRAIL) ||
               EMITTER(owner).previous != EMITTER(owner).start;
    for (uint back = 0u; back < min(all ? count : count - min(old, count), TRAIL_POINTS); back++) {
        uint point = trail_point_at(at, count, back);
        store_vec3(point, amending ? arena_vec3(point) - origin
                                   : moved_point(owner, point, count - back <= old));
    }
}

// False if it is to be freed.
bool follow(uint at, uint count) {
    Particle owner = trail_owner(at);
    if (!uses(owner, LAYER_TRAIL))
        return false;
    if (amending || follows_now(owner))
        move_points(at, count, owner);
    if (amending)
        return true;

    if (arena[at + TRAIL_OLD] == NONE) {
        if (vanishes(owner))
            return false;
        owner.age = fair_sum(owner.age, this_step.dt * HOT_EMITTER(owner).time_scale);
        store_float(at + TRAIL_AGE, owner.age);
        arena[at + TRAIL_SLOT] = NONE;
    }
    arena[at + TRAIL_OLD] = NONE;
    if (has_option(owner, OPTION_BEAM)) {
        if (arena[at + TRAIL_SLOT] != NONE)
            lay_beam(at, owner);
        return arena[at + TRAIL_SLOT] != NONE;
    }
    float since_head = owner.age - arena_float(trail_point_at(at, count, 0u) + 3u);
    return arena[at + TRAIL_SLOT] != NONE ||
           (count > 1u && since_head < LAYER(owner).strand_duration);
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
