#include "particles/gpu/blank.h"

#include "particles/gpu/records.h"

ringfx_result ringfx_blank_create(ringfx_context *context, Buffer *blank) {
    /* The largest block of uniforms that GL guarantees, which also holds a row of any table. */
    enum {
        SIZE = 16 << 10
    };
    _Static_assert(sizeof(LayerRecord) <= SIZE && sizeof(PoolState) < SIZE, "they must fit");
    return ringfx_buffer_resize(context, "ringfx blank", SIZE, blank);
}

void ringfx_blank_bind(const GladGLContext *gl, const Buffer *blank) {
    for (GLuint binding = 0; binding < STORAGE_BINDINGS; binding++)
        ringfx_bind_storage(gl, binding, blank);
    for (GLuint binding = 0; binding < UNIFORM_BINDINGS; binding++)
        ringfx_bind_range(gl, GL_UNIFORM_BUFFER, binding, (BufferRange){.name = blank->name});
}

void ringfx_blank_dispatch(const GladGLContext *gl, const Buffer *blank, const ProgramSet *programs,
                           bool of_draw) {
    for (uint32_t i = 0; i < programs->count; i++) {
        const Program *program = programs->items[i];
        /* GL drops a direct dispatch of no groups before the driver sees it. */
        if (strstr(program->file, ".comp") && (strncmp(program->file, "draw/", 5) == 0) == of_draw)
            ringfx_dispatch_indirect(gl, program->name, blank, 0);
    }
}
