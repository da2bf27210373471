#include "gl/host_texture.h"

/* Mesa refuses GL_TEXTURE_TARGET in a compatibility profile, and for what may be a buffer texture.
 * So this binds the texture, sees where it went, and puts back what was there. */
static GLenum target_by_binding(const GladGLContext *gl, GLuint name) {
#define KIND(kind)                                                                                 \
    { GL_TEXTURE_##kind, GL_TEXTURE_BINDING_##kind }
    static const struct {
        GLenum target, binding;
    } kinds[] = {KIND(2D),
                 KIND(2D_MULTISAMPLE),
                 KIND(3D),
                 KIND(1D),
                 KIND(1D_ARRAY),
                 KIND(2D_ARRAY),
                 KIND(2D_MULTISAMPLE_ARRAY),
                 KIND(RECTANGLE),
                 KIND(CUBE_MAP),
                 KIND(CUBE_MAP_ARRAY),
                 KIND(BUFFER)};
#undef KIND
    GLint before[COUNT_OF(kinds)] = {0};
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        gl->GetIntegerv(kinds[i].binding, &before[i]);
    GLint unit = GL_TEXTURE0;
    gl->GetIntegerv(GL_ACTIVE_TEXTURE, &unit);
    gl->BindTextureUnit((GLuint)(unit - GL_TEXTURE0), name);
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        GLint bound = 0;
        gl->GetIntegerv(kinds[i].binding, &bound);
        if ((GLuint)bound == name) {
            gl->BindTexture(kinds[i].target, (GLuint)before[i]);
            return kinds[i].target;
        }
    }
    return GL_NONE;
}

static GLenum target_of(const ringfx_context *context, GLuint name) {
    const GladGLContext *gl = &context->gl;
    GLint width = 0;
    GLint buffer = 0;
    GLint target = GL_NONE;
    gl->GetTextureLevelParameteriv(name, 0, GL_TEXTURE_WIDTH, &width);
    gl->GetTextureLevelParameteriv(name, 0, GL_TEXTURE_BUFFER_DATA_STORE_BINDING, &buffer);
    if (context->compatibility || buffer || width <= 1)
        return target_by_binding(gl, name);
    gl->GetTextureParameteriv(name, GL_TEXTURE_TARGET, &target);
    return (GLenum)target;
}

static ringfx_result describe(ringfx_context *context, const char *field, GLuint name,
                              GLenum target, GLenum other_target, HostTexture *texture) {
    const GladGLContext *gl = &context->gl;
    Host *host = &context->host;
    if (!gl->IsTexture(name))
        return FAIL(host, RINGFX_INVALID, "%s is %u, which is not a GL texture", field, name);
    const GLenum found = target_of(context, name);
    if (found != target && found != other_target)
        return FAIL(host, RINGFX_INVALID, "%s is %u, which is not a %s", field, name,
                    target == GL_TEXTURE_3D ? "GL_TEXTURE_3D" : "GL_TEXTURE_2D");
    GLint width = 0;
    GLint height = 0;
    GLint type = 0;
    gl->GetTextureLevelParameteriv(name, 0, GL_TEXTURE_WIDTH, &width);
    gl->GetTextureLevelParameteriv(name, 0, GL_TEXTURE_HEIGHT, &height);
    gl->GetTextureLevelParameteriv(name, 0, GL_TEXTURE_RED_TYPE, &type);
    if (width <= 0 || height <= 0)
        return FAIL(host, RINGFX_INVALID, "%s is %u, a texture with no image", field, name);
    if (type == GL_INT || type == GL_UNSIGNED_INT)
        return FAIL(host, RINGFX_INVALID, "%s is %u, a texture of an integer format", field, name);
    *texture = (HostTexture){found, (uint32_t)width, (uint32_t)height};
    return RINGFX_OK;
}

ringfx_result ringfx_describe_texture(ringfx_context *context, const char *field, GLuint name,
                                      GLenum target, GLenum other_target, HostTexture *texture) {
    const ringfx_result result = describe(context, field, name, target, other_target, texture);
    if (result != RINGFX_OK)
        TRY(ringfx_context_ask(context));
    return result;
}
