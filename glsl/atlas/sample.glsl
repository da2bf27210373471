// Filters a frame of the atlas as a GPU filters a texture of its own, with mipmaps and anisotropy. The
// sampler only ever mixes four texels of one square, so nothing comes in from another frame.
//
// A pixel covers an ellipse of the frame. Its width picks the mipmap, and a row of taps covers its
// length, after McCormack and others, "Feline: fast elliptical lines" (1999).
#include "atlas/atlas.glsl"

// What an image shows now.
struct Frames {
    uvec2 cells; // of this frame and the next, as atlas_cell() gives them; NONE without an image
    uint shape;  // as in Cells
    float blend; // the share of the next
};

// Lengths are in frames.
struct Filter {
    float lod;
    int taps;
    vec2 stride; // from one tap to the next
    vec2 margin; // that keeps the ellipse inside the frame
    bvec2 wraps; // the frame repeats along that axis
};

// An ellipse up to about a quarter longer than it is wide takes one tap.
const float TAP_SLACK = 0.26;

// The columns of `steps` are how far the next pixel is in the frame, to the right and above.
Filter filter_for(uint shape, mat2 steps) {
    vec2 size = vec2(frame_size(shape, 0)), reach = steps[0] * steps[0] + steps[1] * steps[1];
    float skew = (steps[0].x * steps[0].y + steps[1].x * steps[1].y) * size.x * size.y;
    // No pixel covers more than the whole frame.
    skew = max(reach.x, reach.y) > 1.0 ? 0.0 : skew;
    reach = min(reach, 1.0) * size * size;

    // The squares of the ellipse's axes, in texels.
    float mean = 0.5 * (reach.x + reach.y), lean = 0.5 * (reach.x - reach.y);
    float spread = length(vec2(lean, skew)), major = mean + spread;
    float minor = clamp(max(mean - spread, major / float(MOST_TAPS * MOST_TAPS)), 1.0,
                        float(1 << 2 * last_mipmap(shape)));

    // Mipmaps are mixed only over the middle half of the way from one to the next, which halves the
    // reads elsewhere.
    float lod = 0.5 * log2(minor);
    Filter how = Filter(floor(lod) + clamp(2.0 * fract(lod) - 0.5, 0.0, 1.0), 1, vec2(0), vec2(0), bvec2(false));
    if (major > (1.0 + TAP_SLACK) * (1.0 + TAP_SLACK) * minor) {
        vec2 axis = normalize(lean > 0.0 ? vec2(spread + lean, skew) : vec2(skew, spread - lean)) / size;
        float along = sqrt(major), across = sqrt(minor);
        how.taps = clamp(int(ceil(along / across - TAP_SLACK)), 2, int(MOST_TAPS));
        how.stride = axis * (along - across) / float(how.taps - 1);
        how.margin = min(0.5 * along * abs(axis), 0.5);
    }
    return how;
}

#if WITH_TEXTURE
layout(binding = UNIT_ATLAS) uniform sampler2DArray atlas;

// `place` is in texels of the first mipmap, from the cell's corner.
vec4 read_cell(uint cell, vec2 place, int mipmap) {
    vec3 corner = vec3(cell_corner(cell));
    return textureLod(atlas, vec3((corner.xy + place) / float(1 << ATLAS_PAGE_BITS), corner.z),
                      float(mipmap));
}

vec4 read_frames(Frames frames, vec2 place, int mipmap) {
    vec4 color = read_cell(frames.cells.x, place, mipmap);
    if (frames.blend > 0.0)
        color = mix(color, read_cell(frames.cells.y, place, mipmap), frames.blend);
    return color;
}

