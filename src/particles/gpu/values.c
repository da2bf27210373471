#include "particles/gpu/values.h"

#define MOST_VALUE_ROWS (1U << 24) /* a float can number them */

void ringfx_values_destroy(Host *host, Values *values) {
    ringfx_free(host, values->rows);
    ringfx_free(host, values->regions.taken);
}

ringfx_result ringfx_values_take(const Device *device, Pool *pool, Values *values, uint32_t count,
                                 uint32_t *at) {
    ringfx_context *context = device->context;
    const uint64_t start = ringfx_regions_find(&values->regions, count, 1);
    const uint32_t most = MIN(device->most_texels, MOST_VALUE_ROWS);
    if (start + count > most)
        return FAIL(&context->host, RINGFX_FULL,
                    "no room for another emitter's parameters: a world holds %u", most);
    TRY(ringfx_grow(&context->host, &values->rows, &values->capacity, (uint32_t)start + count,
                    sizeof(vec4)));
    if (values->capacity * sizeof(vec4) > pool->values.size) {
        ringfx_group_begin(context, "ringfx grow values");
        const ringfx_result result = ringfx_pool_reserve_values(context, pool, values->capacity);
        ringfx_group_end(context);
        TRY(result);
    }
    TRY(ringfx_regions_take(&context->host, &values->regions, (Region){(uint32_t)start, count}));
    *at = (uint32_t)start;
    return RINGFX_OK;
}

float *ringfx_values_change(Values *values, uint32_t row) {
    values->changed_begin = values->changed_end ? MIN(values->changed_begin, row) : row;
    values->changed_end = MAX(values->changed_end, row + 1);
    return values->rows[row];
}

void ringfx_values_send(Values *values, Uploader *uploader, const Pool *pool) {
    if (values->changed_end == 0)
        return;
    const GladGLContext *gl = &uploader->context->gl;
    const size_t offset = values->changed_begin * sizeof(vec4);
    const size_t size = values->changed_end * sizeof(vec4) - offset;
    const ringfx_slice *slice = ringfx_upload_try(uploader, size);
    if (slice) {
        memcpy(slice->data, values->rows[values->changed_begin], size);
        const BufferRange range = ringfx_upload_finish(uploader, slice);
        gl->CopyNamedBufferSubData(range.name, pool->values.name, range.offset, (GLintptr)offset,
                                   range.size);
    } else {
        gl->NamedBufferSubData(pool->values.name, (GLintptr)offset, (GLsizeiptr)size,
                               values->rows[values->changed_begin]);
    }
    values->changed_end = 0;
}
