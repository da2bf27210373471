/* The bytes of a saved world, as docs/saving.md lays them out. */
#ifndef RINGFX_PARTICLES_SAVING_FORMAT_H
#define RINGFX_PARTICLES_SAVING_FORMAT_H

#include "particles/saving/saved.h"

/* Gives the size. With NULL it writes nothing. */
size_t ringfx_saved_write(Saved *saved, uint8_t *bytes);

/* `saved` has only its heap, which the caller frees in any case. Every index in it is then within
 * its bounds, and every number of the CPU's within its range. */
ringfx_result ringfx_saved_read(Saved *saved, const uint8_t *bytes, size_t size);

#endif
