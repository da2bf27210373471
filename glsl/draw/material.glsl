// What a particle's sprite or texture is at a point. Triangles and splats both get it from here.
#include "draw/smoke.glsl"
#include "draw/sprite.glsl"

// What is the same all over a particle.
struct Skin {
    uint sprite, seed;
    uvec3 frames;      // the cells of this frame and the next, and their level; or NONE
    float frame_blend; // the share of the next
    float life;        // the share that has passed
};

struct Material {
    vec4 color;
    vec2 bumps;
    bool scatters;
};

// How the frames of one size are filtered, given how far apart pixels are in the sprite.
struct Filter {
    float side, lod, margin;
};

// Mipmaps are mixed only over the middle half of the way from one to the next, which halves the reads
// elsewhere. Coordinates are kept half a texel of the coarser one inside the cell, so filtering cannot
// reach a neighbour.
Filter filter_for(uint level, mat2 steps) {
    float side = float(1u << level);
    float squared = 0.25 * side * side * max(dot(steps[0], steps[0]), dot(steps[1], steps[1]));
    float lod = min(0.5 * log2(max(squared, 1.0)), float(level));
    lod = floor(lod) + clamp(2.0 * fract(lod) - 0.5, 0.0, 1.0);
    return Filter(side, lod, 0.5 * float(1u << uint(ceil(lod))));
}

#if WITH_TEXTURE
layout(binding = UNIT_ATLAS) uniform sampler2DArray atlas;

// `cell` is as atlas_cell() gives it.
vec4 sample_cell(uint cell, Filter how, vec2 point) {
    const uint page = 1u << ATLAS_PAGE_BITS;
    vec2 within = clamp((0.5 * point + 0.5) * how.side, how.margin, how.side - how.margin);
    vec2 corner = vec2(uvec2(cell, cell >> ATLAS_PAGE_BITS) & page - 1u);
    return textureLod(atlas, vec3((corner + within) / float(page), cell >> 2u * ATLAS_PAGE_BITS),
                      how.lod);
}
#endif

// At a point from -1 to 1 on each axis.
Material material_at(Skin skin, Filter how, vec2 point) {
#if WITH_TEXTURE
    if (skin.frames.x != NONE) {
        vec4 color = sample_cell(skin.frames.x, how, point);
        if (skin.frame_blend > 0.0)
            color = mix(color, sample_cell(skin.frames.y, how, point), skin.frame_blend);
        return Material(color, vec2(0), false);
    }
#endif
#if WITH_SMOKE
    if (skin.sprite == SPRITE_SMOKE) {
        Puff puff = smoke_puff(point, skin.seed, skin.life);
        return Material(puff.color, puff.bumps, true);
    }
#endif
    return Material(vec4(builtin_sprite(skin.sprite, point)), vec2(0), false);
}
