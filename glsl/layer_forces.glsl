// A layer's own forces, which move, turn and scale with the emitter.
#include "force.glsl"
#include "particle.glsl"

#if WITH_FORCES
vec3 layer_forces(Particle particle, vec3 position, float dt) {
    vec4 rotation = EMITTER(particle).rotation;
    float scale = EMITTER(particle).scale;
    vec3 local = unrotate(rotation, position - EMITTER(particle).position) / scale;
    vec3 acceleration = vec3(0);
    for (uint i = 0u; i < LAYER(particle).force_count; i++) {
        Force force = LAYER(particle).forces[i];
        float share = force.duration > 0.0 ? clamp((force.duration - particle.age) / dt, 0.0, 1.0)
                                           : 1.0;
        acceleration += share * force_acceleration(force, local);
    }
    return rotate(rotation, acceleration) * scale;
}
#endif
