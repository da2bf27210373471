// A shell of hexagons that glows at its outline and where it cuts the scene.
// impact.xyz points from the centre to a hit, and impact.w is its strength. Ripples spread from there.
// Every motion repeats within the particle's 12 seconds, so the loop does not show.

vec4 ringfx_pixel(vec4 color) {
    vec3 normal = ringfx_normal();
    vec3 outward = normalize(ringfx_position() - ringfx_emitter_position() - vec3(0, 0.6, 0));
    float time = ringfx_age();

    // A stereographic map from the top keeps the hexagons regular, with no seam or pinch.
    vec2 map = outward.xz / (1.0 + max(outward.y, -0.8));
    float cell = ringfx_image(0u, map * vec2(8.0, 8.0 / sqrt(3.0))).r;
    float lines = smoothstep(0.72, 0.92, cell) + 0.25 * cell * cell;
    float drift = ringfx_image(1u, 0.5 * map + vec2(time / 12.0, 0)).r;
    float sweep = pow(fract(time / 3.0 - 0.5 * outward.y), 8.0);

    float outline = pow(1.0 - min(abs(dot(normal, ringfx_to_camera())), 1.0), 3.0);
    float contact = exp(-9.0 * ringfx_scene_gap());
    float glow = 0.04 + lines * (0.05 + 0.7 * drift + 0.6 * sweep + outline) + 1.3 * outline + 2.5 * contact;

    float since = fract(time / 1.5), away = distance(outward, normalize(impact.xyz));
    float ripple = exp(-14.0 * abs(away - 1.3 * sqrt(since))) * (0.15 + lines) + 2.0 * exp(-7.0 * away - 6.0 * since);
    float hit = impact.w * ripple * (1.0 - since) * (1.0 - since);

    float side = dot(outward, ringfx_to_camera()) > 0.0 ? 1.0 : mix(0.25, 1.0, max(outline, contact));
    return vec4(side * (color.rgb * glow + impact_color.rgb * hit), color.a);
}
