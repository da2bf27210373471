// Turns a spawn ticket into a newborn, from a record of the host's or a trigger of a parent's.
#include "common/step.glsl"
#include "pool/trigger_record.glsl"
#include "spawn/shape.glsl"

layout(std430, binding = BINDING_PASS) readonly restrict buffer RecordBlock {
    SpawnRecord records[];
};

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
#if WITH_SHAPE
    ShapePoint point = shape_point(particle);
    position += point.position;
    velocity +=
        point.outward * (LAYER(particle).outward_min +
                         LAYER(particle).outward_span * random(particle.seed, RANDOM_OUTWARD));
#endif
    particle.position += rotate(rotation, position * scale);
    particle.velocity += rotate(rotation, velocity * scale);
}

struct Birth {
    Particle particle;
    float left;    // seconds from it to the end of the step
    vec4 rotation; // of the frame to launch in
    float scale;   // 0 for an explicit particle, which is not launched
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

Birth host_birth(uint index) {
    uint found = 0u;
    for (uint stride = 1u << findMSB(this_step.record_count); stride > 0u; stride /= 2u) {
        uint next = found + stride;
        if (next < this_step.record_count && records[next].first <= index)
            found = next;
    }
    SpawnRecord record = records[found];
    uint nth = index - record.first;
    Birth birth;
    birth.particle =
        Particle(vec3(0), vec3(0), 0.0, hash(record.ordinal + nth), record.owner, vec4(1));
    birth.left = max(record.oldest_age - float(nth / record.group) * record.age_step, 0.0);
    place_on_path(birth);
    if (record.explicit_at != NONE) {
        // Six floats stand where a record's first six members would.
        SpawnRecord given = records[record.explicit_at + nth];
        birth.particle.position = uintBitsToFloat(uvec3(given.first, given.owner, given.ordinal));
        birth.particle.velocity =
            vec3(uintBitsToFloat(given.group), given.oldest_age, given.age_step);
        birth.scale = 0.0;
    }
    return birth;
}

// A custom program sees the tickets of every layer, whatever its own uses.
#if WITH_CHILDREN || CUSTOM
// At a collision, the child's +Y is the surface's normal.
Birth child_birth(uint rank, uint index) {
    uint found = pool.grants[rank].trigger_begin, end = pool.grants[rank].trigger_end;
    for (uint stride = 1u << findMSB(end - found); stride > 0u; stride /= 2u) {
        uint next = found + stride;
        if (next < end && arena[trigger_at(rank, next) + TRIGGER_FIRST] <= index)
            found = next;
    }
    uint at = trigger_at(rank, found);
    uint seed = hash(arena[at + TRIGGER_SEED] + index - arena[at + TRIGGER_FIRST]);
    Particle particle =
        Particle(arena_vec3(at + TRIGGER_POSITION), arena_vec3(at + TRIGGER_VELOCITY), 0.0, seed,
                 arena[at + TRIGGER_OWNER], vec4(1));
#if WITH_INHERITS_COLOR
    if (uses(particle, LAYER_INHERITS_COLOR))
        particle.inherited_color = arena_halves(at + TRIGGER_COLOR);
#endif
    vec3 normal = arena_vec3(at + TRIGGER_NORMAL);
    return Birth(particle, arena_float(at + TRIGGER_AGE),
                 normal == vec3(0) ? EMITTER(particle).rotation : turn_from_y(normal),
                 EMITTER(particle).scale);
}
#endif

Birth birth_of(uint ticket) {
    uint rank = 0u;
    for (uint i = 1u; i < RANKS; i++)
        rank += uint(ticket >= pool.grants[i].first_ticket);
    uint host = pool.grants[rank].host, admitted = pool.grants[rank].admitted;
    uint index = thinned_index(ticket - pool.grants[rank].first_ticket, pool.grants[rank].granted,
                               host + admitted, this_step.phase);
#if WITH_CHILDREN || CUSTOM
    if (index >= host)
        return child_birth(rank, thinned_index(index - host, admitted, pool.grants[rank].children,
                                               hash(this_step.phase)));
#endif
    return host_birth(this_step.host_first[rank] + index);
}
