/* A file that appears whole or not at all: it is written beside its place, then moved there. */
#ifndef RINGFX_SYSTEM_OUTPUT_H
#define RINGFX_SYSTEM_OUTPUT_H

#include <stdbool.h>
#include <stdio.h>

typedef struct Output {
    FILE *file;
    const char *name;
    char *destination, *temporary; /* NULL for a device or a pipe, which is written directly */
} Output;

/* Finds out, before a long run, whether the path can be written, and that it is not the input. */
bool output_check(const char *path, const char *input);

/* The path must outlive the output. */
bool output_open(Output *output, const char *path);

/* Puts the file in its place, unless any write to it failed. */
bool output_commit(Output *output);

/* Leaves what was at the path as it was. */
void output_discard(Output *output);

#endif
