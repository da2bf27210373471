// What a death, a collision or an interval sets off: children, and events for the host.
#include "common/color.glsl"
#include "motion/moment.glsl"
#include "pool/births.glsl"
#include "pool/mailbox.glsl"

// In one step, an interval fires at most this often; earlier firings count as dropped. That
// keeps a hitch within the 65,535 iterations after which llvmpipe ends all of a shader's loops.
const uint MAX_FIRINGS = 4096u;

#if WITH_CHILDREN
// A bit for each. A loop that counted them would be unrolled, with a copy of its body for each row.
uint all_rules(Particle particle) {
    return (1u << LAYER(particle).child_count) - 1u;
}

bool is_stopped(Particle parent, ChildRule rule) {
    return (EMITTER(parent).layers[2u + rule.index / 32u] >> rule.index % 32u & 1u) != 0u;
}

// How many children a rule's firings before this one bear in the parent's life, modulo 2^32. The
// fraction is carried from each to the next, so any way to group them gives the same sum.
uint children_before(Particle parent, ChildRule rule, uint firing) {
    uint owed = (parent.seed + IN_PLACE(parent)) & 0xffffu;
    return firing * rule.count + (firing >> 16) * rule.fraction +
           (((firing & 0xffffu) * rule.fraction + owed) >> 16);
}

uint children_of(Particle parent, ChildRule rule, uint firing) {
    uint owed = (firing * rule.fraction + parent.seed + IN_PLACE(parent)) & 0xffffu;
    return is_stopped(parent, rule) ? 0u : rule.count + ((owed + rule.fraction) >> 16);
}

void count_firings(uint total, Particle parent, ChildRule rule, uint first, uint firings) {
    if (firings > 0u && !is_stopped(parent, rule))
        add_total(total + rule.rank,
                  children_before(parent, rule, first + min(firings, NONE / (rule.count + 1u))) -
                      children_before(parent, rule, first));
}

// `occasion` counts the rule's firings in the parent's life. False if the queue is full.
bool queue_children(Particle parent, uint rule_index, Moment moment, uint occasion) {
#if WITH_RARE_MOTION
    parent.seed += IN_PLACE(parent);
#endif
    ChildRule rule = LAYER(parent).children[rule_index];
    uint count = children_of(parent, rule, occasion);
    if (count == 0u)
        return true;
    // A parent has often faded out by its death, so its alpha is not passed on.
    uvec2 color = to_halves(vec4(rule.inherit_color != 0u ? own_color(parent).rgb : vec3(1), 0));
    uint index = atomicAdd(pool.grants[rule.rank].triggers_queued, 1u);
    if (index >= where.trigger_capacity)
        return false;
    uint at = trigger_at(rule.rank, index), family = hash(parent.seed + rule_index + 1u);
    // A ribbon joins particles whose numbers follow each other.
    bool joined = (layers[rule.layer].features & LAYER_RIBBON.x) != 0u;
    births[at] =
        uvec4(count, atomicAdd(pool.kinds[rule.kind].children, count),
              parent.owner - layer_row(parent.owner) + rule.layer,
              joined ? family + children_before(parent, rule, occasion) : hash(family + occasion));
    births[at + 1u] = floatBitsToUint(vec4(moment.position, moment.left));
    uint origin = layer_row(parent.owner) | rule_index << OWNER_LAYER_BITS;
    births[at + 2u] = uvec4(floatBitsToUint(moment.motion), color.x);
    births[at + 3u] = uvec4(floatBitsToUint(moment.normal), color.y | origin << 16);
    return true;
}

// A small bias fires the interval that ends exactly with the particle's life. One step's end is the
// next one's start, so each use of this must round alike, or a firing is lost or doubled.
uint intervals_passed(float age, float interval) {
    precise float passed = age / interval * 1.0000004 + 1e-4;
    return uint(passed);
}

// The first and the last firing of a rule in this leg. Those of which nothing would be left by the
// end of the step are only counted.
uvec2 firings_in(Particle particle, uint rule_index, Leg leg) {
    ChildRule rule = LAYER(particle).children[rule_index];
    uint done = intervals_passed(particle.age, rule.interval);
    uint due = intervals_passed(leg.end_age, rule.interval);
    if (rule.on != ON_INTERVAL || due <= done)
        return uvec2(1, 0);
    float last_age = leg.end_age + leg.left;
    float unseen = clamp(last_age - layers[rule.layer].reach, 0.0, leg.end_age);
    uint gone = max(intervals_passed(unseen, rule.interval), done);
    count_firings(TOTAL_CHILDREN_LEFT_OUT, particle, rule, done + 1u, gone - done);
    count_firings(TOTAL_CHILDREN_REQUESTED, particle, rule, gone + 1u, due - gone);
    uint last = intervals_passed(min(last_age, lifetime_of(particle)), rule.interval);
    return uvec2(max(gone, last - min(last, MAX_FIRINGS)) + 1u, due);
}

// One loop goes over the firings of all rules. Nested ones would take more registers.
void fire_intervals(Particle particle, Leg leg) {
    uvec2 firings = uvec2(1, 0);
    for (uint rules = all_rules(particle); rules != 0u;
         rules &= rules - uint(firings.x > firings.y)) {
        uint i = uint(findLSB(rules));
        if (firings.x > firings.y)
            firings = firings_in(particle, i, leg);
        if (firings.x <= firings.y) {
            Particle parent = particle;
            parent.age = min(float(firings.x) * LAYER(particle).children[i].interval, leg.end_age);
            bool queued =
                queue_children(parent, i, moment_at(particle, leg, parent.age), firings.x);
            firings = queued && firings.x < firings.y ? firings + uvec2(1, 0) : uvec2(1, 0);
        }
    }
}

uint count_impact(Particle particle) {
    return uses(particle, LAYER_COUNTS_IMPACTS) ? arena[where.impacts_at + particle.slot]++ : 0u;
}
#else
void fire_intervals(Particle particle, Leg leg) {
}
#endif

// Fires each occasion from `first` down to `last`: a fatal collision is also a death.
void fire(Particle particle, uint first, uint last, Moment moment) {
    if (!finite(moment.position) || !finite(moment.motion))
        return;
#if WITH_CHILDREN
    uint occasion = first == ON_COLLISION ? count_impact(particle) : 0u;
    for (uint rules = all_rules(particle); rules != 0u; rules &= rules - 1u) {
        uint i = uint(findLSB(rules));
        ChildRule rule = LAYER(particle).children[i];
        bool fires = rule.on == first || rule.on == last,
             seen = moment.left < layers[rule.layer].reach;
        if (fires)
            add_total((seen ? TOTAL_CHILDREN_REQUESTED : TOTAL_CHILDREN_LEFT_OUT) + rule.rank,
                      children_of(particle, rule, occasion));
        if (fires && seen)
            queue_children(particle, i, moment, occasion);
    }
#endif
#if WITH_EVENTS
    if (!uses(particle, LAYER_EVENTS))
        return;
    if (first == ON_COLLISION)
        moment.motion += carried_velocity(particle, moment.position);
    else if (follows_now(particle))
        moment = in_world(particle, moment);
    for (int on = int(first); on >= int(last); on--) {
        if (has_option(particle, on == ON_DEATH ? OPTION_DEATH_EVENTS : OPTION_COLLISION_EVENTS))
            post_event(particle, uint(on), moment.position, moment.normal, moment.motion);
    }
#endif
}
