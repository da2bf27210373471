/* First-fit placement of long-lived regions in an address range. */
#ifndef RINGFX_CORE_REGIONS_H
#define RINGFX_CORE_REGIONS_H

#include "core/host.h"

typedef struct Region {
    uint32_t start, size;
} Region;

typedef struct Regions {
    Region *taken; /* in address order */
    uint32_t count, capacity;
} Regions;

/* The lowest aligned start that has room. It may lie past the caller's limit. */
uint64_t ringfx_regions_find(const Regions *regions, uint64_t size, uint32_t alignment);

ringfx_result ringfx_regions_take(Host *host, Regions *regions, Region region);
void ringfx_regions_give_back(Regions *regions, uint32_t start);

#endif
