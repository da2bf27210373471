/* A JSON text together with cJSON's tree of it, in which each value knows its bytes. */
#ifndef RINGFX_FILE_TREE_H
#define RINGFX_FILE_TREE_H

#include "io/loader.h"

#include <cJSON.h>

typedef struct Tree {
    const char *text;
    cJSON *root; /* for cJSON's functions that only read; the first item's prev is NULL */
} Tree;

typedef struct Span {
    const char *item; /* the key of a member; otherwise start */
    const char *start, *end;
} Span;

/* The text must last as long as the loader's memory, in which the tree lies. */
ringfx_result ringfx_tree_parse(Loader *loader, const char *text, Tree *tree);

Span ringfx_span_of(const cJSON *value);

/* The end of the comment that starts there, before the line break of a // one; or else at. */
const char *ringfx_skip_comment(const char *at);

/* Past white space and comments. */
const char *ringfx_skip_blank(const char *at);

#endif
