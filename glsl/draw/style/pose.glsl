// How a quad or a mesh is sized and turned, beyond its width and its facing.
#include "common/look.glsl"
#include "draw/style/channels.glsl"

// It multiplies the width on each axis.
vec3 proportions_of(Particle particle) {
    vec3 proportions = vec3(1, LOOK(particle, aspect), 1);
#if WITH_POSED
    if (uses(particle, LAYER_POSED)) {
        vec4 curves = table_at(particle, TABLE_AXES, life_fraction(particle), vec4(1));
        proportions *= STYLE(particle, sizes) * curves.xyz * vec3(1, curves.w, 1);
    }
#endif
    return proportions;
}

// What a layer's axis is relative to. It turns with the emitter only if its particles do.
vec4 frame_of(Particle particle) {
    vec4 frame = uses(particle, LAYER_FOLLOWS) ? POSE(particle).rotation : NO_ROTATION;
#if WITH_BIRTH_FRAME
    if (uses(particle, LAYER_BIRTH_FRAME) && !has_option(particle, OPTION_BLADE))
        frame = turned(frame, birth_frame(particle));
#endif
    return frame;
}

#if WITH_POSED
// About its own Z, then X, then Y.
vec4 tilt_of(Particle particle) {
    vec3 rate = STYLE(particle, tilt_rate_min) +
                STYLE(particle, tilt_rate_span) * random3(particle.seed, RANDOM_TILT_RATE);
    vec3 halves = 0.5 * (STYLE(particle, tilt_min) + rate * spin_time(particle) +
                         STYLE(particle, tilt_span) * random3(particle.seed, RANDOM_TILT));
    vec3 sines = sin(halves), cosines = cos(halves);
    return turned(vec4(0, sines.y, 0, cosines.y),
                  turned(vec4(sines.x, 0, 0, cosines.x), vec4(0, 0, sines.z, cosines.z)));
}

bool is_one_sided(Particle particle) {
    return (STYLE(particle, options) & STYLE_ONE_SIDED) != 0u;
}
#endif
