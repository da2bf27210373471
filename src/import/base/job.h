/* The memory of one import, which is all freed at its end, and its way out of a failure. */
#ifndef RINGFX_IMPORT_JOB_H
#define RINGFX_IMPORT_JOB_H

#include "../../macros.h"

#include <setjmp.h>

typedef struct Block Block;
typedef struct Hold Hold;

typedef struct Job {
    jmp_buf escape;
    ringfx_result result;
    char message[1024];
    Block *blocks;
    size_t taken, room; /* bytes in all, and those left in the first block */
    Hold *holds;
} Job;

/* Jumps to job->escape. */
_Noreturn void job_fail(Job *job, ringfx_result result, const char *format, ...) PRINTF_LIKE(3, 4);

/* Zeroed, and never NULL. */
void *job_take(Job *job, size_t count, size_t size);
#define NEW(job, type) ((type *)job_take(job, 1, sizeof(type)))

/* Makes room for one more element of an array that only this call has allocated. */
void *job_grow(Job *job, void *items, size_t count, size_t size);
/* The new last element, which is zeroed. */
#define PUSH(job, type, items, count)                                                              \
    ((items) = (type *)job_grow(job, items, count, sizeof(type)), &(items)[(count)++])

/* With a NUL after it. */
char *job_copy(Job *job, const void *bytes, size_t size);
char *job_format(Job *job, const char *format, ...) PRINTF_LIKE(2, 3);

/* Up to that many bytes of whole characters, with '?' for controls and for what is not UTF-8. */
char *job_plain(Job *job, const char *text, size_t most);

/* A library's object is released by job_let_go, newest first, or else by job_end. */
void job_hold(Job *job, void (*release)(void *), void *object);
void job_let_go(Job *job);

void job_end(Job *job);

/* Bytes that grow. A NUL follows them once there are any. */
typedef struct Text {
    char *bytes;
    size_t size, capacity;
} Text;

void text_print(Job *job, Text *text, const char *format, ...) PRINTF_LIKE(3, 4);

#endif
