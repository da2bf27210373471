#include "files.h"

#include "disk.h"

#include <errno.h>
#include <ringfx/property.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum {
    FIRST_READ_SIZE = 65536,
    LONGEST_SHOWN = 512
};

/* The letter after the first backslash that was perhaps meant to part folders, or 0. */
static char stray_escape(const FileRequest *request) {
    const char *text = request->spelling.data;
    for (size_t i = 0; i + 1 < request->spelling.size; i++)
        if (text[i] == '\\' && strchr("bfnrtu", text[++i]))
            return text[i];
    return 0;
}

static void report_backslash(const Loader *loader, const FileRequest *request, const char *start,
                             const char *predicate) {
    ringfx_loader_report(loader,
                         "%s%s names \"%.*s\", which %s; JSON takes the backslash in \\%c for an "
                         "escape, so " BACKSLASH_CURE,
                         start, request->place, (int)MIN(request->spelling.size, LONGEST_SHOWN),
                         (const char *)request->spelling.data, predicate, stray_escape(request));
}

void ringfx_report_file(const Loader *loader, const FileRequest *request, const char *format, ...) {
    ringfx_phrase predicate;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(predicate.text, sizeof predicate.text, format, arguments);
    va_end(arguments);
    if (request->place)
        ringfx_loader_report(loader, "%s names \"%s\", which %s", request->place, request->path,
                             predicate.text);
    else
        ringfx_loader_report(loader, "the file %s", predicate.text);
}

static bool is_separator(char c) {
    return c == '/' || c == '\\';
}

/* The size of the path up to and including its last separator. */
static size_t folder_size(const char *path, size_t size) {
    while (size > 0 && !is_separator(path[size - 1]))
        size--;
    return size;
}

/* Takes ./ and ../ off the front of *written. Archives know neither, but on a disk the parent of a
 * linked folder is for the system to find. */
static size_t follow_dots(const char *folder, size_t size, bool climb, const char **written) {
    for (const char *rest = *written; rest[0] == '.'; *written = rest) {
        const size_t parent = size > 0 ? folder_size(folder, size - 1) : 0;
        const bool named = size > parent + 1 && !strchr(".:", folder[size - 2]);
        if (is_separator(rest[1])) {
            rest += 2;
        } else if (climb && named && rest[1] == '.' && is_separator(rest[2])) {
            rest += 3;
            size = parent;
        } else {
            break;
        }
    }
    return size;
}

ringfx_result ringfx_resolve_path(Loader *loader, const char *written, const char **path) {
    const bool absolute = is_separator(written[0]) || (written[0] && written[1] == ':');
    const char *folder = loader->path && !absolute ? loader->path : "";
    const size_t size = follow_dots(folder, folder_size(folder, strlen(folder)),
                                    loader->file_system.read != NULL, &written);
    const size_t room = size + strlen(written) + 1;
    char *joined = ringfx_loader_allocate(loader, room);
    if (!joined)
        return RINGFX_OUT_OF_MEMORY;
    (void)snprintf(joined, room, "%.*s%s", (int)size, folder, written);
    for (char *c = joined + size; (c = strchr(c, '\\')) != NULL;)
        *c = '/';
    *path = joined;
    return RINGFX_OK;
}

static ringfx_result refuse_unreadable(const Loader *loader, const FileRequest *request,
                                       ringfx_result result, const char *who, const char *why) {
    ringfx_phrase predicate;
    (void)snprintf(predicate.text, sizeof predicate.text, "cannot be read: %s%s", who, why);
    if (stray_escape(request))
        report_backslash(loader, request, "", predicate.text);
    else
        ringfx_report_file(loader, request, "%s", predicate.text);
    return result;
}

/* Reads rather than seeks, for the sake of pipes, and stops one byte past the limit. */
static ringfx_result read_stream(const Loader *loader, const FileRequest *request, FILE *stream,
                                 ringfx_bytes *bytes) {
    for (size_t room = FIRST_READ_SIZE;; room *= 4) {
        room = room < request->limit ? room : request->limit + 1;
        char *data = loader->allocator.allocate(loader->allocator.user, room);
        if (!data)
            return REFUSE_FILE(loader, request, RINGFX_OUT_OF_MEMORY, "does not fit in memory");
        if (bytes->size > 0)
            memcpy(data, bytes->data, bytes->size);
        ringfx_close_file(loader, *bytes);
        bytes->data = data;
        bytes->size += fread(data + bytes->size, 1, room - bytes->size, stream);
        if (ferror(stream))
            return refuse_unreadable(loader, request, RINGFX_IO_ERROR, "", strerror(errno));
        if (bytes->size < room || bytes->size > request->limit)
            return RINGFX_OK;
    }
}

