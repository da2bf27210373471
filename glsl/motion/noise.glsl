// Curl noise. The curl of any smooth potential has no divergence; the potential here is three
// channels of value noise, with analytic derivatives. Those are all zero at the lattice's points,
// where particles would stick, so the potential also turns about each point, and the flow goes
// through it.
#include "common/step.glsl"
#include "pool/particle.glsl"

const float TWIST = 0.75;

// The root mean square of curl_noise() over space, and what it would be without its last factor.
const float CURL_MAGNITUDE = 1.873, RAW_MAGNITUDE = 2.08;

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
        vec3 value = lattice_potential(cell + corner), away = f - vec3(corner);
        float through = dot(gradient, away) + 2.0 * weight.x * weight.y * weight.z;
        curl += cross(gradient, value) + TWIST * (through * value - dot(gradient, value) * away);
    }
    return curl * (CURL_MAGNITUDE / RAW_MAGNITUDE);
}

#if WITH_NOISE
// A particle with noise keeps two words: its emitter's clock at its birth, so that a restart
// repeats and leaves the living alone; and the flow that it last met, in ten bits an axis, below
// two bits for whether it has touched a surface in this substep and in the last. One that
// NOTES_TOUCH keeps the same for the sake of those bits.
const uvec2 KEEPS_FLOW = WITH_NOTES_TOUCH != 0 ? LAYER_NOISE | LAYER_NOTES_TOUCH : LAYER_NOISE;
const uint TOUCHING = 1u << 30;
const float FLOW_UNITS = 128.0; // in the layer's strength

uint noise_at(Particle particle) {
    return where.noises_at + 2u * particle.slot;
}

// The origin and the clocks are fractions of NOISE_PERIOD in 32 bits, so the products wrap exactly
// where the lattice does.
uint noise_ticks(float seconds) {
    return uint(fract(seconds / NOISE_PERIOD) * 4294967296.0);
}

#if KEEPS_NOISE
void start_noise(Particle particle, float left) {
    arena[noise_at(particle)] =
        EMITTER(particle).clock + LAYER(particle).noise_lead - noise_ticks(left);
    arena[noise_at(particle) + 1u] = 0u;
}

vec3 last_flow(Particle particle) {
    int bits = int(arena[noise_at(particle) + 1u]);
    return vec3(ivec3(bits << 22, bits << 12, bits << 2) >> 22) *
           (LAYER(particle).noise_strength / FLOW_UNITS);
}

// Notes a contact. True if the particle has come to it through the air.
bool arrives(Particle particle) {
    if (!uses(particle, KEEPS_FLOW))
        return false;
    uint at = noise_at(particle) + 1u, word = arena[at];
    arena[at] = word | TOUCHING;
    return word < TOUCHING;
}

// Once a substep.
void keep_flow(Particle particle, vec3 flow) {
    uvec3 bits = uvec3(ivec3(clamp(roundEven(flow * FLOW_UNITS), -511.0, 511.0))) & 1023u;
    uint at = noise_at(particle) + 1u;
    arena[at] = bits.x | bits.y << 10 | bits.z << 20 | (arena[at] & TOUCHING) << 1;
}

uint noise_clock(Particle particle, float age) {
    return arena[noise_at(particle)] + noise_ticks(age);
}
#else
// The pool is too large for those words.
void start_noise(Particle particle, float left) {
}
vec3 last_flow(Particle particle) {
    return vec3(0);
}
bool arrives(Particle particle) {
    return false;
}
void keep_flow(Particle particle, vec3 flow) {
}
uint noise_clock(Particle particle, float age) {
    return EMITTER(particle).clock + LAYER(particle).noise_lead;
}
#endif

vec3 noise_flow(Particle particle, vec3 position, float age) {
    uint periods = LAYER(particle).noise_cells, clock = noise_clock(particle, age);
    uvec3 phase = this_step.noise_origin.xyz * periods +
                  clock * LAYER(particle).noise_scroll * uvec3(0, NONE, 0);
    vec3 place =
        NOISE_CELLS * (position * (float(periods) / NOISE_PERIOD) + vec3(phase) / 4294967296.0);
    vec3 flow = curl_noise(place) / CURL_MAGNITUDE;
    keep_flow(particle, flow);
    return LAYER(particle).noise_strength * flow;
}
#endif
