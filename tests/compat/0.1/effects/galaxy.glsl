// Stars on spiral arms, which turn as one.
// arms: how many, how tightly wound, how far stars stray from them, and the disc's thickness.
// turn: radians a second.

const float FULL_TURN = 6.2831853;

// Bell-shaped, with a deviation of 1. It uses two channels.
float bell(uint channel) {
    return sqrt(-2.0 * log(1.0 - ringfx_random(channel))) * cos(FULL_TURN * ringfx_random(channel + 1u));
}

void ringfx_spawn() {
    float radius = 0.3 + 3.3 * length(vec2(bell(0u), bell(2u))) * mix(0.6, 1.0, ringfx_random(9u));
    float arm = floor(ringfx_random(4u) * arms.x) / arms.x;
    float angle = FULL_TURN * arm + arms.y * log(1.0 + radius) + arms.z * bell(5u);
    vec3 place = vec3(radius * cos(angle), arms.w * bell(7u), radius * sin(angle));
    // Two sizes of swirl gather the stars into clouds and lanes.
    vec3 clumps = 0.13 * ringfx_curl_noise(0.7 * place) + 0.07 * ringfx_curl_noise(2.3 * place);
    ringfx_set_position(ringfx_emitter_position() + place + clumps * vec3(1, 0.3, 1));
}

void ringfx_update(float dt) {
    vec3 center = ringfx_emitter_position(), place = ringfx_position() - center;
    float cosine = cos(turn.x * dt), sine = sin(turn.x * dt);
    place.xz = mat2(cosine, -sine, sine, cosine) * place.xz;
    ringfx_set_position(center + place);
}
