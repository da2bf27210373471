// What is to be born in this step: each rank's queue of triggers, and a copy of the host's records.
#include "common/halves.glsl"
#include "pool/pool.glsl"

#ifndef BIRTHS_ACCESS
#define BIRTHS_ACCESS
#endif

layout(std430, binding = BINDING_PASS) BIRTHS_ACCESS restrict buffer BirthBlock {
    uvec4 births[];
};

// A trigger asks for children at a place and time. Its rows are:
//   how many (which the plan turns into the number of its first), the first of its kind, owner, seed
//   position, and the seconds left of the step
//   the parent's motion, and red and green as halves
//   normal; and blue, with the parent's layer row and the rule's index above it
// If the parent follows its emitter, all is as it would be with the emitter at the end of its path.
uint trigger_at(uint rank, uint index) {
    return where.triggers_at[rank] + index * TRIGGER_ROWS;
}
