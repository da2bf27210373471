/* An effect file as one world loaded it. */
#ifndef RINGFX_TOOL_SOURCE_H
#define RINGFX_TOOL_SOURCE_H

#include "system/watch.h"
#include "viewing/stand_ins.h"

#include <ringfx/ringfx.h>

/* The view_mask of a layer that is shown alone, and that of the others. */
enum {
    SHOWN_MASK = 1,
    HIDDEN_MASK = 2
};

/* Set world, path, layer and review; the rest starts as zero. */
typedef struct Source {
    ringfx_world *world;
    const char *path;
    const char *layer; /* to be shown alone; may be NULL */
    uint32_t layer_index;
    bool review; /* all faults are listed, and warnings given */
    ringfx_effect effect;
    Watch watch; /* what the last load read, or missed */
    StandIns stand_ins;
} Source;

/* Loads the effect, or reloads it in place. If a reload fails, the old effect stays. */
bool source_load(Source *source);

/* Destroys the world too. */
void source_close(Source *source);

#endif
