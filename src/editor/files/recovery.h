/* Unsaved text is also kept in a journal, from which it comes back after a kill or a crash.
 *
 * A journal is NAME.json, beside a file NAME on which its editor holds a lock. It has a line
 * "ringfx-editor 1 NAMED DIGEST SIZE", the effect's path of SIZE bytes, a line break, and the text.
 * DIGEST is that of the text which the disk had, so that a later change there is noticed.
 * NAME is empty, but for the time between restoring the journal and showing its effect. */
#ifndef RINGFX_EDITOR_RECOVERY_H
#define RINGFX_EDITOR_RECOVERY_H

#include "model/session.h"

/* Set folder; the rest starts as zero. */
typedef struct Recovery {
    Path folder;
    Path lock_path; /* empty while there is no journal */
    int lock;
    bool suspect;      /* the last editor that restored this journal never got to show it */
    uint64_t revision; /* that the journal has */
} Recovery;

/* ringfx/unsaved, in $XDG_STATE_HOME or ~/.local/state. */
Path recovery_default_folder(void);

/* Brings the journal up to date, or removes it if nothing is unsaved. */
void recovery_update(Recovery *recovery, const Session *session);

/* The restored effect has been shown, so it is not what ended the last editor. */
void recovery_confirm(Recovery *recovery);

/* For changes that the user gave up. */
void recovery_discard(Recovery *recovery);

/* Looks for the newest journal that no editor holds: of this file, or with NULL of any effect. If
 * there is one, the session starts on its file and takes its text, as a step that can be undone. */
bool recovery_restore(Recovery *recovery, Session *session, const char *path);

#endif
