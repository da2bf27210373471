/* A string that grows in a loader's memory. Writing cannot fail; finishing tells whether it did. */
#ifndef RINGFX_FILE_TEXT_H
#define RINGFX_FILE_TEXT_H

#include "io/loader.h"

/* Set loader; the rest starts as zero. What has been written stays readable where it was. */
typedef struct Text {
    Loader *loader;
    char *data;
    size_t size, room;
    size_t line; /* where the last line starts */
    ringfx_result result;
} Text;

void ringfx_text_add_range(Text *text, const char *start, const char *end);
void ringfx_text_add(Text *text, const char *string);

/* RINGFX_TOO_LARGE past the size of a file. */
ringfx_result ringfx_text_finish(Text *text, const char **string);

#endif
