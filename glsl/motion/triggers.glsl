// What a death, a collision or an interval sets off: children, and events for the host.
#include "common/color.glsl"
#include "pool/mailbox.glsl"
#include "pool/trigger_record.glsl"

// In one substep, an interval fires at most this often; earlier firings count as dropped. That
// keeps a hitch within the 65,535 iterations after which llvmpipe ends all of a shader's loops.
const uint MAX_FIRINGS = 64u;

struct Moment {
    vec3 position, velocity;
    vec3 normal; // zero away from a surface
    float left;  // seconds from it to the end of the step
};

#if WITH_CHILDREN
// `occasion` tells this firing of the rule from the parent's others.
void queue_children(Particle parent, uint rule_index, Moment moment, uint occasion) {
    ChildRule rule = LAYER(parent).children[rule_index];
    add_total(TOTAL_CHILDREN_REQUESTED + rule.rank, rule.count);
    uint index = atomicAdd(pool.grants[rule.rank].triggers_queued, 1u);
    if (index >= where.trigger_capacity)
        return;
    uint at = trigger_at(rule.rank, index);
    arena[at + TRIGGER_COUNT] = rule.count;
    arena[at + TRIGGER_OWNER] = parent.owner - layer_row(parent.owner) + rule.layer;
    arena[at + TRIGGER_SEED] = hash(hash(parent.seed + rule_index + 1u) + occasion);
    store_vec3(at + TRIGGER_POSITION, moment.position);
    store_float(at + TRIGGER_AGE, moment.left);
    store_vec3(at + TRIGGER_VELOCITY, moment.velocity * rule.inherit_velocity);
    store_vec3(at + TRIGGER_NORMAL, moment.normal);
#if WITH_INHERITS_COLOR
    // A parent has often faded out by its death, so its alpha is not passed on.
    store_halves(at + TRIGGER_COLOR,
                 rule.inherit_color != 0u ? vec4(own_color(parent).rgb, 1) : vec4(1));
#endif
}

// A small bias fires the interval that ends exactly with the particle's life. One step's end is the
// next one's start, so each use of this must round alike, or a firing is lost or doubled.
uint intervals_passed(float age, float interval) {
    precise float passed = age / interval + 1e-4;
    return uint(passed);
}

// For the substep that took the particle from `before` to where it is.
void fire_intervals(Particle before, Particle particle, float left) {
    for (uint i = 0u; i < LAYER(particle).child_count; i++) {
        ChildRule rule = LAYER(particle).children[i];
        if (rule.on != ON_INTERVAL)
            continue;
        uint done = intervals_passed(before.age, rule.interval);
        uint due = max(intervals_passed(particle.age, rule.interval), done);
        uint skipped = max(due - done, MAX_FIRINGS) - MAX_FIRINGS;
        if (skipped > 0u)
            add_total(TOTAL_CHILDREN_REQUESTED + rule.rank,
                      min(skipped, NONE / rule.count) * rule.count);
        for (uint n = done + skipped + 1u; n <= due; n++) {
            float ago = max(particle.age - float(n) * rule.interval, 0.0);
            float back = min(ago / (particle.age - before.age), 1.0);
            vec3 position = mix(particle.position, before.position, back);
            vec3 velocity = mix(particle.velocity, before.velocity, back);
            queue_children(particle, i, Moment(position, velocity, vec3(0), left + ago), n);
        }
    }
}
#endif

void fire(Particle particle, uint on, Moment moment) {
    if (!finite(moment.position) || !finite(moment.velocity))
        return;
#if WITH_CHILDREN
    uint occasion = on == ON_DEATH ? 0u : floatBitsToUint(particle.age);
    for (uint i = 0u; i < LAYER(particle).child_count; i++) {
        if (LAYER(particle).children[i].on == on)
            queue_children(particle, i, moment, occasion);
    }
#endif
#if WITH_EVENTS
    if (has_option(particle, on == ON_DEATH ? OPTION_DEATH_EVENTS : OPTION_COLLISION_EVENTS))
        post_event(particle, on, moment.position, moment.normal, moment.velocity);
#endif
}
