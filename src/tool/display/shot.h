/* The picture and the camera that the options ask for. */
#ifndef RINGFX_TOOL_SHOT_H
#define RINGFX_TOOL_SHOT_H

#include "stage/stage.h"
#include "viewing/framing.h"

typedef struct Shot {
    const Options *options;
    Picture picture;
    Framing framing;
} Shot;

/* Destroy it even if this fails. */
bool shot_create(Shot *shot, const Options *options);

void shot_destroy(Shot *shot);

/* As framing_add. */
bool shot_add(Shot *shot, const Stage *stage, vec3 origin);

/* The camera that sees all that was added, unless --eye gives one. The backdrop is placed for it.
 */
Camera shot_aim(Shot *shot);

#endif
