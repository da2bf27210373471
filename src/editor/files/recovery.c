#include "recovery.h"

#include "storage.h"
#include "system/message.h"
#include "system/platform.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#define HEADER "ringfx-editor 1 "
#define SUFFIX ".json"

typedef struct Journal {
    char *bytes;
    Path lock_path, path;
    int lock;
    bool named;
    uint64_t digest, modified;
    const char *text;
} Journal;

/* FNV-1a. */
static uint64_t digest_of(const char *text) {
    uint64_t digest = UINT64_C(0xCBF29CE484222325);
    for (; *text; text++)
        digest = (digest ^ (unsigned char)*text) * UINT64_C(0x100000001B3);
    return digest;
}

Path recovery_default_folder(void) {
    const char *state = getenv("XDG_STATE_HOME"), *home = getenv("HOME");
    return state && state[0] == '/'
               ? path_format("%s/ringfx/unsaved", state)
               : path_format("%s/.local/state/ringfx/unsaved", home ? home : ".");
}

static Path journal_path(const Path *lock_path) {
    return path_format("%s" SUFFIX, lock_path->text);
}

static bool take_lock(Recovery *recovery) {
    Path path = path_format("%s/XXXXXX", recovery->folder.text);
    const int lock = folder_create(recovery->folder.text) ? mkstemp(path.text) : -1;
    if (lock < 0)
        return complain("Unsaved changes would not survive a crash: cannot write in %s: %s",
                        recovery->folder.text, strerror(errno));
    (void)flock(lock, LOCK_EX);
    recovery->lock = lock;
    recovery->lock_path = path;
    return true;
}

void recovery_discard(Recovery *recovery) {
    if (!recovery->lock_path.text[0])
        return;
    remove(journal_path(&recovery->lock_path).text);
    remove(recovery->lock_path.text);
    close(recovery->lock);
    recovery->lock_path.text[0] = '\0';
    recovery->revision = 0;
}

void recovery_confirm(Recovery *recovery) {
    if (recovery->lock_path.text[0])
        (void)!ftruncate(recovery->lock, 0);
}

void recovery_update(Recovery *recovery, const Session *session) {
    if (!session_is_modified(session)) {
        recovery_discard(recovery);
        return;
    }
    if (recovery->revision == session->revision)
        return;
    recovery->revision = session->revision;
    if (!recovery->lock_path.text[0] && !take_lock(recovery))
        return;
    const char *text = session_text(session);
    const size_t room = strlen(text) + 2 * sizeof(Path);
    char *bytes = allocate(room, 1);
    if (!bytes)
        return;
    /* Until a conflict is resolved, it has to come back as one. */
    const uint64_t digest = session->conflict ? 0 : digest_of(session->saved);
    const int size = snprintf(bytes, room, HEADER "%d %" PRIu64 " %zu\n%s\n%s", session->named,
                              digest, strlen(session->path.text), session->path.text, text);
    (void)file_write(journal_path(&recovery->lock_path).text, bytes, (size_t)size);
    free(bytes);
}

static void close_journal(Journal *journal) {
    if (journal->bytes)
        close(journal->lock);
    free(journal->bytes);
    journal->bytes = NULL;
}

static bool parse(Journal *journal) {
    if (strncmp(journal->bytes, HEADER, strlen(HEADER)) != 0)
        return false;
    char *at;
    journal->named = strtoul(journal->bytes + strlen(HEADER), &at, 10) != 0;
    journal->digest = strtoull(at, &at, 10);
    const size_t size = strtoul(at, &at, 10);
    if (*at++ != '\n' || size >= MIN(strlen(at), sizeof(Path)))
        return false;
    journal->path = path_format("%.*s", (int)size, at);
    journal->text = at + size + 1;
    return true;
}

/* False if an editor holds it, or it is no journal of this version. */
static bool open_journal(const char *file, Journal *journal) {
    *journal = (Journal){.lock_path = path_format("%.*s", (int)(path_suffix(file) - file), file),
                         .modified = platform_file_status(file).modified};
    journal->lock = open(journal->lock_path.text, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (journal->lock < 0)
        return false;
    size_t size;
    if (flock(journal->lock, LOCK_EX | LOCK_NB) == 0)
        journal->bytes = file_read(file, 4 * (size_t)RINGFX_MAX_FILE_SIZE, &size);
    if (!journal->bytes)
        close(journal->lock);
    else if (!parse(journal))
        close_journal(journal);
    return journal->bytes != NULL;
}

static Journal find_newest(const char *folder, const char *path) {
    Journal newest = {0}, journal;
    DIR *listing = opendir(folder);
    for (const struct dirent *entry; listing && (entry = readdir(listing)) != NULL;) {
        if (!path_has_suffix(entry->d_name, SUFFIX " ") ||
            !open_journal(path_format("%s/%s", folder, entry->d_name).text, &journal))
            continue;
        const bool wanted = !path || (journal.named && strcmp(journal.path.text, path) == 0);
        if (wanted && journal.modified >= newest.modified) {
            close_journal(&newest);
            newest = journal;
        } else {
            close_journal(&journal);
        }
    }
    if (listing)
        closedir(listing);
    return newest;
}

bool recovery_restore(Recovery *recovery, Session *session, const char *path) {
    Journal journal = find_newest(recovery->folder.text, path ? path_absolute(path).text : NULL);
    const bool on_disk =
        journal.bytes && journal.named && platform_file_status(journal.path.text).exists;
    const bool opened = on_disk && storage_open(session, journal.path.text);
    if (!journal.bytes ||
        (!opened && !session_start(session, journal.path.text, journal.named, "")) ||
        !session_set_text(session, journal.text, "recovery")) {
        close_journal(&journal);
        return false;
    }
    session_settle(session);
    if (journal.named && !opened)
        watch_add(&session->own_file, session->path.text);
    session->conflict =
        opened && digest_of(session->saved) != journal.digest && session_is_modified(session);
    recovery_discard(recovery);
    recovery->lock_path = journal.lock_path;
    recovery->lock = journal.lock;
    recovery->revision = session->revision;
    recovery->suspect = platform_file_status(journal.lock_path.text).size > 0;
    (void)!ftruncate(journal.lock, 1);
    free(journal.bytes);
    return true;
}
