// A layer's curves are baked into samples. Most lie at even steps. Where those would miss a key, the
// samples lie at knots, and finding the place among them costs a short search.
#include "pool/particle.glsl"

// At a place from life_place() or strand_place().
#define CURVE(particle, curve, place)                                                              \
    mix(CURVE_ROW(particle, curve, int(place)), CURVE_ROW(particle, curve, int(place) + 1),        \
        fract(place))

// The place is the number of spans that have passed, with a fraction of the present one.
#define FIND_PLACE(particle, option, knots, fraction)                                              \
    fraction = clamp(fraction, 0.0, 0.9999999);                                                    \
    float place = fraction * float(CURVE_STEPS);                                                   \
    if (has_option(particle, option)) {                                                            \
        int row = 0;                                                                               \
        for (int stride = KNOT_ROWS / 2; stride > 1; stride /= 2)                                  \
            row += LOOK_ROW(particle, knots, row + stride).x <= fraction ? stride : 0;             \
        vec4 passed = (fraction - LOOK_ROW(particle, knots, row)) * LOOK_ROW(particle, knots, row + 1);\
        place = float(2 * row) + dot(clamp(passed, 0.0, 1.0), vec4(1));                            \
    }                                                                                              \
    return place

float life_place(Particle particle) {
    float fraction = life_fraction(particle);
    FIND_PLACE(particle, OPTION_LIFE_KNOTS, life_knots, fraction);
}

float strand_place(Particle particle, float along) {
    FIND_PLACE(particle, OPTION_STRAND_KNOTS, strand_knots, along);
}