// Where one bilinear tap falls in the cell, and the share of the tap that is read there. Texels that
// are neighbours in the frame need not be so in the atlas, and each side of such a seam is then read by
// itself: first the one before, and then the one `past_seam`.
vec3 find_tap(uint shape, int mipmap, vec2 uv, bool past_seam) {
    vec2 size = vec2(frame_size(shape, mipmap));
    float texel = float(1 << mipmap), side = float(1 << last_mipmap(shape)), edge = side - 0.5 * texel;
    vec2 place = clamp(uv * size, vec2(0.5), size - 0.5) * texel;
    if (max(place.x, place.y) <= edge)
        return vec3(place, 1);
    vec2 squares = floor((place - 0.5 * texel) / side), within = place - side * squares;
    float beyond = max(max(within.x, within.y) - edge, 0.0) / texel;
    within = mix(within, vec2(past_seam ? 0.5 * texel : edge), greaterThan(within, vec2(edge)));
    return vec3(side * vec2(square_in_cell(int(squares.x + squares.y) + int(past_seam))) + within,
                past_seam ? beyond : 1.0 - beyond);
}

// `uv` runs from 0 to 1 over the frame, from its bottom left, and is clamped to it. One loop makes all
// the reads, which keeps the registers few.
vec4 sample_frames(Frames frames, Filter how, vec2 uv) {
    uv = clamp(uv, how.margin, 1.0 - how.margin) - 0.5 * float(how.taps - 1) * how.stride;
    float coarser = fract(how.lod);
    int count = coarser > 0.0 ? 2 * how.taps : how.taps, nth = 0;
    bool past_seam = false;
    vec4 sum = vec4(0);
    do {
        bool second = nth >= how.taps;
        int mipmap = int(how.lod) + int(second);
        vec3 tap = find_tap(frames.shape, mipmap,
                            uv + float(second ? nth - how.taps : nth) * how.stride, past_seam);
        sum += tap.z * (second ? coarser : 1.0 - coarser) * read_frames(frames, tap.xy, mipmap);
        past_seam = !past_seam && tap.z < 1.0;
        nth += int(!past_seam);
    } while (nth < count);
    return sum / float(how.taps);
}

// What sample_frames works out for each read, worked out once for a small quad. It serves one tap of
// one frame that has no seam.
struct Shortcut {
    bool serves;
    vec4 sizes; // of the finer mipmap, and of the coarser
    vec3 corner;
    float texel; // of the finer, in the page
};

Shortcut shortcut_for(Frames frames, Filter how) {
    const float page = float(1 << ATLAS_PAGE_BITS);
    ivec2 size = frame_size(frames.shape, 0);
    int mipmap = int(how.lod);
    return Shortcut(all(bvec4(frames.cells.x != NONE, how.taps == 1, frames.blend == 0.0,
                              max(size.x, size.y) <= 1 << last_mipmap(frames.shape))),
                    vec4(frame_size(frames.shape, mipmap), frame_size(frames.shape, mipmap + 1)),
                    vec3(cell_corner(frames.cells.x)) / vec3(page, page, 1), float(1 << mipmap) / page);
}

vec4 sample_by(Shortcut way, Filter how, vec2 uv) {
    vec4 places = way.corner.xyxy + clamp(uv.xyxy * way.sizes, vec4(0.5), way.sizes - 0.5) *
                                        way.texel * vec4(1, 1, 2, 2);
    float finer = floor(how.lod);
    vec4 color = textureLod(atlas, vec3(places.xy, way.corner.z), finer);
    if (how.lod > finer)
        color = mix(color, textureLod(atlas, vec3(places.zw, way.corner.z), finer + 1.0), how.lod - finer);
    return color;
}

#if WITH_MATERIAL
// Within half a texel of an edge at which the frame repeats, the opposite edge has a share.
vec4 sample_wrapping(Frames frames, Filter how, vec2 uv) {
    vec2 texels = min(uv, 1.0 - uv) * vec2(frame_size(frames.shape, int(how.lod + 0.5)));
    vec2 shares = vec2(how.wraps) * clamp(0.5 - texels, 0.0, 0.5), opposite = step(uv, vec2(0.5));
    uint corners = (shares.x > 0.0 ? 3u : 1u) * (shares.y > 0.0 ? 5u : 1u);
    vec4 sum = vec4(0);
    for (; corners != 0u; corners &= corners - 1u) {
        bvec2 across = bvec2(findLSB(corners) & ivec2(1, 2));
        vec2 weights = mix(1.0 - shares, shares, across);
        sum += weights.x * weights.y * sample_frames(frames, how, mix(uv, opposite, across));
    }
    return sum;
}
#else
#define sample_wrapping sample_frames
#endif
#endif
