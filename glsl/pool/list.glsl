// The draw list, or a sort's values. An item is a slot, or with STRAND_ITEM a strand's segment.

#ifndef LIST_ACCESS
#define LIST_ACCESS readonly
#endif

layout(std430, binding = BINDING_LIST) LIST_ACCESS restrict buffer ListBlock {
    uint items[];
};

#if KEYED
// The sort's keys, one for each item of the list. The sort leaves out those that are NONE.
layout(std430, binding = BINDING_PASS) LIST_ACCESS restrict buffer KeyBlock {
    uint keys[];
};
#endif
