// Turns a spawn ticket into a newborn, from a record of the host's or a trigger of a parent's.
#include "common/step.glsl"
#include "pool/births.glsl"
#include "spawn/shape.glsl"

// Picks `taken` of `offered` evenly, from a start that changes each step so that none is starved.
uint thinned_index(uint index, uint taken, uint offered, uint phase) {
    if (taken == offered)
        return index;
    uint fraction = uint(float(offered % taken) / float(taken) * 4294960000.0), whole, start, part;
    umulExtended(index, fraction, whole, part);
    umulExtended(phase, offered, start, part);
    return (index * (offered / taken) + whole + start) % offered;
}

// Gives it its layer's shape and velocity, in a frame at its present position.
void launch(inout Particle particle, vec4 rotation, float scale) {
    vec3 ray = cap_direction(LAYER(particle).spread, random(particle.seed, RANDOM_DIRECTION),
                             random(particle.seed, RANDOM_DIRECTION + 1u));
    float speed = LAYER(particle).speed_min +
                  LAYER(particle).speed_span * random(particle.seed, RANDOM_SPEED);
    vec3 position = LAYER(particle).offset;
    vec3 velocity = speed * rotate(turn_from_y(LAYER(particle).direction), ray);
    if (uses(particle, LAYER_SHAPE)) {
        ShapePoint point = shape_point(particle);
        position += point.position;
        velocity +=
            point.outward * (LAYER(particle).outward_min +
                             LAYER(particle).outward_span * random(particle.seed, RANDOM_OUTWARD));
    }
    particle.position += rotate(rotation, position * scale);
    particle.velocity += rotate(rotation, velocity * scale);
}

struct Birth {
    Particle particle;
    uvec2 color;   // inherited, as halves
    float left;    // seconds from it to the end of the step
    vec4 rotation; // of the frame to launch in
    float scale;   // 0 for an explicit particle, which is not launched
    uint number;   // as block_for() takes them
    bool cut;
};

// Puts the birth where the emitter was at that time.
void place_on_path(inout Birth birth) {
    EmitterRecord emitter = EMITTER(birth.particle);
    float dt = this_step.dt * emitter.time_scale;
    vec3 path = dt > 0.0 ? emitter.position - emitter.path_start : vec3(0);
    float back = dt > 0.0 && !uses(birth.particle, LAYER_FOLLOWS) ? min(birth.left / dt, 1.0) : 0.0;
    birth.particle.position = emitter.position - back * path;
    birth.particle.velocity = path * (LAYER(birth.particle).inherit_velocity / max(dt, 1e-30));

    back = (emitter.flags & EMITTER_TELEPORTED) != 0u ? 0.0 : back;
    vec4 from = emitter.previous_rotation;
    birth.rotation =
        normalize(mix(emitter.rotation, dot(from, emitter.rotation) < 0.0 ? -from : from, back));
    birth.scale = mix(emitter.scale, emitter.previous_scale, back);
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

Birth host_birth(uint index) {
    uint at = find_entry(where.records_at, this_step.record_count, SPAWN_RECORD_ROWS, index);
    uvec4 head = births[at], tail = births[at + 1u];
    SpawnRecord record = SpawnRecord(head.x, head.y, head.z, head.w, uintBitsToFloat(tail.x),
                                     uintBitsToFloat(tail.y), tail.z, tail.w);
    uint nth = index - record.first;
    Birth birth;
    birth.particle =
        Particle(vec3(0), vec3(0), 0.0, hash(record.ordinal + nth), record.owner, 0u);
    birth.color = to_halves(vec4(1));
    birth.left = max(record.oldest_age - float(nth / record.group) * record.age_step, 0.0);
    birth.number = record.first_of_kind + nth;
    birth.cut = false;
    place_on_path(birth);
    if (record.explicit_at != NONE) {
        // Six floats stand where a record would.
        at = where.records_at + (record.explicit_at + nth) * SPAWN_RECORD_ROWS;
        birth.particle.position = uintBitsToFloat(births[at].xyz);
        birth.particle.velocity = uintBitsToFloat(uvec3(births[at].w, births[at + 1u].xy));
        birth.scale = 0.0;
    }
    return birth;
}

// At a collision, the child's +Y is the surface's normal.
Birth child_birth(uint rank, uint admitted) {
    uint index = thinned_index(admitted, pool.grants[rank].admitted, pool.grants[rank].children,
                               hash(this_step.phase));
    uint begin = pool.grants[rank].trigger_begin;
    uint at = find_entry(trigger_at(rank, begin), pool.grants[rank].trigger_end - begin,
                         TRIGGER_ROWS, index);
    uvec4 head = births[at], motion = births[at + 2u], surface = births[at + 3u];
    vec4 moment = uintBitsToFloat(births[at + 1u]);
    vec3 normal = uintBitsToFloat(surface.xyz);
    uint nth = index - head.x;
    Particle particle = Particle(moment.xyz, uintBitsToFloat(motion.xyz), 0.0, hash(head.w + nth),
                                 head.z, 0u);
    bool cut = pool.cuts != 0u;
    return Birth(particle, uvec2(motion.w, surface.w), moment.w,
                 normal == vec3(0) ? EMITTER(particle).rotation : turn_from_y(normal),
                 EMITTER(particle).scale,
                 cut ? pool.grants[rank].first_child + admitted
                     : pool.kinds[HOT_LAYER(particle).kind].host + head.y + nth,
                 cut);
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
