// Particles are always kept in world space. Those that follow their emitter take its movement.
#include "pool/particle.glsl"

bool follows_now(Particle particle) {
    bool moved = (HOT_EMITTER(particle).flags & EMITTER_MOVED) != 0u;
    return uses(particle, LAYER_FOLLOWS) && moved;
}

vec3 follow_vector(Particle particle, vec3 v) {
    vec4 from = EMITTER(particle).previous_rotation, to = EMITTER(particle).rotation;
    v *= EMITTER(particle).scale / EMITTER(particle).previous_scale;
    return from == to ? v : rotate(to, unrotate(from, v));
}

vec3 follow_point(Particle particle, vec3 point) {
    return EMITTER(particle).position +
           follow_vector(particle, point - EMITTER(particle).previous_position);
}
