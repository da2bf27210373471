// What a layer with MATERIAL does to a fragment of its sprite.
#include "common/tables.glsl"
#include "draw/material.glsl"
#include "draw/style/channels.glsl"
#include "draw/surface.glsl"
#include "draw/view.glsl"

bool has_material() {
    return surface_style.x != NONE;
}

// Enough of it to reach its layer and emitter.
Particle fragment_owner() {
    return Particle(vec3(0), vec3(0), surface_wear.w, surface_item.x, surface_style.x, 0u);
}

Spot tiled(Spot spot, vec2 tiles, vec2 offset, uint options) {
    bvec2 wraps = bvec2(options & uvec2(STYLE_WRAPS_U, STYLE_WRAPS_V));
    vec2 point = 2.0 * fract((0.5 * spot.point + 0.5) * tiles + offset) - 1.0;
    return Spot(mix(spot.point, point, wraps), mat2(spot.steps[0] * tiles, spot.steps[1] * tiles),
                wraps);
}

// Moves a point to the middle of its texel. A pixel that a border crosses still mixes the two
// sides, so that edges do not crawl.
vec2 snapped(Spot spot, vec2 size) {
    vec2 place = (0.5 * spot.point + 0.5) * size, border = round(place);
    vec2 pixel = clamp(0.5 * size * (abs(spot.steps[0]) + abs(spot.steps[1])), 1e-6, 1.0);
    return 2.0 * (border + clamp((place - border) / pixel, -0.5, 0.5)) / size - 1.0;
}

// Without a texture, a strand shows the middle column of its sprite.
Spot image_spot(Spot spot) {
    Particle owner = fragment_owner();
    uint options = STYLE(owner, options);
    spot = tiled(spot, STYLE(owner, uv).xy, surface_offsets.xy, options);
    if ((options & STYLE_PIXELATED) != 0u && surface_frames.x != NONE)
        spot.point = snapped(spot, vec2(frame_size(surface_frames.z, 0)));
    spot.point.x *= float(surface_style.y != BODY_STRAND || surface_frames.x != NONE);
    return spot;
}

// As a paint program shows it, so that a middle grey is a half. The colour is premultiplied.
float brightness_of(vec4 color) {
    float alpha = color.a > 0.0 ? color.a : 1.0;
    float light = max(dot(color.rgb, vec3(0.2126, 0.7152, 0.0722)), 0.0) / alpha;
    return alpha * (light <= 0.0031308 ? 12.92 * light : 1.055 * pow(light, 1.0 / 2.4) - 0.055);
}

vec4 ramp_at(Particle owner, float brightness) {
    uint last = STYLE(owner, ramp_keys) - 1u, key = 0u;
    for (uint stride = 1u << findMSB(last | 1u); stride > 0u; stride /= 2u) {
        uint next = min(key + stride, last);
        key = STYLE_ROW(owner, ramp_times, next / 4u)[next % 4u] <= brightness ? next : key;
    }
    uint next = min(key + 1u, last);
    float from = STYLE_ROW(owner, ramp_times, key / 4u)[key % 4u],
          to = STYLE_ROW(owner, ramp_times, next / 4u)[next % 4u];
    return mix(STYLE_ROW(owner, ramp_colors, key), STYLE_ROW(owner, ramp_colors, next),
               clamp((brightness - from) / max(to - from, 1e-30), 0.0, 1.0));
}

// The first frame of one of Style.images. An image that the layer lacks is white.
vec4 style_image(uint nth, Spot spot) {
    Cells cells = STYLE_ROW(fragment_owner(), images, nth);
    if (cells.count == 0u)
        return vec4(1);
    Frames frames = Frames(uvec2(atlas_cell(cells.first)), cells.shape, 0.0);
    return image_at(frames, filter_at(frames, spot), spot.point);
}

// The mask's value, and the pattern's or else `alpha`. One loop reads both, which halves the code.
vec2 mask_and_pattern(Spot spot, float alpha) {
    Particle owner = fragment_owner();
    uint options = STYLE(owner, options);
    uint wanted = uint(STYLE_ROW(owner, images, IMAGE_MASK).count != 0u) |
                  uint(STYLE_ROW(owner, images, IMAGE_PATTERN).count != 0u) << 1;
    vec2 values = vec2(1, alpha);
    for (; wanted != 0u; wanted &= wanted - 1u) {
        uint nth = uint(findLSB(wanted));
        if (nth == IMAGE_PATTERN)
            spot = tiled(spot, STYLE(owner, pattern_uv).xy, surface_offsets.zw,
                         options >> STYLE_PATTERN_SHIFT);
        vec4 texel = style_image(nth, spot);
        values = mix(values,
                     vec2((options & STYLE_BY_ALPHA << nth) != 0u ? texel.a : brightness_of(texel)),
                     bvec2(nth == IMAGE_MASK, nth == IMAGE_PATTERN));
    }
    return values;
}

struct Finish {
    float kept; // by erosion
    float glow; // the share of the edge's colour
};

// The soft border starts below 0 and ends above 1, so the threshold's two ends leave all and
// nothing.
Finish erode(float pattern) {
    Particle owner = fragment_owner();
    if (!has_table(owner, TABLE_EROSION))
        return Finish(1.0, 0.0);
    float softness = max(STYLE(owner, erosion_softness), 1e-4), threshold = surface_wear.x;
    float above = pattern - threshold * (1.0 + softness), width = STYLE(owner, edge_width);
    float glow =
        width > 0.0
            ? 1.0 - smoothstep(0.5, 1.0, above / (width * clamp(threshold / width, 1e-4, 1.0)))
            : 0.0;
    return Finish(clamp(above / softness + 1.0, 0.0, 1.0),
                  threshold > 0.0 ? glow * surface_edge.a : 0.0);
}

// Changes the image's premultiplied colour.
Finish apply_material(Spot spot, inout vec4 image) {
    Particle owner = fragment_owner();
    float alpha = image.a;
    if (STYLE(owner, ramp_keys) > 0u) {
        vec4 ramp = ramp_at(owner, brightness_of(image));
        image = vec4(ramp.rgb, 1) * (ramp.a * alpha);
    }
    vec2 values = mask_and_pattern(spot, alpha);
    Finish finish = erode(values.y);
    image *= values.x * finish.kept;
#if WITH_LIT
    float grazing = STYLE(owner, grazing_fade);
    if (grazing > 0.0)
        image *= smoothstep(
            0.0, grazing,
            abs(dot(direction_or(surface_normal, vec3(0)), to_camera(surface_position))));
#endif
    return finish;
}
