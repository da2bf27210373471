// Finds the brightest particles of the layers that give light. The first walk sinks each one's key
// into a list that stays in order under atomics alone. In the second, those whose keys stayed write
// their lights.
#include "common/look.glsl"
#include "pool/walk.glsl"

layout(std430, binding = BINDING_PASS) restrict buffer LightBlock {
    uint words[];
};

layout(location = LOCATION_LIGHT_PASS) uniform bool writes;
layout(location = LOCATION_LIGHT_COUNT) uniform uint capacity;
layout(location = LOCATION_LAG) uniform float lag;

void write_light(uint place, vec4 sphere, vec3 color) {
    uint at = LIGHT_LIST + LIGHT_HEADER_WORDS + place * LIGHT_WORDS;
    for (uint i = 0u; i < 7u; i++)
        words[at + i] = floatBitsToUint(i < 4u ? sphere[i % 4u] : color[i % 4u % 3u]);
    atomicAdd(words[LIGHT_LIST], 1u);
}

void main() {
    Particle particle = load_earlier(walked_slot(), lag);
    if (particle.age < 0.0 || LOOK(particle, light_radius) == 0.0 || is_muted(particle))
        return;
    vec3 color = premultiply(particle, color_of(particle)).rgb *
                 (LAYER(particle).light_intensity * HOT_EMITTER(particle).opacity);
    color = min(color, 1e18);
    float brightness = dot(color, vec3(0.2126, 0.7152, 0.0722));
    // The seed parts equals, in the same way in every frame.
    uint key = floatBitsToUint(brightness) >> 15 << 16 | particle.seed & 0xffffu;
    if (!(brightness > 1e-30) || key < words[capacity - 1u])
        return;
    for (uint place = 0u; place < capacity && key != 0u; place++) {
        if (!writes) {
            key = min(key, atomicMax(words[place], key));
        } else if (words[place] == key && atomicExchange(words[LIGHT_CLAIMS + place], 1u) == 0u) {
            write_light(
                place,
                vec4(particle.position, LOOK(particle, light_radius) * enlargement_of(particle)),
                color);
            key = 0u;
        }
    }
}
