#include "harness/require.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

void give_up(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)fputs("ringfx-bench: ", stderr);
    (void)vfprintf(stderr, format, arguments);
    (void)fputc('\n', stderr);
    va_end(arguments);
    exit(EXIT_FAILURE);
}

void require_ok(ringfx_result result, const char *call) {
    if (result != RINGFX_OK)
        give_up("%s from %s", ringfx_result_name(result), call);
}

void *require_memory(size_t count, size_t size) {
    void *memory = calloc(count, size);
    if (!memory)
        give_up("no memory for %zu items of %zu bytes", count, size);
    return memory;
}
