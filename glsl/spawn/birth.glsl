// Turns a spawn ticket into a newborn, from a record of the host's or a trigger of a parent's.
#include "common/step.glsl"
#include "motion/follow.glsl"
#include "pool/births.glsl"
#include "pool/values.glsl"
#include "spawn/arrange.glsl"
#include "spawn/pace.glsl"

// Picks `taken` of `offered` evenly, from a start that changes each step so that none is starved.
uint thinned_index(uint index, uint taken, uint offered, uint phase) {
    if (taken == offered)
        return index;
    uint fraction = uint(float(offered % taken) / float(taken) * 4294960000.0), whole, start, part;
    umulExtended(index, fraction, whole, part);
    umulExtended(phase, offered, start, part);
    return (index * (offered / taken) + whole + start) % offered;
}

struct Birth {
    Particle particle; // with the velocity that a parent or the host gives it
    uvec2 color;       // inherited, as halves
    float left;        // seconds from it to the end of the step
    Pose frame;        // to launch in; an explicit particle's has no scale
    bool inherits;     // from the emitter
    uint number;       // as block_for() takes them
    bool cut;
    uvec2 place;  // as arrange.glsl takes it
    vec4 upright; // the emitter's rotation then, which the frame's need not be
};

#if WITH_SHAPED
// A lifetime comes from the high bits of the seed, so that is where a driven one is kept.
uint with_driven_lifetime(Particle particle) {
    const uint bits = 12u;
    float share = mix(LAYER(particle).shortest_life, 1.0, random(particle.seed, RANDOM_LIFETIME)) *
                  layer_value(particle, VALUE_FACTORS).z;
    return bitfieldInsert(particle.seed, min(uint(share * float(1u << bits)), (1u << bits) - 1u),
                          int(32u - bits), int(bits));
}
#endif

// Gives it its layer's shape and velocity. `outward` is in the frame.
Particle launch(Birth birth, out vec3 outward) {
    Particle particle = birth.particle;
    if ((HOT_EMITTER(particle).flags & EMITTER_COLLAPSED) != 0u && !uses(particle, LAYER_FOLLOWS))
        birth.frame.scale = 0.0;
    vec3 ray = cap_direction(LAYER(particle).spread, random(particle.seed, RANDOM_DIRECTION),
                             random(particle.seed, RANDOM_DIRECTION + 1u));
    float speed = LAYER(particle).speed_min +
                  LAYER(particle).speed_span * random(particle.seed, RANDOM_SPEED);
    vec3 position = LAYER(particle).offset;
    vec3 velocity = speed * rotate(turn_from_y(LAYER(particle).direction), ray);
#if WITH_SHAPED
    if (is_arranged(particle, ARRANGE_FAN))
        velocity = speed * fan_direction(particle, birth.place);
#endif
    outward = vec3(0, 1, 0);
    vec3 surface = vec3(0); // its velocity
    if (uses(particle, LAYER_SHAPE)) {
#if WITH_SHAPED
        ShapePoint point = arranged_point(particle, birth.place);
#else
        ShapePoint point = shape_point(particle, shape_numbers(particle));
#endif
        outward = point.outward;
        surface = point.velocity;
        position += point.position -
                    surface * (min(share_of_step(particle, birth.left), 1.0) * this_step.dt);
        velocity +=
            point.outward * (LAYER(particle).outward_min +
                             LAYER(particle).outward_span * random(particle.seed, RANDOM_OUTWARD));
    }
#if WITH_SHAPED
    if (has_option(particle, OPTION_DRIVEN_SPEED))
        velocity *= layer_value(particle, VALUE_FACTORS).y;
    if (has_option(particle, OPTION_DRIVEN_LIFETIME))
        particle.seed = with_driven_lifetime(particle);
#endif
    velocity += LAYER(particle).inherit_velocity * surface;
    position = rotate(birth.frame.rotation, position * birth.frame.scale);
    particle.position = birth.frame.position + position;
    particle.velocity += rotate(birth.frame.rotation, velocity * birth.frame.scale);
    if (birth.inherits && LAYER(particle).inherit_velocity != 0.0)
        particle.velocity +=
            LAYER(particle).inherit_velocity * emitter_velocity(particle, position);
    return particle;
}

// The last of `count` entries, `rows` apart, whose first word is no more than the index.
uint find_entry(uint at, uint count, uint rows, uint index) {
    uint found = 0u;
    for (uint stride = 1u << findMSB(count); stride > 0u; stride /= 2u) {
        uint next = min(found + stride, count - 1u);
        found = births[at + next * rows].x <= index ? next : found;
    }
    return at + found * rows;
}

Pose pose_in_rows(uint at) {
    vec4 first = uintBitsToFloat(births[at]);
    return Pose(first.xyz, first.w, uintBitsToFloat(births[at + 1u]));
}

#if WITH_NUMBERED
// True if poses follow.
bool apply_flow(SpawnRecord record, uint nth, uint at, inout Birth birth) {
    uvec4 head = births[at];
    vec3 tail = uintBitsToFloat(births[at + 1u].xyz);
    Flow flow = Flow(head.x, head.y, uintBitsToFloat(head.z), uintBitsToFloat(head.w), tail.x,
                     tail.y, tail.z, 0u);
    birth.place = uvec2(flow.number + nth, 0);
    if (flow.duration > 0.0) {
        float integral = flow.integral + float(nth) * record.age_step / flow.duration;
        float time = flow.duration * time_of_integral(birth.particle, flow.level, integral);
        birth.left = min(max(flow.period_age - time, flow.newest_age), record.oldest_age);
        birth.frame = frame_at(birth.particle, birth.left);
    }
    return flow.has_poses != 0u;
}
#endif

