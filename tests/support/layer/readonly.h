/* Finds which storage blocks a shader may write. GL cannot be asked, so this reads the source,
 * following its conditionals and macros. */
#ifndef RINGFX_TESTS_LAYER_READONLY_H
#define RINGFX_TESTS_LAYER_READONLY_H

#include <stdbool.h>
#include <stddef.h>

enum {
    MAX_LISTED_BLOCKS = 64
};

/* A part of the source. */
typedef struct Span {
    const char *begin, *end;
} Span;

typedef struct BlockList {
    struct {
        Span name;
        bool readonly;
    } blocks[MAX_LISTED_BLOCKS];
    size_t count;
} BlockList;

/* The source is one that compiled, and must outlive the list. */
void list_storage_blocks(const char *source, BlockList *list);

/* Whether the block is declared, and without `readonly`. */
bool is_writable(const BlockList *list, const char *name);

#endif
