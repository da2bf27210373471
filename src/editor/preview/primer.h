/* Builds ahead the programs that a drag could come to need.
 *
 * A number that leaves or reaches its default can switch a feature, and so a program. So in quiet
 * frames, a copy of the effect is loaded with one number of the selected layer switched at a time.
 * The context keeps what that builds. Start from zero. */
#ifndef RINGFX_EDITOR_PRIMER_H
#define RINGFX_EDITOR_PRIMER_H

#include "model/session.h"
#include "stage.h"
#include "viewing/picture.h"

typedef struct Primer {
    const Picture *warms_for; /* if set, the driver is made to finish its part too */
    ringfx_document *copy;
    uint64_t starts, revision;
    uint32_t layer;
    uint64_t outline; /* a digest of which keys are stated, and of their choices */
    uint32_t next;    /* of the numbers that can be dragged */
    bool done;
} Primer;

/* Tries one number, unless all have been. Tells whether any is left. */
bool primer_step(Primer *primer, const Session *session, Stage *stage);

void primer_destroy(Primer *primer);

#endif
