/* A look inside the pool. It has a file of its own, away from the names of the fixture. */
#ifndef RINGFX_TESTS_POOL_SLOTS_H
#define RINGFX_TESTS_POOL_SLOTS_H

#include <ringfx/world.h>

typedef struct Census {
    uint32_t alive, free;
    uint32_t walked_slots;   /* those of the blocks that a pass visits */
    uint32_t visited_blocks; /* summed over the passes of all kinds */
    uint32_t mixed_blocks;   /* that more than one of those visits */
} Census;

/* Fails the test unless each slot is either alive, in a block that passes visit, or on a dead list
 * exactly once. */
Census audit_slots(const ringfx_world *world);

#endif
