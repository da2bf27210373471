#include "particles/saving/saved.h"

#include <stddef.h>

const ExtraKind *ringfx_extra_kind(uint32_t extra) {
    static const ExtraKind kinds[EXTRAS] = {
        [EXTRA_INHERITED_COLOR] = {MEMORY_INHERITED_COLORS, 2, WHITE_HALVES,
                                   offsetof(Layout, inherited_colors_at)},
        [EXTRA_CUSTOM_COLOR] = {MEMORY_CUSTOM_COLORS, 2, WHITE_HALVES,
                                offsetof(Layout, custom_colors_at)},
        [EXTRA_HOOK_INDEX] = {MEMORY_HOOK_INDICES, 2, 0, offsetof(Layout, hook_indices_at)},
        [EXTRA_HOOK_STORAGE] = {MEMORY_HOOK_STORAGE, 4, 0, offsetof(Layout, hook_storage_at)},
        [EXTRA_HOOK_LOOK] = {MEMORY_HOOK_LOOKS, HOOK_LOOK_WORDS, NONE,
                             offsetof(Layout, hook_looks_at)},
        [EXTRA_BIRTH_FRAME] = {MEMORY_BIRTH_FRAMES, 2, 0, offsetof(Layout, birth_frames_at)},
        [EXTRA_MOTION] = {MEMORY_MOTIONS, 2, NO_DIRECTION, offsetof(Layout, motions_at)},
        [EXTRA_NOISE] = {MEMORY_NOISES, 2, 0, offsetof(Layout, noises_at)},
        [EXTRA_IMPACTS] = {MEMORY_IMPACTS, 1, 0, offsetof(Layout, impacts_at)},
    };
    return &kinds[extra];
}

const Buffer *ringfx_extra_place(const Pool *pool, uint32_t extra, size_t *offset) {
    const Arena *arena = extra == EXTRA_INHERITED_COLOR ? &pool->state : &pool->arena;
    uint32_t at;
    memcpy(&at, (const char *)&pool->layout + ringfx_extra_kind(extra)->at, sizeof at);
    *offset = at ? arena->header + word_bytes(at) : 0;
    return &arena->buffer;
}

uint32_t ringfx_list_alike(const Resources *resources, ResourceKind kind, uint32_t triangles,
                           uint32_t rows[RINGFX_MAX_MESHES]) {
    _Static_assert(RINGFX_MAX_FIELDS <= RINGFX_MAX_MESHES, "the rows hold either");
    uint32_t count = 0;
    ringfx_table_list(&resources->tables[kind], rows);
    for (uint32_t i = 0; i < resources->tables[kind].count; i++)
        if (kind == RESOURCE_FIELD || mesh_of(resources, rows[i]).triangles == triangles)
            rows[count++] = rows[i];
    return count;
}
