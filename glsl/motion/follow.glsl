// Particles are always kept in world space. Those that follow their emitter take all its movement at
// the start of a step, and then fly as if it stood at the end of its path.
#include "common/step.glsl"
#include "pool/particle.glsl"

bool emitter_moved(Particle particle) {
    return (HOT_EMITTER(particle).flags & EMITTER_MOVED) != 0u;
}

bool follows_now(Particle particle) {
    bool moved = emitter_moved(particle);
    return uses(particle, LAYER_FOLLOWS) && moved;
}

// `left` is in the emitter's seconds, up to the end of the step. In a prewarm the share passes 1.
float share_of_step(Particle particle, float left) {
    return left / max(this_step.dt * HOT_EMITTER(particle).time_scale, 1e-30);
}

Pose pose_between(Pose from, Pose to, float share) {
    vec4 rotation = dot(from.rotation, to.rotation) < 0.0 ? -to.rotation : to.rotation;
    return Pose(from.position + share * (to.position - from.position),
                from.scale + share * (to.scale - from.scale),
                from.rotation == rotation ? rotation : normalize(mix(from.rotation, rotation, share)));
}

// Where the emitter was.
Pose pose_at(Particle particle, float left) {
    if (!emitter_moved(particle))
        return EMITTER(particle).pose;
    return pose_between(EMITTER(particle).pose, EMITTER(particle).start,
                        min(share_of_step(particle, left), 1.0));
}

// One that follows its emitter has been carried to the end of the path since.
Pose frame_at(Particle particle, float left) {
    return pose_at(particle, uses(particle, LAYER_FOLLOWS) ? 0.0 : left);
}

vec3 carry_vector(Pose from, Pose to, vec3 v) {
    v *= from.scale == to.scale ? 1.0 : to.scale / from.scale;
    return from.rotation == to.rotation ? v : rotate(to.rotation, unrotate(from.rotation, v));
}

// In any other order, the sum would round at twice the distance from the origin.
vec3 carry_point(Pose from, Pose to, vec3 point) {
    precise vec3 carried = to.position + carry_vector(from, to, point - from.position);
    return carried;
}

// Of a point that is fixed to the emitter, at this offset from it.
vec3 emitter_velocity(Particle particle, vec3 offset) {
    return EMITTER(particle).velocity + cross(EMITTER(particle).spin, offset) +
           EMITTER(particle).growth * offset;
}

// What following adds to the motion of a particle at this place.
vec3 carried_velocity(Particle particle, vec3 position) {
    return follows_now(particle)
               ? emitter_velocity(particle, position - EMITTER(particle).pose.position)
               : vec3(0);
}

struct Moment {
    vec3 position, motion;
    vec3 normal; // zero away from a surface
    float left;  // seconds from it to the end of the step
};

// Of a particle that follows: where it really was then, and how it moved. A contact stays on its
// surface.
Moment in_world(Particle particle, Moment moment) {
    Pose now = EMITTER(particle).pose;
    Pose then = pose_at(particle, moment.normal == vec3(0) ? moment.left : 0.0);
    moment.position = carry_point(now, then, moment.position);
    moment.motion = carry_vector(now, then, moment.motion) +
                    emitter_velocity(particle, moment.position - then.position);
    return moment;
}
