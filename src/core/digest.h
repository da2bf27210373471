/* A hash of 128 bits, by which equal bytes are recognised without being kept. It is not built to
 * withstand bytes that were chosen to collide. */
#ifndef RINGFX_CORE_DIGEST_H
#define RINGFX_CORE_DIGEST_H

#include <stddef.h>
#include <stdint.h>

typedef struct Digest {
    uint64_t low, high;
} Digest;

Digest ringfx_digest(const void *bytes, size_t size);

#endif
