#include "base/job.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    BLOCK_BYTES = 1 << 16,
    MOST_MEBIBYTES = 1024
};

struct Block {
    Block *next;
    max_align_t bytes[];
};

struct Hold {
    Hold *next;
    void (*release)(void *);
    void *object;
};

void job_fail(Job *job, ringfx_result result, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(job->message, sizeof job->message, format, arguments);
    va_end(arguments);
    job->result = result;
    longjmp(job->escape, 1);
}

static Block *add_block(Job *job, Block **place, size_t size) {
    Block *block = calloc(1, sizeof(Block) + size);
    if (!block)
        job_fail(job, RINGFX_OUT_OF_MEMORY, "out of memory");
    block->next = *place;
    *place = block;
    job->taken += size;
    return block;
}

void *job_take(Job *job, size_t count, size_t size) {
    const size_t most = (size_t)MOST_MEBIBYTES << 20, unit = _Alignof(max_align_t);
    if (job->taken > most || count > (most - job->taken) / size)
        job_fail(job, RINGFX_TOO_LARGE, "importing it would take more than %d MiB of memory",
                 MOST_MEBIBYTES);
    const size_t bytes = (count * size / unit + 1) * unit;
    if (bytes > BLOCK_BYTES / 4)
        return add_block(job, job->blocks ? &job->blocks->next : &job->blocks, bytes)->bytes;
    if (bytes > job->room) {
        add_block(job, &job->blocks, BLOCK_BYTES);
        job->room = BLOCK_BYTES;
    }
    job->room -= bytes;
    return (char *)job->blocks->bytes + job->room;
}

/* The capacity is the count, rounded up to a power of two. */
void *job_grow(Job *job, void *items, size_t count, size_t size) {
    if (count & (count - 1))
        return items;
    void *larger = job_take(job, MAX(2 * count, 1), size);
    return count ? memcpy(larger, items, count * size) : larger;
}

char *job_copy(Job *job, const void *bytes, size_t size) {
    char *copy = job_take(job, size + 1, 1);
    return size ? memcpy(copy, bytes, size) : copy;
}

static void reserve(Job *job, Text *text, size_t more) {
    if (text->size + more < text->capacity)
        return;
    text->capacity = MAX(2 * text->capacity, text->size + more + 1);
    char *larger = job_take(job, text->capacity, 1);
    text->bytes = text->size ? memcpy(larger, text->bytes, text->size) : larger;
}

static void PRINTF_LIKE(3, 0)
    print_list(Job *job, Text *text, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    const int length = vsnprintf(NULL, 0, format, again);
    va_end(again);
    const size_t size = length < 0 ? 0 : (size_t)length;
    reserve(job, text, size);
    (void)vsnprintf(text->bytes + text->size, size + 1, format, arguments);
    text->size += size;
}

void text_print(Job *job, Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_list(job, text, format, arguments);
    va_end(arguments);
}

char *job_format(Job *job, const char *format, ...) {
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    print_list(job, &text, format, arguments);
    va_end(arguments);
    return text.bytes;
}

/* 0 for a control, or for bytes that are no character. */
static size_t character_size(const unsigned char *at) {
    static const uint32_t least[] = {0, 0x20, 0xA0, 0x800, 0x10000};
    const size_t size = *at < 0x7F   ? 1
                        : *at < 0xC0 ? 0
                        : *at < 0xE0 ? 2
                        : *at < 0xF0 ? 3
                        : *at < 0xF8 ? 4
                                     : 0;
    uint32_t code = size > 1 ? *at & 0x7FU >> size : *at;
    for (size_t i = 1; i < size; i++) {
        if (at[i] >> 6 != 2)
            return 0;
        code = code << 6 | (at[i] & 0x3FU);
    }
    return code < least[size] || code > 0x10FFFF || code >> 11 == 0x1B ? 0 : size;
}

char *job_plain(Job *job, const char *text, size_t most) {
    char *plain = job_take(job, strnlen(text, most) + 1, 1);
    for (size_t at = 0; text[at];) {
        const size_t size = character_size((const unsigned char *)text + at), step = MAX(size, 1);
        if (at + step > most)
            break;
        memcpy(plain + at, size ? text + at : "?", step);
        at += step;
    }
    return plain;
}

void job_hold(Job *job, void (*release)(void *), void *object) {
    Hold *hold = malloc(sizeof *hold);
    if (!hold) {
        release(object);
        job_fail(job, RINGFX_OUT_OF_MEMORY, "out of memory");
    }
    *hold = (Hold){job->holds, release, object};
    job->holds = hold;
}

void job_let_go(Job *job) {
    Hold *hold = job->holds;
    job->holds = hold->next;
    hold->release(hold->object);
    free(hold);
}

void job_end(Job *job) {
    while (job->holds)
        job_let_go(job);
    while (job->blocks) {
        Block *next = job->blocks->next;
        free(job->blocks);
        job->blocks = next;
    }
}
