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

uint value_at(uint index) {
    if (of_view.y == 0u)
        return values_in[index];
    uint nth = index - strand_keys();
    return nth > index ? index | STRAND_ITEM
                       : values_in[of_view.y + nth / BLOCK_SLOTS] * BLOCK_SLOTS + nth % BLOCK_SLOTS;
}
