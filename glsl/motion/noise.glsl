// Curl noise. The curl of any smooth potential has no divergence; the potential here is three
// channels of value noise, with analytic derivatives.
#include "common/step.glsl"
#include "pool/particle.glsl"

// The root mean square of curl_noise() over space: sqrt(4 x 10/7 x (181/231)^2).
const float CURL_MAGNITUDE = 1.873;

vec3 lattice_potential(uvec3 cell) {
    cell &= uint(NOISE_CELLS) - 1u;
    uint bits = hash((cell.x | cell.y << 8 | cell.z << 16) + 0x9e3779b9u);
    return vec3(uvec3(bits, bits >> 10, bits >> 20) & 1023u) / 511.5 - 1.0;
}

vec3 curl_noise(vec3 place) {
    uvec3 cell = uvec3(ivec3(floor(place)));
    vec3 f = fract(place);
    vec3 ease = f * f * f * (f * (f * 6.0 - 15.0) + 10.0);
    vec3 slope = 30.0 * f * f * (f - 1.0) * (f - 1.0);
    vec3 curl = vec3(0);
    for (uint i = 0u; i < 8u; i++) {
        uvec3 corner = uvec3(i, i >> 1, i >> 2) & 1u;
        vec3 weight = mix(1.0 - ease, ease, vec3(corner));
        vec3 gradient = (2.0 * vec3(corner) - 1.0) * slope * weight.yzx * weight.zxy;
        curl += cross(gradient, lattice_potential(cell + corner));
    }
    return curl;
}

// The origin and the clock are fractions of NOISE_PERIOD in 32 bits, so the products wrap exactly
// where the lattice does.
vec3 noise_flow(Particle particle, vec3 position) {
    uint periods = LAYER(particle).noise_cells;
    uvec3 phase = this_step.noise_origin.xyz * periods +
                  this_step.noise_time * LAYER(particle).noise_scroll * uvec3(0, NONE, 0);
    vec3 place = NOISE_CELLS * (position * (float(periods) / NOISE_PERIOD) +
                                vec3(phase) / 4294967296.0);
    return LAYER(particle).noise_strength / CURL_MAGNITUDE * curl_noise(place);
}
