#include "core/host.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Each allocation starts with its size, padded to keep the allocator's alignment. */
enum {
    HEADER_SIZE = 16
};

static void *default_allocate(void *user, size_t size) {
    (void)user;
    return malloc(size);
}

static void default_free(void *user, void *memory) {
    (void)user;
    free(memory);
}

ringfx_result ringfx_host_init(Host *host, const ringfx_allocator *allocator,
                               const ringfx_log *log) {
    *host = (Host){.allocator = *allocator, .log = *log};
    if (!allocator->allocate != !allocator->free)
        return FAIL(host, RINGFX_INVALID, "allocator needs both allocate and free, or neither");
    if (!allocator->allocate)
        host->allocator = (ringfx_allocator){default_allocate, default_free, NULL};
    return RINGFX_OK;
}

void *ringfx_allocate(Host *host, size_t count, size_t size) {
    const bool fits = size == 0 || count <= (SIZE_MAX - HEADER_SIZE) / size;
    const size_t bytes = count * size + HEADER_SIZE;
    unsigned char *memory = fits ? host->allocator.allocate(host->allocator.user, bytes) : NULL;
    if (!memory) {
        ringfx_report(host, "out of memory for %zu items of %zu bytes", count, size);
        return NULL;
    }
    memset(memory, 0, bytes);
    memcpy(memory, &bytes, sizeof bytes);
    host->bytes += bytes;
    return memory + HEADER_SIZE;
}

void ringfx_free(Host *host, void *memory) {
    if (!memory)
        return;
    unsigned char *start = (unsigned char *)memory - HEADER_SIZE;
    size_t bytes;
    memcpy(&bytes, start, sizeof bytes);
    host->bytes -= bytes;
    host->allocator.free(host->allocator.user, start);
}

ringfx_result ringfx_grow(Host *host, void *array, uint32_t *capacity, uint32_t count,
                          size_t size) {
    if (count <= *capacity)
        return RINGFX_OK;
    const uint32_t larger = MAX(count, MIN(*capacity, UINT32_MAX / 2) * 2);
    void *grown = ringfx_allocate(host, larger, size);
    if (!grown)
        return RINGFX_OUT_OF_MEMORY;
    void *old;
    memcpy(&old, array, sizeof old);
    if (old)
        memcpy(grown, old, *capacity * size);
    ringfx_free(host, old);
    memcpy(array, &grown, sizeof grown);
    *capacity = larger;
    return RINGFX_OK;
}

void ringfx_report(Host *host, const char *format, ...) {
    /* An argument may be the previous message. */
    char message[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    memcpy(host->message, message, strlen(message) + 1);
    if (host->log.write)
        host->log.write(host->log.user, host->message);
}

char *ringfx_duplicate_text(Host *host, const char *text) {
    const size_t size = strlen(text) + 1;
    char *copy = ringfx_allocate(host, size, 1);
    return copy ? memcpy(copy, text, size) : NULL;
}
