/* Finds which storage blocks a shader uses, and which it may write. GL cannot be asked the second,
 * and Mesa answers the first with no for most blocks that end in an array. So this reads the
 * source, following its conditionals, macros and calls. */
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

typedef struct Block {
    Span name;
    bool readonly;
    bool used; /* main, or a function that it leads to, names its data */
} Block;

typedef struct BlockList {
    Block blocks[MAX_LISTED_BLOCKS];
    size_t count;
} BlockList;

/* The source is one that compiled, and must outlive the list. */
void list_storage_blocks(const char *source, BlockList *list);

/* One that is not declared is read-only and not used. */
Block find_block(const BlockList *list, const char *name);

#endif
