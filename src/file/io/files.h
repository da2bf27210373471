/* Finds and reads whole files, through the host's file system or from the disk. */
#ifndef RINGFX_FILE_FILES_H
#define RINGFX_FILE_FILES_H

#include "loader.h"

#define BACKSLASH_CURE "write / or \\\\ between folders"

typedef struct FileRequest {
    const char *path;
    size_t limit;          /* bytes */
    const char *place;     /* of the key that names the file; NULL for the effect file itself */
    ringfx_bytes spelling; /* of the path in the JSON, without its quotes */
} FileRequest;

/* Where a path that the effect file gives leads. */
ringfx_result ringfx_resolve_path(Loader *loader, const char *written, const char **path);

/* For a file that is not opened now: tells the host's watch, and warns of a stray backslash. */
void ringfx_defer_file(const Loader *loader, const FileRequest *request);

/* Once it succeeds, the bytes are to be closed before the next file is opened. */
ringfx_result ringfx_open_file(const Loader *loader, const FileRequest *request,
                               ringfx_bytes *bytes);
void ringfx_close_file(const Loader *loader, ringfx_bytes bytes);

/* A string in the loader's memory. */
ringfx_result ringfx_read_text(Loader *loader, const FileRequest *request, char **text);

/* The same for a file that is already in memory. */
ringfx_result ringfx_copy_text(Loader *loader, const FileRequest *request, ringfx_bytes bytes,
                               char **text);

/* As ringfx_read_text, without a byte order mark. */
ringfx_result ringfx_read_glsl(Loader *loader, const FileRequest *request, const char **source);

/* size 0: up to its NUL. Nothing for NULL. */
ringfx_bytes ringfx_sized_text(const char *text, size_t size);

/* 0 if the text starts with none. */
size_t ringfx_byte_order_mark_size(const char *text);

/* Tells the log what is wrong with the file: a predicate, such as "is empty". */
void ringfx_report_file(const Loader *loader, const FileRequest *request, const char *format, ...)
    PRINTF_LIKE(3, 4);

#define REFUSE_FILE(loader, request, result, ...)                                                  \
    (ringfx_report_file((loader), (request), __VA_ARGS__), (result))

#endif
