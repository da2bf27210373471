#include "gl/bindings.h"

static GLenum binding_query(GLenum target) {
    switch (target) {
    case GL_TEXTURE_2D:
        return GL_TEXTURE_BINDING_2D;
    case GL_TEXTURE_2D_ARRAY:
        return GL_TEXTURE_BINDING_2D_ARRAY;
    case GL_TEXTURE_2D_MULTISAMPLE:
        return GL_TEXTURE_BINDING_2D_MULTISAMPLE;
    case GL_TEXTURE_BUFFER:
        return GL_TEXTURE_BINDING_BUFFER;
    default:
        return GL_TEXTURE_BINDING_3D;
    }
}

/* The queries are for the name, the start and the size. */
static BufferRange save_range(const GladGLContext *gl, const GLenum queries[3], GLuint binding) {
    GLint64 values[3] = {0};
    for (int i = 0; i < 3 && (i == 0 || values[0] != 0); i++)
        gl->GetInteger64i_v(queries[i], binding, &values[i]);
    return (BufferRange){(GLuint)values[0], (GLintptr)values[1], (GLsizeiptr)values[2]};
}

static void save_image(const GladGLContext *gl, GLuint unit, SavedImage *image) {
    gl->GetIntegeri_v(GL_IMAGE_BINDING_NAME, unit, &image->name);
    gl->GetIntegeri_v(GL_IMAGE_BINDING_LEVEL, unit, &image->level);
    gl->GetIntegeri_v(GL_IMAGE_BINDING_LAYERED, unit, &image->layered);
    gl->GetIntegeri_v(GL_IMAGE_BINDING_LAYER, unit, &image->layer);
    gl->GetIntegeri_v(GL_IMAGE_BINDING_ACCESS, unit, &image->access);
    gl->GetIntegeri_v(GL_IMAGE_BINDING_FORMAT, unit, &image->format);
}

static GLuint uniform_count(const SavedBindings *saved) {
    return saved->with_scene ? SAVED_UNIFORMS : SAVED_UNIFORMS - 1;
}

void ringfx_bindings_save(const ringfx_context *context, SavedBindings *saved) {
    static const GLenum storage[] = {GL_SHADER_STORAGE_BUFFER_BINDING,
                                     GL_SHADER_STORAGE_BUFFER_START, GL_SHADER_STORAGE_BUFFER_SIZE};
    static const GLenum uniforms[] = {GL_UNIFORM_BUFFER_BINDING, GL_UNIFORM_BUFFER_START,
                                      GL_UNIFORM_BUFFER_SIZE};
    if (!context->state_queries)
        return;
    const GladGLContext *gl = &context->gl;
    gl->GetIntegerv(GL_CURRENT_PROGRAM, &saved->program);
    /* A program that the host deleted while it was bound goes when ours replaces it. */
    GLint deleted = GL_FALSE;
    if (saved->program)
        gl->GetProgramiv((GLuint)saved->program, GL_DELETE_STATUS, &deleted);
    saved->program = deleted ? 0 : saved->program;
    gl->GetIntegerv(GL_DISPATCH_INDIRECT_BUFFER_BINDING, &saved->dispatch_buffer);
    for (GLuint i = 0; i < SAVED_STORAGE; i++)
        saved->storage[i] = save_range(gl, storage, i);
    for (GLuint i = 0; i < uniform_count(saved); i++)
        saved->uniforms[i] = save_range(gl, uniforms, i);
    for (GLuint unit = 0; unit < SAVED_UNITS; unit++) {
        if (!saved->targets[unit])
            continue;
        if (!saved->active_unit)
            gl->GetIntegerv(GL_ACTIVE_TEXTURE, &saved->active_unit);
        gl->GetIntegeri_v(binding_query(saved->targets[unit]), unit, &saved->textures[unit]);
        /* A buffer texture has no sampler. */
        if (saved->targets[unit] != GL_TEXTURE_BUFFER)
            gl->GetIntegeri_v(GL_SAMPLER_BINDING, unit, &saved->samplers[unit]);
    }
    for (GLuint unit = 0; saved->with_images && unit < SAVED_IMAGES; unit++)
        save_image(gl, unit, &saved->images[unit]);
}

void ringfx_bindings_restore(const ringfx_context *context, const SavedBindings *saved) {
    if (!context->state_queries)
        return;
    const GladGLContext *gl = &context->gl;
    gl->UseProgram((GLuint)saved->program);
    gl->BindBuffer(GL_DISPATCH_INDIRECT_BUFFER, (GLuint)saved->dispatch_buffer);
    for (GLuint i = 0; i < SAVED_STORAGE; i++)
        ringfx_bind_range(gl, GL_SHADER_STORAGE_BUFFER, i, saved->storage[i]);
    for (GLuint i = 0; i < uniform_count(saved); i++)
        ringfx_bind_range(gl, GL_UNIFORM_BUFFER, i, saved->uniforms[i]);
    for (GLuint unit = 0; unit < SAVED_UNITS; unit++) {
        if (!saved->targets[unit])
            continue;
        gl->ActiveTexture(GL_TEXTURE0 + unit);
        gl->BindTexture(saved->targets[unit], (GLuint)saved->textures[unit]);
        if (saved->targets[unit] != GL_TEXTURE_BUFFER)
            gl->BindSampler(unit, (GLuint)saved->samplers[unit]);
    }
    if (saved->active_unit)
        gl->ActiveTexture((GLenum)saved->active_unit);
    for (GLuint unit = 0; saved->with_images && unit < SAVED_IMAGES; unit++) {
        const SavedImage *image = &saved->images[unit];
        gl->BindImageTexture(unit, (GLuint)image->name, image->level, (GLboolean)image->layered,
                             image->layer, (GLenum)image->access, (GLenum)image->format);
    }
}