static ringfx_result read_from_disk(const Loader *loader, const FileRequest *request,
                                    ringfx_bytes *bytes) {
    FILE *stream = ringfx_disk_open(request->path);
    if (!stream)
        return refuse_unreadable(loader, request, RINGFX_IO_ERROR, "", strerror(errno));
    const ringfx_result result = read_stream(loader, request, stream, bytes);
    (void)fclose(stream);
    if (result != RINGFX_OK)
        ringfx_close_file(loader, *bytes);
    return result;
}

static ringfx_result read_from_host(const Loader *loader, const FileRequest *request,
                                    ringfx_bytes *bytes) {
    const ringfx_file_system *system = &loader->file_system;
    const ringfx_result result = system->read(system->user, request->path, bytes);
    if (result != RINGFX_OK)
        return refuse_unreadable(loader, request, result, "the host's read gave ",
                                 ringfx_result_name(result));
    if (bytes->data || bytes->size == 0)
        return RINGFX_OK;
    ringfx_close_file(loader, *bytes);
    return REFUSE_FILE(loader, request, RINGFX_INVALID, "came from the host with NULL data");
}

static ringfx_result refuse_size(const Loader *loader, const FileRequest *request) {
    return REFUSE_FILE(loader, request, RINGFX_TOO_LARGE, "is larger than the limit of %zu bytes",
                       request->limit);
}

static void announce(const Loader *loader, const FileRequest *request) {
    if (loader->file_system.watch)
        loader->file_system.watch(loader->file_system.user, request->path);
}

void ringfx_defer_file(const Loader *loader, const FileRequest *request) {
    announce(loader, request);
    /* Programs write \u for any letter outside ASCII. */
    if (stray_escape(request) && stray_escape(request) != 'u')
        report_backslash(loader, request, WARNING, "holds a control character");
}

ringfx_result ringfx_open_file(const Loader *loader, const FileRequest *request,
                               ringfx_bytes *bytes) {
    const ringfx_file_system *system = &loader->file_system;
    announce(loader, request);
    *bytes = (ringfx_bytes){0};
    TRY(system->read ? read_from_host(loader, request, bytes)
                     : read_from_disk(loader, request, bytes));
    if (bytes->size <= request->limit)
        return RINGFX_OK;
    ringfx_close_file(loader, *bytes);
    return refuse_size(loader, request);
}

void ringfx_close_file(const Loader *loader, ringfx_bytes bytes) {
    const ringfx_file_system *system = &loader->file_system;
    if (system->read && system->release)
        system->release(system->user, bytes);
    else if (!system->read && bytes.data)
        loader->allocator.free(loader->allocator.user, (void *)bytes.data);
}

ringfx_result ringfx_copy_text(Loader *loader, const FileRequest *request, ringfx_bytes bytes,
                               char **text) {
    if (bytes.size > request->limit)
        return refuse_size(loader, request);
    TRY(ringfx_loader_copy(loader, bytes, text));
    /* A size may count a string's own NUL. */
    if (strlen(*text) + 1 < bytes.size)
        return REFUSE_FILE(loader, request, RINGFX_INVALID,
                           "holds a NUL byte, so it is UTF-16 or not text; save it as UTF-8");
    return RINGFX_OK;
}

ringfx_bytes ringfx_sized_text(const char *text, size_t size) {
    return (ringfx_bytes){text, !text ? 0 : size > 0 ? size : strlen(text)};
}

size_t ringfx_byte_order_mark_size(const char *text) {
    static const char mark[] = "\xEF\xBB\xBF";
    return strncmp(text, mark, sizeof mark - 1) == 0 ? sizeof mark - 1 : 0;
}

ringfx_result ringfx_read_text(Loader *loader, const FileRequest *request, char **text) {
    ringfx_bytes bytes;
    TRY(ringfx_open_file(loader, request, &bytes));
    const ringfx_result result = ringfx_copy_text(loader, request, bytes, text);
    ringfx_close_file(loader, bytes);
    return result;
}

ringfx_result ringfx_read_glsl(Loader *loader, const FileRequest *request, const char **source) {
    char *text;
    TRY(ringfx_read_text(loader, request, &text));
    *source = text + ringfx_byte_order_mark_size(text);
    return RINGFX_OK;
}
