// The members of the tables that every particle needs in every pass, through buffer textures. The
// compiler drops the fetches whose results are not used.

layout(binding = UNIT_TEXELS + BINDING_POSITIONS) uniform usamplerBuffer position_texels;
layout(binding = UNIT_TEXELS + BINDING_VELOCITIES) uniform usamplerBuffer velocity_texels;
layout(binding = UNIT_TEXELS + BINDING_POOL) uniform usamplerBuffer pool_texels;
layout(binding = UNIT_TEXELS + BINDING_LAYERS) uniform usamplerBuffer layer_texels;
layout(binding = UNIT_TEXELS + BINDING_EMITTERS) uniform usamplerBuffer emitter_texels;

struct HotLayer {
    vec3 gravity;
    float drag, lifetime_min, lifetime_span, wind;
    uint features, options, index, view_mask, kind, bucket;
    float size_min, size_span;
    vec4 color_min, color_span;
    uint blend, sprite, more_features;
};

struct HotEmitter {
    float time_scale, size;
    uint flags;
    float opacity;
    vec4 tint;
};

uvec4 layer_bits(uint row, int texel) {
    return texelFetch(layer_texels, int(row) * LAYER_TEXELS + texel);
}

vec4 layer_floats(uint row, int texel) {
    return uintBitsToFloat(layer_bits(row, texel));
}

HotLayer hot_layer(uint row) {
    vec4 motion = layer_floats(row, TEXEL_gravity), size = layer_floats(row, TEXEL_size_min);
    uvec4 bits = layer_bits(row, TEXEL_lifetime_min), options = layer_bits(row, TEXEL_options);
    vec3 life = uintBitsToFloat(bits.xyz);
    uvec4 look = layer_bits(row, TEXEL_blend);
    return HotLayer(motion.xyz, motion.w, life.x, life.y, life.z, bits.w, options.x, options.y,
                    options.z, options.w, layer_bits(row, TEXEL_shape_vertices).w, size.x, size.y,
                    layer_floats(row, TEXEL_color_min), layer_floats(row, TEXEL_color_span), look.x,
                    look.y, layer_bits(row, TEXEL_strand_duration).w);
}

HotEmitter hot_emitter(uint row) {
    uvec4 first = texelFetch(emitter_texels, int(row) * EMITTER_TEXELS);
    uvec4 tint = texelFetch(emitter_texels, int(row) * EMITTER_TEXELS + 1);
    return HotEmitter(uintBitsToFloat(first.x), uintBitsToFloat(first.y), first.z,
                      uintBitsToFloat(first.w), uintBitsToFloat(tint));
}

Pose hot_pose(uint row) {
    vec4 first =
        uintBitsToFloat(texelFetch(emitter_texels, int(row) * EMITTER_TEXELS + TEXEL_pose));
    return Pose(
        first.xyz, first.w,
        uintBitsToFloat(texelFetch(emitter_texels, int(row) * EMITTER_TEXELS + TEXEL_pose + 1)));
}

// The members that drawing reads, one at a time. gpu/texel_members.c defines where each is, and its
// type.
#define FETCH(type, particle, word) FETCH_AS(type, layer_row(particle.owner), word)
#define FETCH_AS(type, row, word) as_##type(layer_bits(row, (word) / 4), (word) % 4)

uint as_uint(uvec4 bits, int word) {
    return bits[word];
}
uvec4 as_uvec4(uvec4 bits, int word) {
    return bits;
}
float as_float(uvec4 bits, int word) {
    return uintBitsToFloat(bits[word]);
}
vec2 as_vec2(uvec4 bits, int word) {
    return uintBitsToFloat(word == 0 ? bits.xy : bits.zw);
}
vec3 as_vec3(uvec4 bits, int word) {
    return uintBitsToFloat(bits.xyz);
}
vec4 as_vec4(uvec4 bits, int word) {
    return uintBitsToFloat(bits);
}
Cells as_Cells(uvec4 bits, int word) {
    return Cells(bits.x, bits.y, bits.z, bits.w);
}
