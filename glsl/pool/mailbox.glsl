// Bounded buffers that the host polls: events, and debug values.
#include "common/step.glsl"
#include "pool/arena.glsl"
#include "pool/particle.glsl"
#include "pool/pool.glsl"

// The place of a new record, or NONE after counting it as dropped.
uint post(uint mailbox, uint capacity, uint words, uint dropped_total) {
    uint index = atomicAdd(arena[mailbox], 1u);
    if (index < capacity)
        return mailbox + MAILBOX_HEADER_WORDS + index * words;
    // Taking it back keeps the count from wrapping in a host that never polls.
    atomicAdd(arena[mailbox], NONE);
    add_total(dropped_total, 1u);
    return NONE;
}

void post_event(Particle particle, uint on, vec3 position, vec3 normal, vec3 velocity) {
    if ((HOT_EMITTER(particle).flags & EMITTER_SEEKS) != 0u)
        return;
    uint at = post(where.events_at, where.event_capacity, EVENT_WORDS, TOTAL_DROPPED_EVENTS);
    if (at == NONE)
        return;
    store_vec3(at + EVENT_POSITION, position);
    store_vec3(at + EVENT_NORMAL, normal);
    store_vec3(at + EVENT_VELOCITY, velocity);
    arena[at + EVENT_ON] = on;
    arena[at + EVENT_LAYER] = HOT_LAYER(particle).index;
    arena[at + EVENT_EMITTER] = EMITTER(particle).id_low;
    arena[at + EVENT_EMITTER + 1u] = EMITTER(particle).id_high;
    arena[at + EVENT_USER] = EMITTER(particle).user_low;
    arena[at + EVENT_USER + 1u] = EMITTER(particle).user_high;
    arena[at + EVENT_FRAME] = this_step.frame_low;
    arena[at + EVENT_FRAME + 1u] = this_step.frame_high;
}

void ringfx_debug(vec4 value) {
#if WITH_DEBUG
    uint at = post(where.debug_at, where.debug_capacity, DEBUG_WORDS, TOTAL_DROPPED_DEBUG);
    if (at == NONE)
        return;
    store_vec3(at, value.xyz);
    store_float(at + 3u, value.w);
    arena[at + DEBUG_FRAME] = this_step.frame_low;
    arena[at + DEBUG_FRAME + 1u] = this_step.frame_high;
#endif
}
