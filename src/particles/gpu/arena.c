#include "particles/gpu/arena.h"

#include <inttypes.h>

enum {
    ALIGNMENT = 4 /* words */
};

void ringfx_arena_destroy(ringfx_context *context, Arena *arena) {
    ringfx_buffer_destroy(context, &arena->buffer);
    ringfx_free(&context->host, arena->regions.taken);
}

static void attach(const ringfx_context *context, const Arena *arena) {
    if (arena->texels)
        context->gl.TextureBuffer(arena->texels, GL_R32UI, arena->buffer.name);
}

ringfx_result ringfx_arena_resize(ringfx_context *context, Arena *arena, size_t size) {
    TRY(ringfx_buffer_resize(context, arena->label, size, &arena->buffer));
    attach(context, arena);
    return RINGFX_OK;
}

ringfx_result ringfx_arena_take(ringfx_context *context, Arena *arena, const char *purpose,
                                uint64_t words, uint32_t fill, uint32_t *at) {
    const uint64_t start = ringfx_regions_find(&arena->regions, words, ALIGNMENT);
    const uint64_t limit = MIN(context->info.max_storage_block, INT32_MAX);
    const uint64_t end = arena->header + (start + words) * sizeof(uint32_t);
    if (end > limit)
        return FAIL(&context->host, RINGFX_TOO_LARGE,
                    "no room for %s: it takes %" PRIu64 " bytes after the %" PRIu64
                    " of other features, and this driver's largest block is %" PRIu64
                    "; lower a capacity of the world",
                    purpose, words * sizeof(uint32_t), start * sizeof(uint32_t), limit);
    TRY(ringfx_arena_resize(context, arena, MAX((size_t)end, arena->buffer.size)));
    TRY(ringfx_regions_take(&context->host, &arena->regions,
                            (Region){(uint32_t)start, (uint32_t)words}));
    context->gl.MemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
    ringfx_buffer_fill(context, &arena->buffer, arena->header + word_bytes(start),
                       word_bytes(words), fill);
    *at = (uint32_t)start;
    return RINGFX_OK;
}

static uint32_t aligned(uint32_t word) {
    return (word + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
}

ringfx_result ringfx_arena_pack(ringfx_context *context, Arena *arena, uint32_t *const *places,
                                size_t count) {
    Regions *regions = &arena->regions;
    uint32_t end = 0;
    for (uint32_t i = 0; i < regions->count; i++)
        end = aligned(end) + regions->taken[i].size;
    const BufferDesc desc = {arena->label, arena->header + word_bytes(end), GL_DYNAMIC_STORAGE_BIT,
                             NULL};
    if (desc.size == arena->buffer.size)
        return RINGFX_OK;
    Buffer packed;
    TRY(ringfx_buffer_create(context, &desc, &packed));
    context->gl.MemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
    ringfx_buffer_copy(context, &arena->buffer, 0, &packed, 0, arena->header);
    end = 0;
    for (Region *region = regions->taken; region < regions->taken + regions->count; region++) {
        const uint32_t start = aligned(end);
        ringfx_buffer_copy(context, &arena->buffer, arena->header + word_bytes(region->start),
                           &packed, arena->header + word_bytes(start), word_bytes(region->size));
        for (size_t i = 0; i < count; i++)
            *places[i] = *places[i] == region->start ? start : *places[i];
        region->start = start;
        end = start + region->size;
    }
    ringfx_buffer_destroy(context, &arena->buffer);
    arena->buffer = packed;
    attach(context, arena);
    return RINGFX_OK;
}
