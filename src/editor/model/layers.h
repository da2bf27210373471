/* Changes to the list of layers. Each selects the layer that it made or moved. */
#ifndef RINGFX_EDITOR_LAYERS_H
#define RINGFX_EDITOR_LAYERS_H

#include "session.h"

/* A new layer shows something at once. */
#define FIRST_LAYER                                                                                \
    "{\n      \"name\": \"layer\",\n      \"spawn\": { \"rate\": 20 },\n"                          \
    "      \"velocity\": { \"spread_degrees\": 20, \"speed\": 1.5 },\n      \"size\": 0.2\n    }"

typedef struct LayerRow {
    uint32_t layer;
    uint32_t depth; /* 0 for one that is no child */
} LayerRow;

/* A row for each layer, in the file's order, but with a child under its first parent. */
void layers_list(const ringfx_effect_desc *effect, LayerRow rows[RINGFX_MAX_EFFECT_LAYERS]);

bool layers_add(Session *session);
bool layers_add_child(Session *session, uint32_t parent);
bool layers_duplicate(Session *session, uint32_t layer);
bool layers_rename(Session *session, uint32_t layer, const char *name);
bool layers_move(Session *session, uint32_t layer, uint32_t index);
bool layers_remove(Session *session, uint32_t layer);

/* An effect file of the layer and its descendants, with absolute paths. The caller frees it. */
char *layers_copy(const Session *session, uint32_t layer);

/* Adds all the layers of such a text, or of any effect file. Names that are taken get a number. */
bool layers_paste(Session *session, const char *text);

#endif
