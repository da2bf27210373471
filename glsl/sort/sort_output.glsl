// The buffers that the kernels which move keys need as well.
layout(std430, binding = BINDING_VALUES_IN) readonly restrict buffer ValuesInBlock {
    uint values_in[];
};
layout(std430, binding = BINDING_KEYS_OUT) writeonly restrict buffer KeysOutBlock {
    uint keys_out[];
};
layout(std430, binding = BINDING_VALUES_OUT) writeonly restrict buffer ValuesOutBlock {
    uint values_out[];
};

// One load and no branch on a uniform: Zink 22 inlines those, and then picks the wrong variant.
uint value_at(uint index) {
    uint nth = index - strand_keys();
    bool of_slots = of_view.y != 0u, strand = nth > index;
    uint word = values_in[mix(index, of_view.y + mix(nth, 0u, strand) / BLOCK_SLOTS, of_slots)];
    return mix(mix(word, word * BLOCK_SLOTS + nth % BLOCK_SLOTS, of_slots), index | STRAND_ITEM, strand);
}
