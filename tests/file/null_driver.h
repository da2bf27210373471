/* A GL driver whose functions do nothing and report success, so that the whole library runs with no
 * GPU and compiles no shader. One thread at a time may use it. */
#ifndef RINGFX_TESTS_NULL_DRIVER_H
#define RINGFX_TESTS_NULL_DRIVER_H

#include <ringfx/world.h>

/* A small world on a context of its own, which ends with it. Aborts if it cannot be made. */
ringfx_world *null_world_create(ringfx_allocator allocator, ringfx_log log);

/* If it is set, it hears what is written into buffers with glNamedBufferSubData. */
extern void (*null_driver_on_write)(const void *data, size_t size);

#endif
