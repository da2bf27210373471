#include "particles/gpu/list.h"

#include <stddef.h>

void ringfx_list_destroy(ringfx_context *context, List *list) {
    ringfx_sort_destroy(context, &list->sort);
    ringfx_buffer_destroy(context, &list->plain);
}

ringfx_result ringfx_list_resize(ringfx_context *context, List *list, uint32_t items, bool sorts) {
    if (word_bytes(items) == (sorts ? list->sort.values[0].size : list->plain.size))
        return RINGFX_OK;
    Buffer plain = {0};
    if (sorts) {
        TRY(ringfx_sort_resize(context, items, &list->sort));
    } else {
        const BufferDesc desc = {.label = "ringfx draw list", .size = word_bytes(items)};
        TRY(ringfx_buffer_create(context, &desc, &plain));
        ringfx_sort_destroy(context, &list->sort);
    }
    ringfx_buffer_destroy(context, &list->plain);
    list->plain = plain;
    return RINGFX_OK;
}

void ringfx_list_bind_pairs(const GladGLContext *gl, const List *list, uint32_t side) {
    ringfx_bind_storage(gl, BINDING_PASS, &list->sort.keys[side]);
    ringfx_bind_storage(gl, BINDING_LIST, &list->sort.values[side]);
}

void ringfx_list_count_keys(const ringfx_context *context, const List *list, const Pool *pool) {
    ringfx_buffer_copy(context, &pool->state.buffer, offsetof(PoolState, occupied_slots),
                       &list->sort.state, offsetof(SortState, count), 2 * sizeof(uint32_t));
}

void ringfx_list_sort(ringfx_context *context, const List *list, const Pool *pool, SortJob job) {
    const GladGLContext *gl = &context->gl;
    ringfx_sort_keys(gl, &list->sort, job);
    gl->MemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_BUFFER_UPDATE_BARRIER_BIT);
    ringfx_buffer_copy(context, &list->sort.state, offsetof(SortState, count), &pool->state.buffer,
                       offsetof(PoolState, tally.listed), sizeof(uint32_t));
    ringfx_pool_bind(gl, pool);
}
