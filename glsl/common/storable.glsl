// What may be written to a float target or to the atlas. Values that are each legal can multiply to
// more than a float holds, and a triangle far larger than the screen can interpolate to anything.

// Colours of the second size can still be multiplied by any texel and light, and added up.
const float BRIGHTEST_HALF = 65504.0, BRIGHTEST_FLOAT = 1e18;

// For floats of that many bits. NaN becomes 0. It is told by its bits, because a compiler may assume
// that isnan is never true.
vec4 storable(vec4 color, uint float_bits) {
    vec3 most = vec3(float_bits > 16u ? BRIGHTEST_FLOAT : BRIGHTEST_HALF);
    color = mix(color, vec4(0), greaterThan(floatBitsToInt(color) & 0x7fffffff, ivec4(0x7f800000)));
    return clamp(color, vec4(-most, 0), vec4(most, 1));
}
