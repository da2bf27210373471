/* Spreads the light beyond white, as a game's bloom does: it is halved again and again, and the
 * levels are added up on the way back. Start from zero. */
#ifndef RINGFX_VIEWING_BLOOM_H
#define RINGFX_VIEWING_BLOOM_H

#include <headless.h>

enum {
    BLOOM_LEVELS = 5
};

typedef struct Bloom {
    GLuint program;
    Canvas levels[BLOOM_LEVELS];
} Bloom;

/* Leaves the sum of all levels in the first. A vertex array must be bound. */
bool bloom_spread(Bloom *bloom, const Canvas *light, float gain);

void bloom_destroy(Bloom *bloom);

#endif
