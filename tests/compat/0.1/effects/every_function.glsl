void ringfx_spawn() {
    ringfx_set_position(ringfx_emitter_position() + vec3(ringfx_random(0u)));
    ringfx_debug(vec4(ringfx_position(), float(ringfx_seed())));
}

void ringfx_update(float dt) {
    ringfx_set_velocity(ringfx_velocity() + ringfx_curl_noise(ringfx_position()) * dt);
    if (ringfx_age() > 0.5 * ringfx_lifetime())
        ringfx_kill();
}

vec4 ringfx_color(vec4 color) {
    return color * glow;
}
