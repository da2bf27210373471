#include "particles/draw/lights.h"

_Static_assert(sizeof(ringfx_gathered_light) == LIGHT_WORDS * sizeof(uint32_t) &&
                   GATHERED_LIGHTS == RINGFX_MAX_GATHERED_LIGHTS,
               "the list is as the header says");

ringfx_result ringfx_lights_require(const Loading *loading, Lights *lights) {
    static const Shader shader = {.file = "draw/lights.comp",
                                  .always = ANY_COLOR | WITH(RECOLORED) | WITH(DRIVEN) |
                                            WITH(TRUE_MOTION)};
    const BufferDesc words = {.label = "ringfx lights",
                              .size = word_bytes(LIGHT_LIST) + light_list_bytes(GATHERED_LIGHTS)};
    TRY(ringfx_require(loading, &shader, 0, &lights->program));
    return ringfx_buffer_reserve(loading->device->context, &words, &lights->words);
}

void ringfx_lights_gather(const Lights *lights, const Device *device, const Pool *pool, bool any,
                          float lag, BufferRange target) {
    const GladGLContext *gl = device->gl;
    const Buffer list = {.name = target.name};
    if (!any) {
        ringfx_buffer_fill(device->context, &list, (size_t)target.offset, (size_t)target.size, 0);
        return;
    }
    const GLuint program = only_variant(&lights->program);
    SavedBindings saved = {0};
    ringfx_pool_claim_units(pool, &saved);
    ringfx_bindings_save(device->context, &saved);
    ringfx_pool_bind(gl, pool);
    ringfx_bind_storage(gl, BINDING_PASS, &lights->words);
    ringfx_buffer_fill(device->context, &lights->words, 0, lights->words.size, 0);
    gl->ProgramUniform1ui(
        program, LOCATION_LIGHT_COUNT,
        (GLuint)(((size_t)target.size - light_list_bytes(0)) / word_bytes(LIGHT_WORDS)));
    gl->ProgramUniform1f(program, LOCATION_LAG, lag);
    for (GLuint writes = 0; writes < 2; writes++) {
        gl->ProgramUniform1ui(program, LOCATION_LIGHT_PASS, writes);
        gl->MemoryBarrier(pool_walk_bits(pool));
        ringfx_pool_walk(gl, pool, program);
    }
    gl->MemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
    ringfx_buffer_copy(device->context, &lights->words, word_bytes(LIGHT_LIST), &list,
                       (size_t)target.offset, (size_t)target.size);
    ringfx_bindings_restore(device->context, &saved);
}
