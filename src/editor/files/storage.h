/* A session and the disk. */
#ifndef RINGFX_EDITOR_STORAGE_H
#define RINGFX_EDITOR_STORAGE_H

#include "model/session.h"

/* An effect with no name: a copy of that file of the gallery, or with NULL one plain layer. */
bool storage_new(Session *session, const char *template_name);

/* A file that does not exist starts as a new effect of that name. */
bool storage_open(Session *session, const char *path);

/* To its own file, which it must have. It does not write over a change made outside: that becomes
 * a conflict. */
bool storage_save(Session *session);

/* The effect's paths follow it to the new folder, in what can be undone too. */
bool storage_save_as(Session *session, const char *path);

/* Reads again what has changed on the disk. If that is the effect, and it has changed here too,
 * there is a conflict instead. Tells whether anything was read. */
bool storage_poll(Session *session);

/* Ends a conflict. Taking the disk's text is a step that can be undone. */
void storage_resolve(Session *session, bool take_disk);

#endif
