/* Keeps a world at the session's effect and the playback's moment. */
#ifndef RINGFX_EDITOR_PREVIEW_H
#define RINGFX_EDITOR_PREVIEW_H

#include "model/session.h"
#include "stage.h"
#include "viewing/picture.h"

typedef struct LayerCost {
    uint32_t particles;
    uint32_t dropped; /* those that would be alive too, but for the limits */
    float overdraw;   /* in screens */
} LayerCost;

/* Set context, and at any time limits and floor; the rest starts as zero. It must not be moved. */
typedef struct Preview {
    ringfx_context *context;
    Limits limits;
    bool floor;

    Stage shown;
    Stage unlimited; /* plays beside it while there are limits, to tell what they cost */
    Problems errors; /* why the effect that plays is not the session's */
    LayerCost costs[RINGFX_MAX_EFFECT_LAYERS]; /* by the session's layers */
    bool overflows;                            /* the largest world is too small */

    uint64_t revision, starts, jumps, hidden; /* as last seen */
    float position[3];
} Preview;

/* Tells whether the world has changed. If the effect does not load, the last good one plays on. */
bool preview_update(Preview *preview, const Session *session, const Playback *playback);

/* Fills in the costs, and makes room if some is lacking. Tells whether the world has changed. It
 * waits for the GPU. */
bool preview_measure(Preview *preview, const Session *session, const Playback *playback,
                     const Picture *picture, const Camera *camera);

/* A camera that shows the whole effect, or with `now` the present moment. */
bool preview_frame(Preview *preview, const Session *session, const Playback *playback,
                   const Picture *picture, bool now, Camera *camera);

void preview_destroy(Preview *preview);

#endif
