vec4 ringfx_pixel(vec4 color) {
    vec2 uv = ringfx_uv();
    vec4 image = ringfx_image(1u, uv);
    vec3 place = ringfx_position() - ringfx_emitter_position();
    vec3 normal = ringfx_normal(), to_camera = ringfx_to_camera();
    float gap = ringfx_scene_gap(), life = ringfx_age() / ringfx_lifetime();
    uint seed = ringfx_seed();
    float dice = ringfx_random(seed & 3u);
    return color * image * glow * vec4(place, dot(normal, to_camera)) * gap * life * dice;
}
