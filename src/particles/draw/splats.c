#include "particles/draw/splats.h"

/* A header, and a row for each pixel. */
#define TILE_BYTES ((1 + SPLAT_TILE * SPLAT_TILE) * sizeof(uvec4))

ringfx_result ringfx_splats_require(const Loading *loading, Splats *splats) {
    static const Shader begin = {.file = "draw/splat_begin.comp", .group = GROUP_SMALL};
    static const Shader composite = {.file = "draw/composite.vert",
                                     .fragment = "draw/composite.frag"};
    TRY(ringfx_require(loading, &begin, 0, &splats->begin));
    return ringfx_require(loading, &composite, 0, &splats->composite);
}

bool ringfx_splats_fit(ringfx_context *context, Splats *splats, View *view) {
    splats->columns = view->tile_columns =
        divide_up((uint32_t)ceilf(view->viewport[2]), SPLAT_TILE);
    splats->rows = divide_up((uint32_t)ceilf(view->viewport[3]), SPLAT_TILE);
    const uint64_t bytes = (uint64_t)splats->columns * splats->rows * TILE_BYTES;
    if (bytes <= splats->buffer.size)
        return true;
    if (bytes > context->info.max_storage_block ||
        (splats->refused_bytes && bytes >= splats->refused_bytes))
        return false;
    Buffer larger;
    if (ringfx_buffer_create(context,
                             &(BufferDesc){.label = "ringfx splats", .size = (size_t)bytes},
                             &larger) != RINGFX_OK) {
        splats->refused_bytes = bytes;
        return false;
    }
    ringfx_buffer_fill(context, &larger, 0, larger.size, 0);
    ringfx_buffer_destroy(context, &splats->buffer);
    splats->buffer = larger;
    return true;
}

void ringfx_splats_composite(const GladGLContext *gl, const Splats *splats) {
    gl->Disable(GL_DEPTH_TEST);
    gl->UseProgram(only_variant(&splats->composite));
    gl->DrawArrays(GL_TRIANGLES, 0, (GLsizei)(6 * splats->columns * splats->rows));
}

void ringfx_splats_begin(const GladGLContext *gl, const Splats *splats) {
    ringfx_bind_storage(gl, BINDING_PASS, &splats->buffer);
    gl->UseProgram(only_variant(&splats->begin));
    gl->DispatchCompute(splats->columns, splats->rows, 1);
}
