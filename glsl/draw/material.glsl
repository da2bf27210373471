// What a particle's sprite or texture is at a point. Triangles and splats both get it from here.
#include "atlas/sample.glsl"
#include "draw/smoke.glsl"
#include "draw/sprite.glsl"

// What is the same all over a particle.
struct Skin {
    uint sprite, seed;
    Frames frames;
    float life; // the share that has passed
};

struct Material {
    vec4 color;
    vec2 bumps;
    bool scatters;
};

const Frames NO_FRAMES = Frames(uvec2(NONE), 0u, 0.0);

// Where a fragment is in its sprite, and how far its two neighbours are from there.
struct Spot {
    vec2 point;
    mat2 steps;
    bvec2 wraps;
};

// A sprite runs from -1 to 1 on each axis, and its image spans that. `steps` is how far apart pixels
// are in the sprite.
Filter sprite_filter(Frames frames, mat2 steps) {
    return filter_for(frames.shape, 0.5 * steps);
}

Filter filter_at(Frames frames, Spot spot) {
    Filter how = sprite_filter(frames, spot.steps);
    how.wraps = spot.wraps;
    return how;
}

#if WITH_TEXTURE
vec4 image_at(Frames frames, Filter how, vec2 point) {
    return sample_wrapping(frames, how, 0.5 * point + 0.5);
}
#endif

Material material_at(Skin skin, Filter how, vec2 point) {
#if WITH_TEXTURE
    if (skin.frames.cells.x != NONE)
        return Material(image_at(skin.frames, how, point), vec2(0), false);
#endif
#if WITH_SMOKE
    if (skin.sprite == SPRITE_SMOKE) {
        Puff puff = smoke_puff(point, skin.seed, skin.life);
        return Material(puff.color, puff.bumps, true);
    }
#endif
    return Material(vec4(builtin_sprite(skin.sprite, point)), vec2(0), false);
}
