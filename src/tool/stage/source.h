/* An effect file as one world loaded it: the files that it read, and stand-ins for the textures,
 * meshes and fields that only a game could supply. */
#ifndef RINGFX_TOOL_SOURCE_H
#define RINGFX_TOOL_SOURCE_H

#include <ringfx/ringfx.h>

typedef struct WatchedFile WatchedFile;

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
    WatchedFile *watched;
    ringfx_texture white_texture;
    ringfx_field empty_field;
    uint32_t field_texture;
} Source;

/* Loads the effect, or reloads it in place. If a reload fails, the old effect stays. */
bool source_load(Source *source);

/* Whether a file that the last load read, or missed, has been written since. */
bool source_changed(const Source *source);

/* Destroys the world too. */
void source_close(Source *source);

#endif
