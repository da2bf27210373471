// One invocation a ticket. While the world has no forces, a coasting particle is advanced here from
// its birth to the end of the step, and takes a slot only if it is still alive then. Any other is
// placed with the time that it has left as its age, and listed for the program of its kind.
#define PARTICLE_ACCESS
#define POOL_ACCESS
#define ARENA_ACCESS
#define LIST_ACCESS writeonly
#define BIRTHS_ACCESS readonly
#include "common/dispatch.glsl"
#include "motion/advance.glsl"
#include "pool/dead_list.glsl"
#include "pool/list.glsl"
#include "pool/looks.glsl"
#include "spawn/birth.glsl"
#include "spawn/place.glsl"

void store_newborn(Particle particle, uvec2 color, uint slot) {
    positions[slot] = vec4(particle.position, particle.age);
    velocities[slot] = uvec4(floatBitsToUint(particle.velocity), particle.seed);
    pool_words[slot] = particle.owner;
    if (uses(particle, LAYER_INHERITS_COLOR)) {
        pool_words[where.inherited_colors_at + 2u * slot] = color.x;
        pool_words[where.inherited_colors_at + 2u * slot + 1u] = color.y;
    }
}

#if WITH_BIRTH_FRAME
// An explicit particle has no shape and no hit, and takes the emitter's.
vec4 frame_of_birth(Birth birth, vec3 outward) {
    Particle particle = birth.particle;
    uint facing = birth.frame.scale > 0.0 ? LAYER(particle).facing : FACING_EMITTER;
    vec4 rotation = facing == FACING_HIT ? birth.frame.rotation : birth.upright;
    if (rotation != birth.frame.rotation)
        outward = unrotate(rotation, rotate(birth.frame.rotation, outward));
    if (facing == FACING_SHAPE)
        rotation = turned(rotation, turn_from_y(outward));
    if (uses(particle, LAYER_FOLLOWS))
        rotation = turned(EMITTER(particle).pose.rotation * vec4(-1, -1, -1, 1), rotation);
    return rotation;
}

// Between two steps, an end that the host gives swings about the emitter, so a fast blade leaves an
// arc.
vec3 end_at_birth(Birth birth) {
    Particle particle = birth.particle;
    vec4 now = emitter_value(particle, VALUE_END), last = emitter_value(particle, VALUE_LAST_END);
    Pose frame = birth.inherits ? birth.frame : EMITTER(particle).pose;
    if (now.w == 0.0)
        return own_end(particle, frame);
    vec3 to = now.xyz - EMITTER(particle).pose.position,
         from = last.xyz - EMITTER(particle).start.position;
    float share = min(share_of_step(particle, birth.left), 1.0);
    vec3 direction = mix(direction_or(to, vec3(0)), direction_or(from, vec3(0)), share);
    return frame.position + direction_or(direction, vec3(0)) * mix(length(to), length(from), share);
}
#endif

// What only the birth knows.
void store_origin(Birth birth, vec3 place, vec3 outward, uint slot) {
    birth.particle.slot = slot;
#if WITH_BIRTH_FRAME
    if (has_option(birth.particle, OPTION_BLADE)) {
        vec3 span = end_at_birth(birth) - place;
        arena[birth_frame_at(birth.particle)] = pack_direction(direction_or(span, vec3(0, 1, 0)));
        store_float(birth_frame_at(birth.particle) + 1u, length(span));
    } else if (uses(birth.particle, LAYER_BIRTH_FRAME)) {
        vec4 rotation = frame_of_birth(birth, outward);
        arena[birth_frame_at(birth.particle)] = packSnorm2x16(rotation.xy);
        arena[birth_frame_at(birth.particle) + 1u] = packSnorm2x16(rotation.zw);
    }
#endif
#if WITH_HOOK_INDEX
    if (uses(birth.particle, LAYER_HOOK_INDEX)) {
        arena[where.hook_indices_at + 2u * slot] = birth.place.x;
        arena[where.hook_indices_at + 2u * slot + 1u] = birth.place.y;
    }
#endif
}

void main() {
    uint ticket = invocation_index();
    if (ticket < pool.blocks_to_list)
        list_block(ticket);
    if (ticket >= pool.tickets)
        return;

    Birth birth = birth_of(ticket);
    vec3 outward;
    Particle particle = launch(birth, outward);
    vec3 place = particle.position;
    uint kind = HOT_LAYER(particle).kind, slot = NONE;
    bool alive = true, flies_here = kind + this_step.force_count == KIND_COASTING;
    if (flies_here)
        alive = advance(particle, birth.left);
    else
        particle.age = birth.left;

    if (alive) {
        uint block = block_for(kind, birth.number, birth.cut);
        slot = pop_dead_slot(block);
        join_block(block, kind);
        store_newborn(particle, birth.color, slot);
        store_origin(birth, place, outward, slot);
    } else {
        atomicAdd(pool.counters.alive, NONE);
    }
    if (pool.cuts != 0u)
        items[ticket] = slot;
    else if (!flies_here)
        items[pool.kinds[kind].first_newborn + birth.number] = slot;
}
