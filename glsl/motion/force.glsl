// The acceleration of one force, for both a layer's forces and the world's.
#include "common/tables.glsl"
#include "motion/follow.glsl"
#include "motion/scene.glsl"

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

// Both are averaged over a substep of dt that ends `left` before the step does. One of the world's
// that has a duration did not act during a prewarm.
vec3 world_forces(Particle particle, vec3 position, float dt, float left) {
    float begin = 1.0 - share_of_step(particle, left + dt), share = share_of_step(particle, dt);
    vec3 acceleration = vec3(0);
    for (uint i = 0u; i < rows_for(this_step.force_count); i++) {
        ForceRecord force = scene.forces[i];
        if ((force.mask & LAYER(particle).force_mask) == 0u)
            continue;
        float acts = (force.share < 1.0 ? clamp((force.share - begin) / share, 0.0, 1.0) : 1.0) -
                     (force.duration > 0.0 ? clamp((-1e-6 - begin) / share, 0.0, 1.0) : 0.0);
        acceleration += acts * force_acceleration(force, position);
    }
    return acceleration;
}

#if WITH_FORCES && WITH_VARIED
// The strength and the pull that this particle feels of the layer's nth force.
vec2 varied_force(Particle particle, uint nth, float age) {
    vec2 amounts = vec2(LAYER(particle).forces[nth].strength, LAYER(particle).forces[nth].pull) +
                   vec2(LAYER(particle).steering.strength_spans[nth] * RANDOM(particle, RANDOM_STRENGTHS + nth),
                        LAYER(particle).steering.pull_spans[nth] * RANDOM(particle, RANDOM_PULLS + nth));
    particle.age = age;
    float time = life_fraction(particle);
    return amounts * vec2(table_at(particle, TABLE_STRENGTHS, time, vec4(1))[nth],
                          table_at(particle, TABLE_PULLS, time, vec4(1))[nth]);
}
#endif

#if WITH_FORCES
// A layer's own forces move, turn and scale with the emitter.
vec3 layer_forces(Particle particle, vec3 position, float dt, float left) {
    Pose pose = frame_at(particle, left + 0.5 * dt);
    vec3 local = unrotate(pose.rotation, position - pose.position) / pose.scale;
    vec3 acceleration = vec3(0);
    // A loop that counted them would be unrolled.
    for (uint rows = (1u << LAYER(particle).force_count) - 1u; rows != 0u; rows &= rows - 1u) {
        ForceRecord force = LAYER(particle).forces[findLSB(rows)];
#if WITH_VARIED
        if (uses(particle, LAYER_VARIED)) {
            vec2 amounts = varied_force(particle, uint(findLSB(rows)), particle.age + 0.5 * dt);
            force.strength = amounts.x;
            force.pull = amounts.y;
        }
#endif
        float share = force.duration > 0.0 ? clamp((force.duration - particle.age) / dt, 0.0, 1.0)
                                           : 1.0;
        acceleration += share * force_acceleration(force, local);
    }
    return rotate(pose.rotation, acceleration) * pose.scale;
}
#endif
