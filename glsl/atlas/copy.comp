// One invocation a texel: resamples an image's frames into their cells, as linear premultiplied
// colour, or makes a mipmap level from the one before.
#include "common/dispatch.glsl"
#include "atlas/atlas.glsl"

layout(location = LOCATION_CELLS) uniform uvec4 cells; // first address, level, count; and the mipmap to make
layout(location = LOCATION_IMAGE) uniform uvec4 image; // width, height, columns, rows
layout(location = LOCATION_COPY_OPTIONS) uniform uint options;

layout(binding = IMAGE_TARGET, rgba16f) writeonly uniform image2DArray target;

#if MIPMAP
layout(binding = IMAGE_SOURCE, rgba16f) readonly uniform image2DArray finer;

vec4 texel_color(ivec3 texel, uint frame, ivec2 within) {
    vec4 sum = vec4(0);
    for (int i = 0; i < 4; i++)
        sum += imageLoad(finer, ivec3(2 * texel.xy + ivec2(i & 1, i >> 1), texel.z));
    return 0.25 * sum;
}
#else
layout(binding = UNIT_DEPTH) uniform sampler2D source;
layout(std430, binding = BINDING_PASS) readonly restrict buffer PixelBlock {
    uint pixels[];
};

vec3 decode_srgb(vec3 color) {
    return mix(color / 12.92, pow((color + 0.055) / 1.055, vec3(2.4)),
               greaterThan(color, vec3(0.04045)));
}

// Rows count from the bottom.
vec4 source_color(ivec2 place) {
    vec4 color;
    if ((options & COPY_FROM_PIXELS) != 0u) {
        color = unpackUnorm4x8(pixels[(image.y - 1u - uint(place.y)) * image.x + uint(place.x)]);
        color.rgb = (options & COPY_NORMAL_MAP) != 0u ? color.rgb : decode_srgb(color.rgb);
    } else {
        color = texelFetch(source, place, 0);
    }
    return (options & (COPY_PREMULTIPLIED | COPY_NORMAL_MAP)) != 0u
               ? color
               : vec4(color.rgb * color.a, color.a);
}

// A tent filter that stays inside the frame. At equal sizes it copies exactly.
vec4 texel_color(ivec3 texel, uint frame, ivec2 within) {
    ivec2 size = ivec2(image.xy / image.zw);
    ivec2 corner =
        ivec2(frame % image.z * uint(size.x), image.y - (frame / image.z + 1u) * uint(size.y));
    vec2 scale = vec2(size) / float(1u << cells.y), reach = max(scale, 1.0);
    vec2 center = (vec2(within) + 0.5) * scale - 0.5;
    ivec2 first = ivec2(floor(center - reach)) + 1, last = ivec2(ceil(center + reach)) - 1;
    vec4 sum = vec4(0);
    float weights = 0.0;
    for (int y = first.y; y <= last.y; y++) {
        for (int x = first.x; x <= last.x; x++) {
            vec2 tent = 1.0 - abs(vec2(x, y) - center) / reach;
            sum += tent.x * tent.y * source_color(corner + clamp(ivec2(x, y), ivec2(0), size - 1));
            weights += tent.x * tent.y;
        }
    }
    return sum / weights;
}
#endif

void main() {
    uint mipmap = cells.w, side_bits = cells.y - mipmap;
    uint index = invocation_index(), frame = index >> 2u * side_bits;
    if (frame >= cells.z)
        return;
    ivec3 texel = atlas_texel(cells.x + (index << 2u * mipmap));
    texel.xy >>= mipmap;
    imageStore(target, texel, texel_color(texel, frame, texel.xy & ((1 << side_bits) - 1)));
}