void apply_extra(SpawnRecord record, uint nth, inout Birth birth) {
    uint kind = record.extra >> EXTRA_SHIFT, row = record.extra - (kind << EXTRA_SHIFT);
    uint at = where.records_at + (kind == EXTRA_PARTICLES ? row + nth : row) * SPAWN_RECORD_ROWS;
#if WITH_NUMBERED
    if (kind == EXTRA_FLOW) {
        if (!apply_flow(record, nth, at, birth))
            return;
        at += SPAWN_RECORD_ROWS;
    }
#endif
    uvec4 words = births[at];
    if (kind == EXTRA_PARTICLES) {
        birth.frame = Pose(uintBitsToFloat(words.xyz), 0.0, NO_ROTATION);
        birth.particle.velocity = uintBitsToFloat(uvec3(words.w, births[at + 1u].xy));
        birth.inherits = false;
    } else if (kind == EXTRA_PERIODS) {
        uint firing = nth / record.group;
        vec2 passed = vec2(firing, (firing + words.w) / words.z) * uintBitsToFloat(words.xy);
        birth.left = max(record.oldest_age - passed.x - passed.y, 0.0);
        birth.frame = frame_at(birth.particle, birth.left);
    } else if (!uses(birth.particle, LAYER_FOLLOWS)) {
        birth.frame = pose_between(pose_in_rows(at), pose_in_rows(at + SPAWN_RECORD_ROWS),
                                   float(nth) / max(float(record.group - 1u), 1.0));
    }
}

Birth host_birth(uint index) {
    uint at = find_entry(where.records_at, this_step.record_count, SPAWN_RECORD_ROWS, index);
    uvec4 head = births[at], tail = births[at + 1u];
    SpawnRecord record = SpawnRecord(head.x, head.y, head.z, head.w, uintBitsToFloat(tail.x),
                                     uintBitsToFloat(tail.y), tail.z, tail.w);
    uint nth = index - record.first;
    Particle particle =
        Particle(vec3(0), vec3(0), 0.0, hash(record.ordinal + nth), record.owner, 0u);
    float left = max(record.oldest_age - float(nth / record.group) * record.age_step, 0.0);
    Birth birth = Birth(particle, to_halves(vec4(1)), left, frame_at(particle, left), true,
                        record.first_of_kind + nth, false, uvec2(nth % record.group, record.group),
                        NO_ROTATION);
    if (record.extra != NONE)
        apply_extra(record, nth, birth);
    birth.upright = birth.inherits ? birth.frame.rotation : EMITTER(particle).pose.rotation;
    return birth;
}

// Takes a parent's moment into the space of its child.
Moment as_seen_by(Particle child, Particle parent, Moment moment) {
    if (follows_now(parent) == follows_now(child))
        return moment;
    if (follows_now(parent))
        return in_world(parent, moment);
    Pose then = pose_at(child, moment.left), now = EMITTER(child).pose;
    return Moment(carry_point(then, now, moment.position), carry_vector(then, now, moment.motion),
                  moment.normal, moment.left);
}

// At a collision, the emitter's frame takes the shortest turn that makes its +Y the normal.
Birth child_birth(uint rank, uint admitted) {
    uint index = thinned_index(admitted, pool.grants[rank].admitted, pool.grants[rank].children,
                               hash(this_step.phase));
    uint begin = pool.grants[rank].trigger_begin;
    uint at = find_entry(trigger_at(rank, begin), pool.grants[rank].trigger_end - begin,
                         TRIGGER_ROWS, index);
    uvec4 head = births[at], motion = births[at + 2u], surface = births[at + 3u];
    vec4 place = uintBitsToFloat(births[at + 1u]);
    uint nth = index - head.x, origin = surface.w >> 16;
    Particle child = Particle(vec3(0), vec3(0), 0.0, hash(head.w + nth), head.z, 0u),
             parent = child;
    parent.owner += layer_row(origin) - layer_row(child.owner);
    Moment moment = as_seen_by(
        child, parent,
        Moment(place.xyz, uintBitsToFloat(motion.xyz), uintBitsToFloat(surface.xyz), place.w));
    ChildRule rule = LAYER(parent).children[origin >> OWNER_LAYER_BITS];
    child.velocity = moment.motion * rule.inherit_velocity;

    Pose frame = frame_at(child, moment.left);
    vec4 upright = frame.rotation;
    frame.position = moment.position;
    if (moment.normal != vec3(0))
        frame.rotation =
            turned(frame.rotation, turn_from_y(unrotate(frame.rotation, moment.normal)));
    bool cut = pool.cuts != 0u;
    return Birth(child, uvec2(motion.w, surface.w & 0xffffu | packHalf2x16(vec2(0, 1))),
                 moment.left, frame, false,
                 cut ? pool.grants[rank].first_child + admitted
                     : pool.kinds[HOT_LAYER(child).kind].host + head.y + nth,
                 cut, uvec2(nth, rule.count + uint(rule.fraction != 0u)), upright);
}

Birth birth_of(uint ticket) {
    uint rank = 0u;
    for (uint i = 1u; i < RANKS; i++)
        rank += uint(ticket >= pool.grants[i].first_ticket);
    uint host = pool.grants[rank].host;
    uint index = thinned_index(ticket - pool.grants[rank].first_ticket, pool.grants[rank].granted,
                               host + pool.grants[rank].admitted, this_step.phase);
    Birth birth;
    if (index < host)
        birth = host_birth(this_step.host_first[rank] + index);
    else
        birth = child_birth(rank, index - host);
    if (pool.cuts >= CUT_ALL) {
        birth.number = ticket;
        birth.cut = true;
    }
    return birth;
}
