/* The host's allocator and log, as the rest of the library uses them. */
#ifndef RINGFX_CORE_HOST_H
#define RINGFX_CORE_HOST_H

#include "macros.h"

enum {
    MESSAGE_SIZE = 2048
};

typedef struct Host {
    ringfx_allocator allocator;
    ringfx_log log;
    uint64_t bytes;  /* allocated and not yet freed */
    uint32_t tables; /* that have been given a tag for their ids */
    char message[MESSAGE_SIZE];
} Host;

/* RINGFX_INVALID if the allocator has one callback without the other. */
ringfx_result ringfx_host_init(Host *host, const ringfx_allocator *allocator,
                               const ringfx_log *log);

/* Zeroed memory, or NULL after telling the log. */
void *ringfx_allocate(Host *host, size_t count, size_t size);

/* NULL after telling the log. */
char *ringfx_duplicate_text(Host *host, const char *text);

/* The host may itself lie in the memory being freed. */
void ringfx_free(Host *host, void *memory);

/* Makes *array, of *capacity elements, hold at least count. New elements are zero. */
ringfx_result ringfx_grow(Host *host, void *array, uint32_t *capacity, uint32_t count, size_t size);

void ringfx_report(Host *host, const char *format, ...) PRINTF_LIKE(2, 3);

/* Tells the log, and has the value of the result. */
#define FAIL(host, result, ...) (ringfx_report((host), __VA_ARGS__), (result))

#endif
