#include "session.h"

#include "system/message.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *session_text(const Session *session) {
    return session->history.states[session->history.current].text;
}

const ringfx_effect_desc *session_effect(const Session *session) {
    return ringfx_document_effect(session->document);
}

bool session_is_modified(const Session *session) {
    return session->missing || strcmp(session_text(session), session->saved) != 0;
}

static void take_problems(Session *session) {
    session->problems = session->heard;
    session->selected = MIN(session->selected, session_effect(session)->layer_count - 1);
    muting_trim(&session->muting, session_effect(session));
    session->revision++;
}

void session_reread(Session *session) {
    session->heard.path = session->path.text;
    problems_clear(&session->heard);
    watch_clear(&session->other_files);
    ringfx_document_desc desc = {.path = session->path.text,
                                 .text = session_text(session),
                                 .file_system = {.watch = watch_add, .user = &session->other_files},
                                 .log = problems_log(&session->heard),
                                 .review = true,
                                 .salvage = true};
    ringfx_document *document;
    session->readable = ringfx_document_open(&desc, &document) == RINGFX_OK;
    if (session->readable) {
        ringfx_document_destroy(session->document);
        session->document = document;
    }
    take_problems(session);
}

/* The document that is open keeps its images, so it is tried first. */
static void read_text(Session *session) {
    problems_clear(&session->heard);
    if (session->readable &&
        ringfx_document_set_text(session->document, session_text(session), 0) == RINGFX_OK)
        take_problems(session);
    else
        session_reread(session);
}

static void forget(Session *session) {
    ringfx_document_destroy(session->document);
    history_clear(&session->history);
    watch_clear(&session->own_file);
    free(session->saved);
}

bool session_start(Session *session, const char *path, bool named, const char *text) {
    History history = {0};
    ringfx_document *empty = NULL;
    char *saved = strdup(text);
    if (!saved || !history_add(&history, &(State){.text = saved}) ||
        ringfx_document_create(&(ringfx_document_desc){0}, &empty) != RINGFX_OK) {
        history_clear(&history);
        free(saved);
        return complain("out of memory");
    }
    const Path absolute = path_absolute(path);
    forget(session);
    history_close(&history);
    session->path = absolute;
    session->named = named;
    session->saved = saved;
    session->conflict = session->missing = false;
    session->document = empty;
    session->history = history;
    session->selected = 0;
    session->muting = (Muting){0};
    session->starts++;
    session_reread(session);
    return true;
}

void session_destroy(Session *session) {
    forget(session);
    watch_clear(&session->other_files);
}

static bool add_state(Session *session, const char *text, const char *label) {
    State state = {
        .text = (char *)text, .layer_before = session->selected, .layer_after = session->selected};
    snprintf(state.label, sizeof state.label, "%s", label);
    return history_add(&session->history, &state);
}

void session_begin(Session *session) {
    problems_clear(&session->heard);
    ringfx_document_begin(session->document);
    /* One refusal refuses all that follows it. */
    if (!session->readable)
        (void)ringfx_document_set_text(session->document, NULL, 0);
}

bool session_commit(Session *session, const char *label) {
    /* An edit that changes nothing leaves even this pointer as it was. */
    const char *before = ringfx_document_text(session->document);
    const ringfx_result result = ringfx_document_commit(session->document);
    if (!session->readable)
        return complain("The file cannot be read. Mend it under Text first.");
    if (result != RINGFX_OK)
        return complain("%s", problems_first_fault(&session->heard));
    const char *text = ringfx_document_text(session->document);
    if (text == before)
        return true;
    if (!add_state(session, text, label)) {
        read_text(session);
        return false;
    }
    take_problems(session);
    return true;
}

void session_select_with_step(Session *session, uint32_t layer) {
    session->selected = MIN(layer, session_effect(session)->layer_count - 1);
    if (session->history.open)
        session->history.states[session->history.current].layer_after = session->selected;
}

bool session_set_text(Session *session, const char *text, const char *label) {
    if (strcmp(text, session_text(session)) == 0)
        return true;
    if (!add_state(session, text, label))
        return false;
    read_text(session);
    return true;
}

void session_settle(Session *session) {
    history_close(&session->history);
}

const char *session_undo_label(const Session *session) {
    const History *history = &session->history;
    return history->current > 0 ? history->states[history->current].label : NULL;
}

const char *session_redo_label(const Session *session) {
    const History *history = &session->history;
    return history->current + 1 < history->count ? history->states[history->current + 1].label
                                                 : NULL;
}

void session_undo(Session *session) {
    History *history = &session->history;
    history_close(history);
    if (!session_undo_label(session))
        return;
    session->selected = history->states[history->current--].layer_before;
    read_text(session);
}

void session_redo(Session *session) {
    History *history = &session->history;
    if (!session_redo_label(session))
        return;
    session->selected = history->states[++history->current].layer_after;
    read_text(session);
}
