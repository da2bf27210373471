// A beam is a trail whose points are laid afresh in each step, from its particle to its emitter's
// end. In place of an age, each has the share of the way.
#include "pool/values.glsl"
#include "strands/trail_record.glsl"

vec2 lattice_offset(uint seed, vec2 cell) {
    return unpackSnorm2x16(hash(seed + hash(uint(cell.x) + (uint(cell.y) << 16))));
}

// Value noise: straight along the beam, which makes corners, and smooth in time.
vec2 stray(uint seed, vec2 place) {
    vec2 cell = floor(place), part = place - cell;
    return mix(
        mix(lattice_offset(seed, cell), lattice_offset(seed, cell + vec2(1, 0)), part.x),
        mix(lattice_offset(seed, cell + vec2(0, 1)), lattice_offset(seed, cell + 1.0), part.x),
        smoothstep(0.0, 1.0, part.y));
}

void lay_beam(uint at, Particle owner) {
    vec3 start = POSITION(arena[at + TRAIL_SLOT]).xyz;
    vec4 given = emitter_value(owner, VALUE_END);
    vec3 way = (given.w != 0.0 ? given.xyz : own_end(owner, EMITTER(owner).pose)) - start;
    vec4 upright = EMITTER(owner).pose.rotation;
    vec4 frame = turned(upright, turn_from_y(unrotate(upright, direction_or(way, vec3(0, 1, 0)))));
    float reach = LAYER(owner).jitter * EMITTER(owner).pose.scale;
    uint count = uint(round(LAYER(owner).strand_duration / LAYER(owner).strand_interval)) + 1u;
    for (uint back = 0u; back < count; back++) {
        float along = float(back) / float(count - 1u);
        vec2 place = vec2(along * LAYER(owner).jitter_waves, owner.age * LAYER(owner).jitter_speed);
        vec2 offset =
            (0.7 * stray(owner.seed, place) + 0.3 * stray(~owner.seed, place * vec2(3.7, 2))) *
            (reach * min(4.0 * min(along, 1.0 - along), 1.0));
        uint point = trail_point_at(at, count, back);
        store_vec3(point, start + along * way + rotate(frame, vec3(offset.x, 0, offset.y)));
        store_float(point + 3u, along);
    }
    arena[at + TRAIL_COUNT] = count;
}
