// Adding one small amount to a float again and again rounds the same way each time, so a slow clock
// or a slow particle far from the origin would run fast, slow, or not at all. These sums round up or
// down by chance, in proportion to the remainder, which makes their error grow only with the root of
// their number. The chance comes from the age, so it replays.
#include "common/hash.glsl"
#include "common/step.glsl"

const float LAST_BIT = 1.0 / 8388608.0;

// Less than half of the last bit of 1, either way. An age that dt is too small to change cannot serve.
float rounding_at(float age, float dt) {
    uint bits = hash(floatBitsToUint(age) + (dt < age * LAST_BIT ? this_step.phase : 0u));
    return float(int(bits)) * (0.499 * LAST_BIT / 2147483648.0);
}

// Just below a power of two the bits are finer, and adding zero must change nothing there either.
#define POWER_OF_TWO_BELOW(x) uintBitsToFloat(floatBitsToUint(x * 0.99999994) & 0x7f800000u)

float fair_sum(float age, float dt) {
    precise float sum = age + fma(POWER_OF_TWO_BELOW(age), rounding_at(age, dt), dt);
    return sum;
}

// For a particle of this age that moves for dt.
vec3 fair_sum(vec3 position, vec3 displacement, float age, float dt) {
    vec3 nudged = fma(POWER_OF_TWO_BELOW(position), vec3(rounding_at(age, dt)), displacement);
    precise vec3 sum = position + nudged;
    return sum;
}
