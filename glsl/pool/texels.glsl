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
    return HotLayer(motion.xyz, motion.w, life.x, life.y, life.z, bits.w,
                    options.x, options.y, options.z, options.w,
                    layer_bits(row, TEXEL_shape_vertices).w,
                    size.x, size.y, layer_floats(row, TEXEL_color_min),
                    layer_floats(row, TEXEL_color_span), look.x, look.y,
                    layer_bits(row, TEXEL_strand_duration).w);
}

HotEmitter hot_emitter(uint row) {
    uvec4 first = texelFetch(emitter_texels, int(row) * EMITTER_TEXELS);
    uvec4 tint = texelFetch(emitter_texels, int(row) * EMITTER_TEXELS + 1);
    return HotEmitter(uintBitsToFloat(first.x), uintBitsToFloat(first.y), first.z,
                      uintBitsToFloat(tint));
}
