// Four half floats in two words.
vec4 from_halves(uvec2 words) {
    return vec4(unpackHalf2x16(words.x), unpackHalf2x16(words.y));
}

uvec2 to_halves(vec4 value) {
    const float largest = 65504.0;
    value = clamp(value, -largest, largest);
    return uvec2(packHalf2x16(value.xy), packHalf2x16(value.zw));
}
