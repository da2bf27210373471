// A particle's quad. Culling, splatting and drawing all get it from here, so they agree.
#include "common/look.glsl"
#include "draw/flipbook.glsl"
#include "draw/order.glsl"
#include "draw/style/pose.glsl"
#include "draw/view.glsl"
#include "pool/motion.glsl"

struct Quad {
    vec3 center;
    vec3 right, up; // from the centre to the edges
    float fade;
};

vec3 axis_in_view(Particle particle, vec3 axis) {
    return normalize(direction_to_view(rotate(frame_of(particle), axis)));
}

// Gives the quad unit axes by its facing, and returns how much longer its motion makes it.
float face(Particle particle, inout Quad quad) {
    uint facing = LAYER(particle).facing;
    vec3 eye = to_camera(quad.center), axis = LAYER(particle).axis;
    float stretch = 0.0;
    if (facing >= FACING_PLANE) {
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

#if WITH_POSED
// The axes are of unit length. Seen from behind, a one-sided quad fades out.
void tilt(Particle particle, inout Quad quad) {
    float hand = LAYER(particle).facing >= FACING_PLANE ? sign(determinant(mat3(view.from_world)))
                                                        : -view.forward * view.right * view.up;
    mat3 axes = mat3(quad.right, quad.up, hand * cross(quad.right, quad.up));
    vec4 turn = tilt_of(particle);
    quad.right = axes * rotate(turn, vec3(1, 0, 0));
    quad.up = axes * rotate(turn, vec3(0, 1, 0));
    if (is_one_sided(particle) && dot(axes * rotate(turn, vec3(0, 0, 1)), to_camera(quad.center)) < 0.0)
        quad.fade = 0.0;
}
#endif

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
    const uvec2 turns = LAYER_ROTATION | uvec2(WITH_HOOK_LOOK) * LAYER_HOOK_LOOK;
    const uvec2 faces = LAYER_FACING | uvec2(WITH_POSED) * LAYER_POSED;
    if (uses(particle, faces | turns | LAYER_FADES) || pixels > 0.0) {
        if (uses(particle, faces))
            size = size * proportions_of(particle).xy + vec2(0, face(particle, quad));
        if (uses(particle, turns)) {
            float angle = angle_of(particle), cosine = cos(angle), sine = sin(angle);
            vec3 right = quad.right;
            quad.right = cosine * right + sine * quad.up;
            quad.up = cosine * quad.up - sine * right;
        }
#if WITH_POSED
        if (uses(particle, LAYER_POSED)) {
            tilt(particle, quad);
            quad.center -= mat2x3(quad.right, quad.up) * (STYLE(particle).pivot * size);
        }
#endif
        pixels = max(pixels, LAYER(particle).min_pixels);
        quad.fade *= near_fade(particle, quad.center) * widen(pixels, quad.center, size.x) *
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
