/* Finds a camera that shows an effect, from the front and a little above, or straight on.
 *
 * The particles' positions, less any far strays, say where the effect is. A small picture says how
 * far its light reaches beyond them, whatever makes it: size, stretch, meshes, trails or GLSL.
 * Another, in perspective, finds what reaches towards the camera. */
#ifndef RINGFX_VIEWING_FRAMING_H
#define RINGFX_VIEWING_FRAMING_H

#include "picture.h"

#define ALL_LAYERS UINT32_MAX

typedef struct FramingDesc {
    PictureSettings picture;
    float aspect, fov_degrees;
    bool flat;                        /* straight on, and orthographic */
    const ringfx_effect_desc *effect; /* for a guess at its sizes; may be NULL, and is not kept */
} FramingDesc;

typedef struct Framing {
    Picture probe;
    float aspect, fov_degrees;
    bool flat;
    vec3 *points; /* to be kept in view, in the camera's axes */
    uint32_t count;
    float pitch;   /* of the camera */
    float largest; /* a guess at the width of the largest particle */
} Framing;

/* Destroy it even if this fails. */
bool framing_create(Framing *framing, const FramingDesc *desc);

void framing_destroy(Framing *framing);

/* Adds one layer of the world or all, as they are now, to be seen from a camera that has travelled
 * to `origin`. */
bool framing_add(Framing *framing, ringfx_world *world, uint32_t layer, vec3 origin);

/* The camera that sees all that was added, looking at the target unless that is NULL. */
Camera framing_get_camera(const Framing *framing, float aspect, const float *target);

#endif
