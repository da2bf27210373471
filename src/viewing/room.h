/* Sizes a world for whatever one effect turns out to need. */
#ifndef RINGFX_VIEWING_ROOM_H
#define RINGFX_VIEWING_ROOM_H

#include <ringfx/ringfx.h>

/* Gives the descriptor the capacities to start with. */
void room_start(ringfx_world_desc *desc);

/* Enough for this many emitters of the effect, as a guess: it knows nothing of emission by
 * distance, or of how often particles collide. */
uint32_t room_estimate(ringfx_world *world, ringfx_effect effect, uint32_t emitters,
                       uint32_t limit);

/* Raises the capacities whose losses the figures show. Tells whether it raised any. */
bool room_grow(ringfx_world_desc *desc, const ringfx_world_stats *stats, uint32_t limit);

/* The living, which the caller frees; NULL on failure. It waits for the GPU. */
ringfx_particle *room_read_particles(ringfx_world *world, uint32_t *count);

#endif
