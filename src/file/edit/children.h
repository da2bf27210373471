/* Children name a layer, and a layer without a name is called by its index. So when layers are
 * renamed, added, moved or removed, the children that name them have to follow. */
#ifndef RINGFX_FILE_CHILDREN_H
#define RINGFX_FILE_CHILDREN_H

#include "change.h"

#define NO_LAYER UINT32_MAX

typedef struct LayerNames {
    const char **names; /* NULL for one that is not a string */
    uint32_t count;
} LayerNames;

/* One layer went from an index to another. from is NO_LAYER if it is new, and to if it is gone. */
typedef struct LayerMove {
    uint32_t from, to;
} LayerMove;

/* Those of the latest text, in the change's scratch memory. */
ringfx_result ringfx_note_layer_names(Change *change, LayerNames *names);

/* Gives children the present names of the layers that they named before, and removes those whose
 * layer is gone. A name that two layers had is left alone. */
ringfx_result ringfx_follow_layers(Change *change, const LayerNames *before, LayerMove move);

#endif
