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
