#include "particles/step/patch.h"

ringfx_result ringfx_patch_require(const Loading *loading, PatchPass *pass) {
    static const Shader shader = {.file = "pool/patch_emitters.comp", .group = GROUP_SMALL};
    return ringfx_require(loading, &shader, 0, &pass->program);
}

void ringfx_patch_run(const PatchPass *pass, Uploader *uploader, const Emitters *emitters,
                      bool after_barrier) {
    const GladGLContext *gl = &uploader->context->gl;
    const uint32_t count = emitters->change_count;
    if (count == 0)
        return;
    const BufferRange rows = ringfx_upload(uploader, emitters->changes,
                                           count * sizeof(EmitterRecord), &emitters->spare_changes);
    ringfx_bind_range(gl, GL_SHADER_STORAGE_BUFFER, BINDING_PASS, rows);
    gl->ProgramUniform1ui(only_variant(&pass->program), LOCATION_PATCH_COUNT, count);
    if (!after_barrier)
        gl->MemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
    ringfx_run(gl, &pass->program, 0, count);
}
