// The acceleration of one force, for both a layer's forces and the world's.
#include "motion/scene.glsl"
#include "pool/particle.glsl"

vec3 force_acceleration(ForceRecord force, vec3 position) {
    vec3 away = position - force.position;
    if (force.type == FORCE_VORTEX)
        away -= force.direction * dot(away, force.direction);
    vec3 outward = direction_or(away, vec3(0));

    vec3 acceleration = force.strength * outward;
    if (force.type == FORCE_ATTRACTOR)
        acceleration = -acceleration;
    else if (force.type == FORCE_VORTEX)
        acceleration = cross(force.direction, acceleration) - force.pull * outward;
    else if (force.type == FORCE_WIND)
        acceleration = force.strength * force.direction;
#if WITH_FIELDS
    if (force.type == FORCE_FIELD) {
        vec3 inside = away / force.direction;
        acceleration = all(lessThanEqual(abs(inside), vec3(0.5)))
                           ? force.strength * sample_field(force.field, inside + 0.5)
                           : vec3(0);
    }
#endif
    return acceleration * (force.radius > 0.0 ? max(1.0 - length(away) / force.radius, 0.0) : 1.0);
}

// Of the world's forces that share a bit with the mask, averaged over the step.
vec3 world_forces(vec3 position, uint mask) {
    vec3 acceleration = vec3(0);
    for (uint i = 0u; i < rows_for(this_step.force_count); i++) {
        ForceRecord force = scene.forces[i];
        if ((force.mask & mask) != 0u)
            acceleration += force.share * force_acceleration(force, position);
    }
    return acceleration;
}

// A layer's own forces, which move, turn and scale with the emitter.

#if WITH_FORCES
vec3 layer_forces(Particle particle, vec3 position, float dt) {
    vec4 rotation = EMITTER(particle).rotation;
    float scale = EMITTER(particle).scale;
    vec3 local = unrotate(rotation, position - EMITTER(particle).position) / scale;
    vec3 acceleration = vec3(0);
    // A loop that counted them would be unrolled.
    for (uint left = (1u << LAYER(particle).force_count) - 1u; left != 0u; left &= left - 1u) {
        ForceRecord force = LAYER(particle).forces[findLSB(left)];
        float share = force.duration > 0.0 ? clamp((force.duration - particle.age) / dt, 0.0, 1.0)
                                           : 1.0;
        acceleration += share * force_acceleration(force, local);
    }
    return rotate(rotation, acceleration) * scale;
}
#endif
