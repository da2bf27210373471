// A layer's own GLSL. Each effect defines NUMBER before it, so no two share a program, and the
// speed along X tells which source moved a particle.

void ringfx_update(float dt) {
    ringfx_set_velocity(vec3(NUMBER, sin(NUMBER * ringfx_age()), ringfx_random(0u)));
}
