// One invocation a trail: follows its particle, then lets the tail run out and frees it.
// Disjoint: strands. Trails and ribbons write words of their own.
#define POOL_ACCESS
#define ARENA_ACCESS
#include "common/dispatch.glsl"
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

void main() {
    uint trail = invocation_index(), at = trail_at(trail);
    uint count = trail < where.trail_capacity ? arena[at + TRAIL_COUNT] : 0u;
    if (count == 0u)
        return;
    Particle owner = trail_owner(at);
    if (!uses(owner, LAYER_TRAIL)) {
        free_trail(trail);
        return;
    }
    if (amending || (follows_now(owner) && count > 1u))
        move_points(at, count, owner);
    if (amending)
        return;

    uint slot = arena[at + TRAIL_SLOT];
    Particle particle = load_particle(slot);
    bool cleared = (HOT_EMITTER(owner).flags & EMITTER_CLEARED) != 0u;
    // After a clear and a restart, a new particle can have the same slot and seed.
    bool same = particle.seed == owner.seed && particle.owner == owner.owner &&
                (!cleared || owner.age == 0.0);
    if (same && particle.age >= owner.age) {
        extend(at, count, particle);
        return;
    }
    float age = owner.age + this_step.dt * HOT_EMITTER(owner).time_scale;
    arena[at + TRAIL_SLOT] = NONE;
    store_float(at + TRAIL_AGE, age);
    if (cleared ||
        age - arena_float(trail_point_at(at, count, 0u) + 3u) >= LAYER(owner).strand_duration)
        free_trail(trail);
}
