// Applies what flock.comp worked out, within the layer's range of speeds.
#define PARTICLE_ACCESS
#define OTHER_ARENA
#include "common/dispatch.glsl"
#include "common/step.glsl"
#include "pool/list.glsl"
#include "pool/particle.glsl"

// Steering is an acceleration found for one instant, which a hitch must not stretch.
const float LONGEST_STEERING = 0.1;

void main() {
    uint index = invocation_index();
    if (index >= pool.tally.listed)
        return;
    uint slot = items[index];
    Particle particle = load_particle(slot);
    float dt = min(this_step.dt * HOT_EMITTER(particle).time_scale, LONGEST_STEERING);
    if (dt == 0.0)
        return;
    vec3 velocity = particle.velocity + arena_halves(where.steering_at + 2u * index).xyz * dt;
    float speed = length(velocity) / EMITTER(particle).pose.scale;
    float fastest = LAYER(particle).flock_speed_max;
    if (fastest > 0.0 && speed > 0.0)
        velocity *= clamp(speed, LAYER(particle).flock_speed_min, fastest) / speed;
    velocities[slot].xyz = floatBitsToUint(velocity);
}
