/* Unity's text files. libyaml rejects their tags, so they are split at the "--- !u!" lines, and it
 * is given one body at a time. */
#ifndef RINGFX_IMPORT_UNITY_DOCUMENTS_H
#define RINGFX_IMPORT_UNITY_DOCUMENTS_H

#include "base/project.h"

typedef struct Chunk {
    int class_id;
    const char *id;
    bool stripped; /* it stands for an object of a nested prefab */
    const char *start, *end;
} Chunk;

/* Finds the one after this, or with a zeroed chunk the first. */
bool next_chunk(Job *job, const File *file, Chunk *chunk);

/* Each value's file is `owner`. */
Value *parse_yaml(Job *job, const File *file, const char *start, const char *end, void *owner);

#endif
