#include "core/regions.h"

#include <string.h>

uint64_t ringfx_regions_find(const Regions *regions, uint64_t size, uint32_t alignment) {
    uint64_t start = 0;
    for (uint32_t i = 0; i < regions->count && start + size > regions->taken[i].start; i++) {
        const uint64_t end = (uint64_t)regions->taken[i].start + regions->taken[i].size;
        start = (end + alignment - 1) / alignment * alignment;
    }
    return start;
}

static uint32_t count_before(const Regions *regions, uint32_t start) {
    uint32_t count = 0;
    while (count < regions->count && regions->taken[count].start < start)
        count++;
    return count;
}

ringfx_result ringfx_regions_take(Host *host, Regions *regions, Region region) {
    TRY(ringfx_grow(host, &regions->taken, &regions->capacity, regions->count + 1, sizeof region));
    const uint32_t at = count_before(regions, region.start);
    memmove(regions->taken + at + 1, regions->taken + at, (regions->count++ - at) * sizeof region);
    regions->taken[at] = region;
    return RINGFX_OK;
}

void ringfx_regions_give_back(Regions *regions, uint32_t start) {
    const uint32_t at = count_before(regions, start);
    memmove(regions->taken + at, regions->taken + at + 1, (--regions->count - at) * sizeof(Region));
}
