// No group may wait for another, but the one that finishes last can go on with what all have written
// to a coherent block. They count themselves off on a word of it, which the last sets back to zero.
shared bool last_group;

// Every lane of the group must come here.
#define COUNT_OFF(word, groups)                                                                    \
    memoryBarrierBuffer();                                                                         \
    barrier();                                                                                     \
    if (gl_LocalInvocationID.x == 0u) {                                                            \
        last_group = atomicAdd(word, 1u) + 1u == (groups);                                         \
        if (last_group)                                                                            \
            word = 0u;                                                                             \
    }                                                                                              \
    barrier();                                                                                     \
    memoryBarrierBuffer()
