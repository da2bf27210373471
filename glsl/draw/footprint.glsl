// How much of the screen something covers, and where.
#include "draw/view.glsl"

struct Footprint {
    vec4 box;    // in pixels, from corner to corner, within the viewport
    uvec4 tiles; // the first, and one past the last; it has all that is within LARGEST_SPLAT pixels
    float screens;
};

// Of the box with these axes from its centre, in view space. The area is that of the first two.
Footprint footprint_of(vec3 center, mat3 axes) {
    vec4 middle = view.to_window * vec4(center, 1);
    vec2 size = view.viewport.zw, pixel = middle.xy / middle.w, reach = vec2(0), across[3];
    float least_w = middle.w;
    for (int i = 0; i < 3; i++) {
        vec4 axis = view.to_window * vec4(axes[i], 0);
        across[i] = axis.xy - pixel * axis.w;
        reach += abs(across[i]);
        least_w -= abs(axis.w);
    }
    reach /= least_w;
    vec4 box = vec4(pixel - reach, pixel + reach), seen = clamp(box, vec4(0), size.xyxy);
    float filled = abs(determinant(mat2(across[0], across[1]))) /
                   max(middle.w * middle.w * reach.x * reach.y, 1e-30);
    float screens = filled * (seen.z - seen.x) * (seen.w - seen.y) / (size.x * size.y);

    // What passes the eye's plane has no bounds.
    bool bounded = least_w > 0.0 && screens <= 1.001;
    box = bounded ? box + float(LARGEST_SPLAT + 1) * vec4(-1, -1, 1, 1) : vec4(0, 0, size);
    uvec4 tiles = uvec4(clamp(box, vec4(0), size.xyxy - 0.5)) / TILE_SIDE + uvec4(0, 0, 1, 1);
    return Footprint(bounded ? seen : vec4(0, 0, size), tiles, bounded ? screens : 0.5);
}
