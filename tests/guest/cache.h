/* A host's program cache, in memory. */
#ifndef RINGFX_TESTS_GUEST_CACHE_H
#define RINGFX_TESTS_GUEST_CACHE_H

#include "support/gpu.h"

enum {
    CACHE_ENTRIES = 256
};

typedef struct CacheEntry {
    uint64_t key;
    unsigned char *data;
    size_t size;
} CacheEntry;

typedef struct Cache {
    CacheEntry entries[CACHE_ENTRIES];
    size_t count, stores;
} Cache;

/* Replaces the fixture's context with one that has this cache, which starts zeroed. */
void use_cache(Cache *cache);
void free_cache(Cache *cache);

#endif
