// What a death, a collision or an interval sets off: children, and events for the host.
#include "common/color.glsl"
#include "pool/births.glsl"
#include "pool/mailbox.glsl"

// In one substep, an interval fires at most this often; earlier firings count as dropped. That
// keeps a hitch within the 65,535 iterations after which llvmpipe ends all of a shader's loops.
const uint MAX_FIRINGS = 64u;

struct Moment {
    vec3 position, velocity;
    vec3 normal; // zero away from a surface
    float left;  // seconds from it to the end of the step
};

#if WITH_CHILDREN
// A bit for each. A loop that counted them would be unrolled, with a copy of its body for each row.
uint all_rules(Particle particle) {
    return (1u << LAYER(particle).child_count) - 1u;
}

// `occasion` tells this firing of the rule from the parent's others.
void queue_children(Particle parent, uint rule_index, Moment moment, uint occasion) {
    ChildRule rule = LAYER(parent).children[rule_index];
    add_total(TOTAL_CHILDREN_REQUESTED + rule.rank, rule.count);
    uint index = atomicAdd(pool.grants[rule.rank].triggers_queued, 1u);
    if (index >= where.trigger_capacity)
        return;
    // A parent has often faded out by its death, so its alpha is not passed on.
    uvec2 color = to_halves(rule.inherit_color != 0u ? vec4(own_color(parent).rgb, 1) : vec4(1));
    uint at = trigger_at(rule.rank, index);
    births[at] = uvec4(rule.count, atomicAdd(pool.kinds[rule.kind].children, rule.count),
                       parent.owner - layer_row(parent.owner) + rule.layer,
                       hash(hash(parent.seed + rule_index + 1u) + occasion));
    births[at + 1u] = floatBitsToUint(vec4(moment.position, moment.left));
    births[at + 2u] = uvec4(floatBitsToUint(moment.velocity * rule.inherit_velocity), color.x);
    births[at + 3u] = uvec4(floatBitsToUint(moment.normal), color.y);
}

// A small bias fires the interval that ends exactly with the particle's life. One step's end is the
// next one's start, so each use of this must round alike, or a firing is lost or doubled.
uint intervals_passed(float age, float interval) {
    precise float passed = age / interval + 1e-4;
    return uint(passed);
}

// For the flight that took the particle from `before` to where it is.
void fire_intervals(Particle before, Particle particle, float left) {
    for (uint rules = all_rules(particle); rules != 0u; rules &= rules - 1u) {
        uint i = uint(findLSB(rules));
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

// Fires each occasion from `first` down to `last`: a fatal collision is also a death.
void fire(Particle particle, uint first, uint last, Moment moment) {
    if (!finite(moment.position) || !finite(moment.velocity))
        return;
#if WITH_CHILDREN
    for (uint rules = all_rules(particle); rules != 0u; rules &= rules - 1u) {
        uint i = uint(findLSB(rules));
        uint on = LAYER(particle).children[i].on;
        if (on == first || on == last)
            queue_children(particle, i, moment, on == ON_DEATH ? 0u : floatBitsToUint(particle.age));
    }
#endif
#if WITH_EVENTS
    for (int on = int(first); on >= int(last); on--) {
        if (has_option(particle, on == ON_DEATH ? OPTION_DEATH_EVENTS : OPTION_COLLISION_EVENTS))
            post_event(particle, uint(on), moment.position, moment.normal, moment.velocity);
    }
#endif
}
