// A trigger asks for children at a place and time. Each rank has a queue of them in the arena.
#include "pool/pool.glsl"

const uint TRIGGER_FIRST = 0u, TRIGGER_COUNT = 1u, TRIGGER_OWNER = 2u, TRIGGER_SEED = 3u,
           TRIGGER_POSITION = 4u, TRIGGER_AGE = 7u, TRIGGER_VELOCITY = 8u, TRIGGER_COLOR = 11u,
           TRIGGER_NORMAL = 13u;

uint trigger_at(uint rank, uint index) {
    return where.triggers_at[rank] + index * TRIGGER_WORDS;
}
