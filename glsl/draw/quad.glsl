// A particle's quad. Culling, splatting and drawing all get it from here, so they agree.
#include "common/look.glsl"
#include "draw/view.glsl"

struct Quad {
    vec3 center;
    vec3 right, up; // from the centre to the edges
    float fade;
};

// A layer's axis turns with the emitter only if its particles do.
vec3 axis_in_view(Particle particle, vec3 axis) {
    vec4 rotation = uses(particle, LAYER_FOLLOWS) ? EMITTER(particle).rotation : NO_ROTATION;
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
        vec3 motion = direction_to_view(particle.velocity);
#if WITH_SPEED_CURVE
        float place = curve_place(life_fraction(particle));
        motion *= CURVE(particle, scalar_curves, place).y;
#endif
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

// Widens to the layer's least number of pixels, and returns the fade that keeps the energy.
float widen(Particle particle, vec3 position, inout float width) {
    float wanted = width;
    width = max(width, LAYER(particle).min_pixels * pixel_size(position));
    return width > 0.0 ? wanted / width : 0.0;
}

Quad quad_of(Particle particle) {
    Quad quad = Quad(to_view(particle.position), vec3(view.right, 0, 0), vec3(0, view.up, 0), 1.0);
    vec2 size = vec2(width_of(particle) * view.scale);
#if WITH_FACING
    size.y = size.y * LAYER(particle).aspect + face(particle, quad);
#endif
#if WITH_ROTATION
    float angle = angle_of(particle), cosine = cos(angle), sine = sin(angle);
    vec3 right = quad.right;
    quad.right = cosine * right + sine * quad.up;
    quad.up = cosine * quad.up - sine * right;
#endif
#if WITH_FADES
    quad.fade = near_fade(particle, quad.center) * widen(particle, quad.center, size.x) *
                widen(particle, quad.center, size.y);
#endif
    quad.right *= 0.5 * size.x;
    quad.up *= 0.5 * size.y;
    return quad;
}
