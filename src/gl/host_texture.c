#include "gl/host_texture.h"

ringfx_result ringfx_describe_texture(ringfx_context *context, const char *field, GLuint name,
                                      GLenum target, GLenum other_target, HostTexture *texture) {
    const GladGLContext *gl = &context->gl;
    Host *host = &context->host;
    if (!gl->IsTexture(name))
        return FAIL(host, RINGFX_INVALID, "%s is %u, which is not a GL texture", field, name);
    GLint found = 0;
    gl->GetTextureParameteriv(name, GL_TEXTURE_TARGET, &found);
    if ((GLenum)found != target && (GLenum)found != other_target)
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
    *texture = (HostTexture){(GLenum)found, (uint32_t)width, (uint32_t)height};
    return RINGFX_OK;
}
