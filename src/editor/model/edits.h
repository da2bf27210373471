/* Changes to single keys. A key that cannot stand alone brings others along: a sphere gets a
 * radius, and a loop a duration. */
#ifndef RINGFX_EDITOR_EDITS_H
#define RINGFX_EDITOR_EDITS_H

#include "session.h"

bool edit_set(Session *session, const char *key, const ringfx_value *value);

bool edit_set_json(Session *session, const char *key, const char *json);

/* For an image, a mesh or a GLSL file, by a path from the working folder. An image's grid becomes
 * the layer's flipbook, if the key is the layer's own texture and the grid is not 0 by 0. */
bool edit_set_file(Session *session, const char *key, const char *path, uint32_t columns,
                   uint32_t rows);

/* A key that its object must have takes the object with it. */
bool edit_reset(Session *session, const char *key);

/* Adds an element that does something to a list or a palette. A child gets a new layer. */
bool edit_append(Session *session, const char *list);

bool edit_remove(Session *session, const char *element);

/* Gives a key of GLSL a first text to start from, or the text of the file that it names. */
bool edit_start_source(Session *session, const char *key);

/* What edit_set does between begin and commit, to any document. */
void edit_stage(ringfx_document *document, const char *key, const ringfx_value *value);

#endif
