/* The rule of section 9.3.1 of the specification: while a texture is attached to the bound draw
 * framebuffer, no shader stage may read what was drawn into it until glTextureBarrier. */
#include "support/layer/state.h"

enum {
    COLOR_ATTACHMENTS = 8,
    ATTACHMENTS = COLOR_ATTACHMENTS + 1 /* the last is the depth */
};

/* 0 for one that is not a texture. */
static GLuint attached_texture(int nth) {
    const GLenum attachment =
        nth < COLOR_ATTACHMENTS ? GL_COLOR_ATTACHMENT0 + (GLenum)nth : GL_DEPTH_ATTACHMENT;
    GLint framebuffer = 0, type = GL_NONE, name = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer);
    if (framebuffer)
        glGetFramebufferAttachmentParameteriv(GL_DRAW_FRAMEBUFFER, attachment,
                                              GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE, &type);
    if (type == GL_TEXTURE)
        glGetFramebufferAttachmentParameteriv(GL_DRAW_FRAMEBUFFER, attachment,
                                              GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME, &name);
    return (GLuint)name;
}

static bool was_drawn(GLuint texture) {
    EACH(GLuint, drawn, current_layer()->drawn) {
        if (*drawn == texture)
            return true;
    }
    return false;
}

void note_draw(void) {
    GLfloat viewport[4] = {0};
    GLboolean writes_depth = GL_FALSE;
    glGetFloatv(GL_VIEWPORT, viewport);
    glGetBooleanv(GL_DEPTH_WRITEMASK, &writes_depth);
    if (viewport[2] == 0 || viewport[3] == 0)
        return;
    const int count = COLOR_ATTACHMENTS + (writes_depth && glIsEnabled(GL_DEPTH_TEST));
    for (int nth = 0; nth < count; nth++) {
        const GLuint texture = attached_texture(nth);
        if (texture && !was_drawn(texture))
            APPEND(current_layer()->drawn, texture);
    }
}

void check_sampling(const Program *program, GLuint texture) {
    const bool by_the_host = !current_layer()->host_is_settled && !find_object(GL_TEXTURE, texture);
    if (!texture || !(by_the_host || was_drawn(texture)))
        return;
    for (int nth = 0; nth < ATTACHMENTS; nth++)
        if (attached_texture(nth) == texture)
            problem(
                "glTextureBarrier is missing: %s is attached, was drawn into, and is read by %s",
                label_of(GL_TEXTURE, texture), label_of(GL_PROGRAM, program->name));
}

void layer_note_host_drawing(void) {
    current_layer()->host_is_settled = false;
}

static void GLAD_API_PTR texture_barrier(void) {
    glTextureBarrier();
    current_layer()->drawn.count = 0;
    current_layer()->host_is_settled = true;
}

void hook_attachments(GladGLContext *table) {
    table->TextureBarrier = texture_barrier;
}
