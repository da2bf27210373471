// One invocation a texel: copies an image's frames into their cells, as linear premultiplied colour,
// or makes a mipmap from the one before. Either way a texel is the mean of the area that it covers,
// so at equal sizes the copy is exact.
#include "common/dispatch.glsl"
#include "common/storable.glsl"
#include "atlas/atlas.glsl"

layout(location = LOCATION_CELLS) uniform uvec4 cell_words; // the members of Cells
layout(location = LOCATION_IMAGE) uniform uvec4 image; // width, height, columns, rows
layout(location = LOCATION_COPY_OPTIONS) uniform uint options;
layout(location = LOCATION_MIPMAP) uniform int mipmap; // to make

layout(binding = IMAGE_TARGET, rgba16f) writeonly uniform image2DArray target;

// Where a texel of a frame is kept. Squares follow each other along one axis only.
ivec3 texel_in_cell(uint cell, int level, ivec2 texel) {
    int bits = last_mipmap(cell_words.w) - level;
    ivec3 corner = cell_corner(cell);
    ivec2 square = square_in_cell(max(texel.x, texel.y) >> bits);
    return ivec3((corner.xy >> level) + (square << bits) + (texel & (1 << bits) - 1), corner.z);
}

#if MIPMAP
layout(binding = IMAGE_SOURCE, rgba16f) readonly uniform image2DArray finer;

vec4 source_color(uint cell, uvec2 place) {
    return imageLoad(finer, texel_in_cell(cell, mipmap - 1, ivec2(place)));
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

vec3 encode_srgb(vec3 color) {
    return mix(color * 12.92, 1.055 * pow(color, vec3(1.0 / 2.4)) - 0.055,
               greaterThan(color, vec3(0.0031308)));
}

// What passes alpha cannot be the product of a colour and alpha, so it is light that is added.
vec3 decode_premultiplied(vec3 encoded, float alpha) {
    vec3 covered = min(encoded, alpha);
    return alpha * decode_srgb(covered / max(alpha, 1e-6)) + decode_srgb(encoded - covered);
}

// Rows count from the bottom.
vec4 source_color(uint cell, uvec2 place) {
    bool encoded = (options & COPY_FROM_PIXELS) != 0u;
    vec4 color = encoded ? unpackUnorm4x8(pixels[(image.y - 1u - place.y) * image.x + place.x])
                         : storable(texelFetch(source, ivec2(place), 0), 16u);
    if ((options & COPY_NORMAL_MAP) != 0u)
        return color;
    if ((options & COPY_PREMULTIPLIED_IN_SRGB) != 0u)
        return vec4(decode_premultiplied(encoded ? color.rgb : encode_srgb(color.rgb), color.a), color.a);
    color.rgb = encoded ? decode_srgb(color.rgb) : color.rgb;
    return (options & COPY_PREMULTIPLIED) != 0u ? color : vec4(color.rgb * color.a, color.a);
}
#endif

// Of a frame of `size` texels, at `place` in a grid that divides `sheet` texels of the source. Lengths
// are in units that make the borders of both kinds of texel whole numbers.
vec4 mean_under(uint cell, uvec2 texel, uvec2 size, uvec2 place, uvec2 grid, uvec2 sheet) {
    uvec2 unit = grid * size, start = (place * size + texel) * sheet, end = start + sheet;
    // A texel that a border cuts may have been painted for either frame, so neither takes it. A frame
    // that has no other takes the one at its middle.
    uvec2 middle = (2u * place + 1u) * sheet / (2u * grid);
    uvec2 first = min((place * sheet + grid - 1u) / grid, middle);
    uvec2 last = max((place + 1u) * sheet / grid - 1u, middle);
    vec4 sum = vec4(0);
    for (uint y = start.y / unit.y; y * unit.y < end.y; y++) {
        for (uint x = start.x / unit.x; x * unit.x < end.x; x++) {
            uvec2 at = uvec2(x, y);
            vec2 share = vec2(min((at + 1u) * unit, end) - max(at * unit, start)) / vec2(sheet);
            sum += share.x * share.y * source_color(cell, clamp(at, first, last));
        }
    }
    return sum;
}

// A GPU may round towards zero when it stores a half float, and each mipmap would then be darker.
vec4 nearest_half(vec4 color) {
    return uintBitsToFloat(floatBitsToUint(color) + 0x1000u & ~0x1fffu);
}

void main() {
    Cells cells = Cells(cell_words.x, cell_words.y, cell_words.z, cell_words.w);
    uint shape = cells.shape, index = invocation_index();
    uvec2 size = uvec2(frame_size(shape, mipmap));
    uint frame = index / (size.x * size.y);
    if (frame >= cells.count)
        return;
    uint cell = atlas_cell(cells.first + (frame << cells.bits));
    uvec2 texel = uvec2(index % size.x, index / size.x % size.y);
#if MIPMAP
    uvec2 finer_size = uvec2(frame_size(shape, mipmap - 1));
    vec4 color = mean_under(cell, texel, size, uvec2(0), uvec2(1), finer_size);
#else
    uvec2 place = uvec2(frame % image.z, image.w - 1u - frame / image.z);
    vec4 color = mean_under(cell, texel, size, place, image.zw, image.xy);
#endif
    imageStore(target, texel_in_cell(cell, mipmap, ivec2(texel)), nearest_half(storable(color, 16u)));
}
