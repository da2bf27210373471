/* Finds a camera that shows an effect, from the front and a little above, or straight on.
 *
 * The particles' positions, less any far strays, say where the effect is. A small picture says how
 * far its light reaches beyond them, whatever makes it: size, stretch, meshes, trails or GLSL.
 * Another, in perspective, finds what reaches towards the camera. */
#ifndef RINGFX_TOOL_FRAMING_H
#define RINGFX_TOOL_FRAMING_H

#include "picture.h"
#include "stage/stage.h"

typedef struct Framing {
    Picture probe;
    vec3 *points; /* to be kept in view, in the camera's axes */
    uint32_t count;
    float pitch;   /* of the camera */
    float largest; /* a guess at the width of the largest particle */
} Framing;

/* Destroy it even if this fails. */
bool framing_create(Framing *framing, const Options *options);

void framing_destroy(Framing *framing);

/* Adds the stage as it is now, to be seen from a camera that has travelled to `origin`. */
bool framing_add(Framing *framing, const Stage *stage, vec3 origin);

/* The camera that sees all that was added, looking at --target if that is given. With --eye, it is
 * the options' own. */
Camera framing_get_camera(const Framing *framing, float aspect);

#endif
