#include "particles/draw/target.h"

#include "gl/host_texture.h"

ringfx_result ringfx_target_ask(ringfx_context *context, GLuint depth_texture,
                                ringfx_target *target) {
    const GladGLContext *gl = &context->gl;
    const GLuint framebuffer = (GLuint)get_integer(gl, GL_DRAW_FRAMEBUFFER_BINDING);
    const GLenum status = gl->CheckFramebufferStatus(GL_DRAW_FRAMEBUFFER);
    if (status != GL_FRAMEBUFFER_COMPLETE)
        return FAIL(&context->host, RINGFX_INVALID,
                    "the bound draw framebuffer, %u, is not complete (status 0x%X)", framebuffer,
                    status);
    GLint depth = GL_NONE;
    gl->GetFramebufferAttachmentParameteriv(GL_DRAW_FRAMEBUFFER,
                                            framebuffer ? GL_DEPTH_ATTACHMENT : GL_DEPTH,
                                            GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE, &depth);
    HostTexture texture = {0};
    if (depth_texture)
        TRY(ringfx_describe_texture(context, "depth_texture", depth_texture, GL_TEXTURE_2D,
                                    GL_TEXTURE_2D_MULTISAMPLE, &texture));
    *target =
        (ringfx_target){.framebuffer = framebuffer,
                        .has_depth = depth != GL_NONE,
                        .multisampled = get_integer(gl, GL_SAMPLE_BUFFERS) > 0,
                        .multisampled_depth_texture = texture.target == GL_TEXTURE_2D_MULTISAMPLE};
    return RINGFX_OK;
}

static GLint ask_attachment(const GladGLContext *gl, GLenum attachment, GLenum name) {
    GLint value = 0;
    gl->GetFramebufferAttachmentParameteriv(GL_DRAW_FRAMEBUFFER, attachment, name, &value);
    return value;
}

static uint32_t ask_float_bits(const GladGLContext *gl) {
    const GLenum color = (GLenum)get_integer(gl, GL_DRAW_BUFFER0);
    const bool floats =
        color != GL_NONE &&
        ask_attachment(gl, color, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE) != GL_NONE &&
        ask_attachment(gl, color, GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE) == GL_FLOAT;
    return floats ? (uint32_t)ask_attachment(gl, color, GL_FRAMEBUFFER_ATTACHMENT_RED_SIZE) : 0;
}

static bool is_attached(const GladGLContext *gl, GLuint depth_texture) {
    return ask_attachment(gl, GL_DEPTH_ATTACHMENT, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE) ==
               GL_TEXTURE &&
           ask_attachment(gl, GL_DEPTH_ATTACHMENT, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME) ==
               (GLint)depth_texture;
}

static void ask_samples(const GladGLContext *gl, View *view) {
    const uint32_t count = (uint32_t)get_integer(gl, GL_SAMPLES);
    view->sample_count = count <= SAMPLE_ROWS ? count : 0;
    /* Without it, every sample is covered if the pixel's centre is. */
    const bool spread = gl->IsEnabled(GL_MULTISAMPLE);
    for (uint32_t i = 0; spread && i < view->sample_count; i++) {
        float *offset = view->sample_offsets[i];
        gl->GetMultisamplefv(GL_SAMPLE_POSITION, i, offset);
        for (size_t axis = 0; axis < 2; axis++) {
            offset[axis] -= 0.5F;
            view->sample_reach = fmaxf(view->sample_reach, fabsf(offset[axis]));
        }
    }
}

TargetDetails ringfx_target_ask_more(const ringfx_context *context, const ringfx_target *target,
                                     GLuint depth_texture, Features features, View *view) {
    const GladGLContext *gl = &context->gl;
    const bool samples = target->multisampled && features & (WITH(SPLATS) | ANY_HALF);
    const bool formats = features && target->framebuffer;
    TargetDetails details = {0};
    view->sample_count = !target->multisampled;
    if (!context->state_queries)
        return details;
    GLuint bound = target->framebuffer;
    if (target->enabled && (samples || formats))
        bound = (GLuint)get_integer(gl, GL_DRAW_FRAMEBUFFER_BINDING);
    if (bound != target->framebuffer)
        gl->BindFramebuffer(GL_DRAW_FRAMEBUFFER, target->framebuffer);
    if (samples)
        ask_samples(gl, view);
    if (formats) {
        details.float_bits = ask_float_bits(gl);
        details.depth_is_attached = features & WITH(SOLID) && is_attached(gl, depth_texture);
    }
    for (uint32_t i = 0; formats && features & WITH(MULTIPLY) && i < DRAW_BUFFERS; i++) {
        details.draw_buffers[i] = (GLenum)get_integer(gl, GL_DRAW_BUFFER0 + i);
        details.draw_buffer_count =
            i > 0 && details.draw_buffers[i] != GL_NONE ? i + 1 : details.draw_buffer_count;
    }
    if (bound != target->framebuffer)
        gl->BindFramebuffer(GL_DRAW_FRAMEBUFFER, bound);
    return details;
}
