#include "storage.h"

#include "model/layers.h"
#include "references.h"
#include "system/message.h"
#include "system/platform.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static const char first_text[] =
    "{\n  \"version\": 1,\n  \"layers\": [\n    " FIRST_LAYER "\n  ]\n}\n";

/* The caller frees it. NULL after complaining. */
static char *read_effect(const char *path) {
    size_t size = 0;
    char *text = file_read(path, RINGFX_MAX_FILE_SIZE, &size);
    if (text && strlen(text) == size)
        return text;
    if (!text && errno != EFBIG) {
        complain("cannot read %s: %s", path, strerror(errno));
        return NULL;
    }
    /* It is too large, or no text. The library has the words for that. */
    free(text);
    ringfx_document *document = NULL;
    const ringfx_document_desc desc = {
        .path = path, .log.write = complain_for_library, .defer_files = true};
    text = ringfx_document_open(&desc, &document) == RINGFX_OK
               ? strdup(ringfx_document_text(document))
               : NULL;
    ringfx_document_destroy(document);
    return text;
}

/* Its path would lead nowhere from the user's folder. */
static void drop_schema(char *text) {
    char *line = strstr(text, "\n  \"$schema\"");
    const char *next = line ? strchr(line + 1, '\n') : NULL;
    if (next)
        memmove(line, next, strlen(next) + 1);
}

bool storage_new(Session *session, const char *template_name) {
    const Path path = path_format("%s/%s", session->gallery.text,
                                  template_name ? template_name : "untitled.json");
    if (!template_name)
        return session_start(session, path.text, false, first_text);
    char *text = read_effect(path.text);
    if (text)
        drop_schema(text);
    const bool started = text && session_start(session, path.text, false, text);
    free(text);
    return started;
}

static void watch_own_file(Session *session) {
    watch_clear(&session->own_file);
    watch_add(&session->own_file, session->path.text);
}

bool storage_open(Session *session, const char *path) {
    Watch before = {0};
    watch_add(&before, path_absolute(path).text);
    const bool exists = platform_file_status(path).exists;
    char *text = exists ? read_effect(path) : NULL;
    const bool opened =
        (text || !exists) && session_start(session, path, true, text ? text : first_text);
    free(text);
    if (opened)
        session->own_file = before;
    else
        watch_clear(&before);
    return opened;
}

/* Makes the disk's text the saved one. Tells whether there is one, and it is new. */
static bool read_disk(Session *session) {
    watch_own_file(session);
    char *text =
        platform_file_status(session->path.text).exists ? read_effect(session->path.text) : NULL;
    const bool changed = text && strcmp(text, session->saved) != 0;
    if (text) {
        free(session->saved);
        session->saved = text;
    }
    session->missing = !text;
    return changed;
}

void storage_resolve(Session *session, bool take_disk) {
    session->conflict = false;
    session_settle(session);
    if (take_disk)
        session_set_text(session, session->saved, "reload");
    session_settle(session);
}

bool storage_poll(Session *session) {
    const bool others = watch_changed(&session->other_files);
    if (others)
        session_reread(session);
    if (!watch_changed(&session->own_file))
        return others;
    const bool modified = strcmp(session_text(session), session->saved) != 0;
    if (!read_disk(session))
        return others;
    session->conflict = modified && session_is_modified(session);
    if (!modified)
        storage_resolve(session, true);
    return others || !modified;
}

/* Puts each state's paths right for the new place. Those that cannot be are left. */
static void relocate_history(Session *session, const char *path) {
    for (uint32_t i = 0; i < session->history.count; i++) {
        State *state = &session->history.states[i];
        char *moved =
            references_relocate(state->text, &(Relocation){.from = session->path.text, .to = path});
        if (moved) {
            free(state->text);
            state->text = moved;
        }
    }
}

bool storage_save_as(Session *session, const char *path) {
    const Path absolute = path_absolute(path);
    session_settle(session);
    char *text =
        references_relocate(session_text(session), &(Relocation){.from = session->path.text,
                                                                 .to = absolute.text,
                                                                 .gallery = session->gallery.text});
    char *saved = text ? strdup(text) : NULL;
    if (!saved || !file_write(absolute.text, text, strlen(text))) {
        free(saved);
        free(text);
        return false;
    }
    const bool moved = strcmp(absolute.text, session->path.text) != 0;
    const bool rewritten = strcmp(text, session_text(session)) != 0;
    if (moved)
        relocate_history(session, absolute.text);
    State *current = &session->history.states[session->history.current];
    free(current->text);
    current->text = text;
    free(session->saved);
    session->saved = saved;
    session->path = absolute;
    session->named = true;
    session->conflict = session->missing = false;
    watch_own_file(session);
    if (moved || rewritten)
        session_reread(session);
    return true;
}

bool storage_save(Session *session) {
    storage_poll(session);
    if (session->conflict)
        return complain("Not saved: %s has changed on the disk.", path_name(session->path.text));
    return storage_save_as(session, session->path.text);
}
