// dv/dt = acceleration - drag v in closed form, so that the path is the same at any frame rate.
#include "pool/particle.glsl"

// Updates the velocity and returns the displacement.
vec3 coast(inout vec3 velocity, vec3 acceleration, float drag, float dt) {
    // first is (1 - e^-x) / x and second is (1 - first) / x, which cancel badly for a small x.
    float x = drag * dt, first = 1.0, second = 0.5;
    vec3 slowed = velocity;
    if (x > 0.0) {
        float series =
            0.5 -
            x * (1.0 / 6.0 - x * (1.0 / 24.0 - x * (1.0 / 120.0 - x * (1.0 / 720.0 - x / 5040.0))));
        float decay = exp(-x), speed = dot(abs(velocity), vec3(1));
        first = x < 0.4 ? 1.0 - x * series : (1.0 - decay) / x;
        second = x < 0.4 ? series : (1.0 - first) / x;
        // Drag never quite stops a particle, so that its velocity keeps a direction.
        slowed =
            x < 0.4 ? velocity - velocity * (x * first) : velocity * max(decay, SLOWEST / speed);
        slowed = speed < SLOWEST ? velocity : slowed;
    }
    vec3 displacement = (velocity * first + acceleration * (dt * second)) * dt;
    velocity = slowed + acceleration * (dt * first);
    return displacement;
}
