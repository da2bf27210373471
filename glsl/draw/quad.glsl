// A particle's quad. Culling, splatting and drawing all get it from here, so they agree.
#include "common/look.glsl"
#include "draw/flipbook.glsl"
#include "draw/view.glsl"
#include "pool/motion.glsl"

struct Quad {
    vec3 center;
    vec3 right, up; // from the centre to the edges
    float fade;
};

// Greater is nearer, and at equal depth a later layer.
uint order_of(Particle particle, float depth) {
    return depth_rank(depth) << LAYER_ORDER_BITS | HOT_LAYER(particle).index;
}

// A layer's axis turns with the emitter only if its particles do.
vec3 axis_in_view(Particle particle, vec3 axis) {
    vec4 rotation = uses(particle, LAYER_FOLLOWS) ? EMITTER(particle).pose.rotation : NO_ROTATION;
    return normalize(direction_to_view(rotate(rotation, axis)));
}

// Gives the quad unit axes by its facing, and returns how much longer its motion makes it.
float face(Particle particle, inout Quad quad) {
    uint facing = LAYER(particle).facing;
    vec3 eye = to_camera(quad.center), axis = LAYER(particle).axis;
    float stretch = 0.0;
    if (facing == FACING_PLANE) {
        vec3 right = direction_or(cross(vec3(0, 1, 0), axis), vec3(1, 0, 0));
        quad.right = axis_in_view(particle, right);
        quad.up = axis_in_view(particle, cross(axis, right));
    } else if (facing != FACING_CAMERA) {
        // Only the motion across the line of sight counts, so the quad is never seen edge on.
        vec3 motion = direction_to_view(true_motion(particle));
        motion -= eye * dot(motion, eye);
        stretch = facing == FACING_VELOCITY ? length(motion) * LAYER(particle).stretch : 0.0;
        quad.up =
            facing == FACING_AXIS ? axis_in_view(particle, axis) : direction_or(motion, quad.up);
        quad.right =
            direction_or(cross(quad.up, eye) * (-view.forward * view.right * view.up), quad.right);
    }
    return stretch;
}

float near_fade(Particle particle, vec3 position) {
    float range = LAYER(particle).near_fade * view.scale;
    return range > 0.0 ? clamp(depth_of(position) / range, 0.0, 1.0) : 1.0;
}

// Widens to a least number of pixels, and returns the fade that keeps the energy.
float widen(float pixels, vec3 position, inout float width) {
    float wanted = width;
    width = max(width, pixels * pixel_size(position));
    return width > 0.0 ? wanted / width : 0.0;
}

// It is at least `pixels` wide, as well as what its layer asks.
Quad quad_of(Particle particle, float pixels) {
    Quad quad = Quad(to_view(particle.position), vec3(view.right, 0, 0), vec3(0, view.up, 0), 1.0);
    vec2 size = vec2(width_of(particle) * view.scale);
#if WITH_FACING
    if (uses(particle, LAYER_FACING | LAYER_ROTATION | LAYER_FADES) || pixels > 0.0) {
        if (uses(particle, LAYER_FACING))
            size.y = size.y * LAYER(particle).aspect + face(particle, quad);
        if (uses(particle, LAYER_ROTATION)) {
            float angle = angle_of(particle), cosine = cos(angle), sine = sin(angle);
            vec3 right = quad.right;
            quad.right = cosine * right + sine * quad.up;
            quad.up = cosine * quad.up - sine * right;
        }
        pixels = max(pixels, LAYER(particle).min_pixels);
        quad.fade = near_fade(particle, quad.center) * widen(pixels, quad.center, size.x) *
                    widen(pixels, quad.center, size.y);
    }
#endif
    quad.right *= 0.5 * size.x;
    quad.up *= 0.5 * size.y;
    return quad;
}

vec4 empty_sides(Particle particle, uint frame) {
    frame = frame % LAYER(particle).texture_cells.count % TRIMS;
    return unpackUnorm4x8(LAYER(particle).trims[frame / 4u][frame % 4u]);
}

// The least and the greatest point of the sprite at which its image can show. That saves fill on any
// GPU. Filtering spreads an image by up to three pixels, or six at half resolution.
vec4 trim_of(Particle particle, Quad quad) {
    vec4 empty = vec4(0);
#if WITH_TEXTURE
    if (uses(particle, LAYER_TRIMMED)) {
        float place = flipbook_place(particle, LAYER(particle).texture_cells);
        empty = empty_sides(particle, uint(place));
        if (has_option(particle, OPTION_BLEND_FRAMES))
            empty = min(empty, empty_sides(particle, uint(place) + 1u));
        float pixels = 2.0 * min(length(quad.right), length(quad.up)) / pixel_size(quad.center);
        empty = max(empty - (view.halving != 0u ? 6.0 : 3.0) / max(pixels, 1.0), 0.0);
    }
#endif
    return vec4(2.0 * empty.xy - 1.0, 1.0 - 2.0 * empty.zw);
}

Quad trimmed(Quad quad, vec4 trim) {
    vec2 middle = 0.5 * (trim.xy + trim.zw), size = 0.5 * max(trim.zw - trim.xy, 0.0);
    return Quad(quad.center + middle.x * quad.right + middle.y * quad.up, size.x * quad.right,
                size.y * quad.up, quad.fade);
}
