#ifndef RINGFX_GL_HOST_TEXTURE_H
#define RINGFX_GL_HOST_TEXTURE_H

#include "gl/context.h"

typedef struct HostTexture {
    GLenum target;
    uint32_t width, height;
} HostTexture;

/* Checks that a name is a texture of one of two targets, with an image that a float sampler can
 * read. `field` is what the message calls it. It raises no GL error. */
ringfx_result ringfx_describe_texture(ringfx_context *context, const char *field, GLuint name,
                                      GLenum target, GLenum other_target, HostTexture *texture);

#endif
