void ringfx_spawn() {
    uint index = ringfx_index(), count = ringfx_burst_size();
    mat4 to_world = ringfx_emitter_transform();
    ringfx_set_storage(to_world * vec4(index, count, 0, 1));
}

void ringfx_update(float dt) {
    vec4 kept = ringfx_storage();
    vec3 motion = ringfx_motion();
    float clock = ringfx_emitter_time();
    ringfx_set_size(length(motion));
    ringfx_set_rotation(90.0 * clock);
    ringfx_set_frame(kept.x);
}
