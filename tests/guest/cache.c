#include "cache.h"

#include <stdlib.h>

static CacheEntry *find(Cache *cache, uint64_t key) {
    size_t i = 0;
    while (i < cache->count && cache->entries[i].key != key)
        i++;
    ck_assert_uint_lt(i, CACHE_ENTRIES);
    return &cache->entries[i];
}

static const void *load(void *user, uint64_t key, size_t *size) {
    const CacheEntry *entry = find(user, key);
    *size = entry->size;
    return entry->data;
}

static void store(void *user, uint64_t key, const void *data, size_t size) {
    Cache *cache = user;
    CacheEntry *entry = find(cache, key);
    cache->count += !entry->data;
    cache->stores++;
    void *copy = malloc(size);
    if (!copy)
        abort();
    memcpy(copy, data, size);
    free(entry->data);
    entry->key = key;
    entry->data = copy;
    entry->size = size;
}

void use_cache(Cache *cache) {
    gpu.desc.program_cache = (ringfx_program_cache){load, store, cache};
    gpu_recreate_context();
}

void free_cache(Cache *cache) {
    for (size_t i = 0; i < cache->count; i++)
        free(cache->entries[i].data);
}
