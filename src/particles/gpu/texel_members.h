/* The members of a layer's record that shaders read as LOOK() and STYLE(). Through a buffer
 * texture, a shader has to be told where each lies. */
#ifndef RINGFX_PARTICLES_GPU_TEXEL_MEMBERS_H
#define RINGFX_PARTICLES_GPU_TEXEL_MEMBERS_H

#include <stddef.h>

typedef struct TexelMember {
    const char *name, *type;
    size_t offset;
} TexelMember;

/* The last has no name. */
const TexelMember *ringfx_texel_members(void);

#endif
