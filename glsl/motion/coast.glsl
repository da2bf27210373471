// dv/dt = acceleration - drag v in closed form, so that the path is the same at any frame rate.

// Updates the velocity and returns the displacement.
vec3 coast(inout vec3 velocity, vec3 acceleration, float drag, float dt) {
    // first is (1 - e^-x) / x and second is (1 - first) / x, which cancel badly for a small x.
    float x = drag * dt;
    float series =
        0.5 -
        x * (1.0 / 6.0 - x * (1.0 / 24.0 - x * (1.0 / 120.0 - x * (1.0 / 720.0 - x / 5040.0))));
    float first = x < 0.4 ? 1.0 - x * series : (1.0 - exp(-x)) / x;
    float second = x < 0.4 ? series : (1.0 - first) / x;
    vec3 displacement = (velocity * first + acceleration * (dt * second)) * dt;
    velocity += (acceleration - drag * velocity) * (dt * first);
    return displacement;
}
