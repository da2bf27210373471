#include "message.h"

#include "platform.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    MESSAGE_SIZE = 8192,
    PROGRESS_WIDTH = sizeof "frame 4294967295 of 4294967295"
};

static ringfx_log listener;

static void erase_progress(void) {
    if (platform_stderr_is_terminal())
        fprintf(stderr, "\r%*s\r", PROGRESS_WIDTH, "");
}

void complain_to(ringfx_log log) {
    listener = log;
}

bool complain(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (listener.write) {
        char message[MESSAGE_SIZE];
        vsnprintf(message, sizeof message, format, arguments);
        listener.write(listener.user, message);
    } else {
        erase_progress();
        fputs("ringfx: ", stderr);
        vfprintf(stderr, format, arguments);
        fputc('\n', stderr);
        fflush(stderr);
    }
    va_end(arguments);
    return false;
}

void complain_for_library(void *user, const char *message) {
    (void)user;
    complain("%s", message);
}

void *allocate(size_t count, size_t size) {
    void *memory = calloc(count ? count : 1, size);
    if (!memory)
        complain("out of memory for %zu items of %zu bytes", count, size);
    return memory;
}

void show_progress(uint32_t done, uint32_t total) {
    if (done == 0 || done == total)
        erase_progress();
    else if (platform_stderr_is_terminal())
        fprintf(stderr, "\rframe %" PRIu32 " of %" PRIu32, done, total);
    fflush(stderr);
}
