// The sort's keys, one for each item of the list. The sort leaves out those that are NONE.
#include "list.glsl"

layout(std430, binding = BINDING_PASS) LIST_ACCESS restrict buffer KeyBlock {
    uint keys[];
};
