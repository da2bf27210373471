// The channels of random() for what records/style.h describes.
#include "pool/particle.glsl"

const uint RANDOM_TILT = RANDOM_STYLE, RANDOM_TILT_RATE = RANDOM_STYLE + 3u, RANDOM_FLIP = RANDOM_STYLE + 6u,
           RANDOM_UV = RANDOM_STYLE + 8u, RANDOM_EDGE = RANDOM_STYLE + 12u;

#define STYLE(particle) LAYER(particle).style

vec3 random3(uint seed, uint channel) {
    return vec3(random(seed, channel), random(seed, channel + 1u), random(seed, channel + 2u));
}
