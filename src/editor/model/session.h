/* The effect that is being edited. Its text is the truth: that is what is saved and undone, and it
 * may be faulty. The document is as much of that text as can be read.
 *
 * Throughout the model, what fails complains (system/message.h), returns false and changes nothing.
 */
#ifndef RINGFX_EDITOR_SESSION_H
#define RINGFX_EDITOR_SESSION_H

#include "files/paths.h"
#include "history.h"
#include "muting.h"
#include "problems.h"
#include "system/watch.h"

#include <ringfx/document.h>

/* Set gallery; the rest starts as zero. It must not be moved. */
typedef struct Session {
    Path gallery; /* the folder of the effects that come with ringfx */
    Path path;    /* absolute. An effect with no name yet counts as lying in the gallery. */
    bool named;
    char *saved;   /* the text as the disk has it, or as an effect with no file began */
    bool missing;  /* its file is not on the disk any more */
    bool conflict; /* the file has changed on the disk, and so has the text here */

    ringfx_document *document;
    bool readable; /* if not, the document is an earlier or empty one, and cannot be edited */
    Problems problems, heard;
    History history;
    uint32_t selected;
    Muting muting;
    Watch own_file, other_files;
    uint64_t revision; /* grows whenever the text or the document changes */
    uint64_t starts;   /* grows whenever another effect takes this one's place */
} Session;

/* Starts afresh with this text, which counts as saved. */
bool session_start(Session *session, const char *path, bool named, const char *text);

void session_destroy(Session *session);

const char *session_text(const Session *session);

const ringfx_effect_desc *session_effect(const Session *session);

bool session_is_modified(const Session *session);

/* Around calls that edit the document. They count as one, and the label names them for undo. */
void session_begin(Session *session);
bool session_commit(Session *session, const char *label);

/* Selects a layer as part of the step that was just committed. */
void session_select_with_step(Session *session, uint32_t layer);

/* Any text is taken, however faulty. */
bool session_set_text(Session *session, const char *text, const char *label);

/* Reads the text and the files that it names again. */
void session_reread(Session *session);

/* All changes between two of these are one step of undo. */
void session_settle(Session *session);

/* The label of the step, or NULL if there is none. */
const char *session_undo_label(const Session *session);
const char *session_redo_label(const Session *session);

void session_undo(Session *session);
void session_redo(Session *session);

#endif
