#include "particles/gpu/list.h"

#include <stddef.h>

static const Shader begin = {.file = "pool/list_begin.comp", .group = GROUP_SMALL};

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

ringfx_result ringfx_list_require_sort(const Loading *loading, List *list) {
    TRY(ringfx_require(loading, &begin, 0, &list->begin));
    return ringfx_sort_require(loading, &list->sort);
}

static void bind_keys(const GladGLContext *gl, const List *list, uint32_t side) {
    ringfx_bind_storage(gl, BINDING_PASS, &list->sort.keys[side]);
    ringfx_bind_storage(gl, BINDING_LIST, &list->sort.values[side]);
}

void ringfx_list_begin_keys(const GladGLContext *gl, const List *list, uint32_t strand_items,
                            uint32_t passes) {
    ringfx_bind_storage(gl, BINDING_PASS, &list->sort.state);
    gl->ProgramUniform1ui(only_variant(&list->begin), LOCATION_STRAND_ITEMS, strand_items);
    ringfx_run(gl, &list->begin, 0, 1);
    bind_keys(gl, list, passes & 1);
}

void ringfx_list_sort(ringfx_context *context, const List *list, const Pool *pool,
                      uint32_t passes) {
    const GladGLContext *gl = &context->gl;
    ringfx_sort_run(context, &list->sort, passes);
    gl->MemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
    gl->CopyNamedBufferSubData(list->sort.state.name, pool->state.name, offsetof(SortState, count),
                               offsetof(PoolState, listed), sizeof(uint32_t));
    ringfx_pool_bind(gl, pool);
    bind_keys(gl, list, 0);
}
