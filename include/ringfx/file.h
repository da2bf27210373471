/* Reads effects from JSON files, which docs/effects.md describes. Link ringfx::file.
 *
 * Paths are UTF-8, on Windows too. The thread rule is the world's. A failure's message names the
 * file, the place in it, the value and what is allowed. */
#ifndef RINGFX_FILE_H
#define RINGFX_FILE_H

#include <ringfx/effect.h>

RINGFX_BEGIN

#define RINGFX_FILE_VERSION 1                /* the newest that is understood */
#define RINGFX_MAX_FILE_SIZE 4194304         /* bytes of JSON */
#define RINGFX_MAX_FILE_DEPTH 16             /* of arrays and objects inside each other */
#define RINGFX_MAX_IMAGE_FILE_SIZE 134217728 /* bytes */
#define RINGFX_MAX_MESH_FILE_SIZE 16777216   /* bytes */

typedef struct ringfx_bytes {
    const void *data;
    size_t size;
} ringfx_bytes;

/* Where the effect file, its images, meshes and GLSL come from. Without read, the disk. A path is
 * the effect's own, or its folder followed by what the file says, with forward slashes. */
typedef struct ringfx_file_system {
    /* RINGFX_OK with the whole file, or what the load is to fail with, such as RINGFX_IO_ERROR. */
    ringfx_result (*read)(void *user, const char *path, ringfx_bytes *bytes);
    /* Follows each read that succeeded, before the next read. May be NULL. */
    void (*release)(void *user, ringfx_bytes bytes);
    /* Hears of each path before it is read, from the disk too, even if it is missing: these are the
     * files to watch for a reload. May be NULL. */
    void (*watch)(void *user, const char *path);
    void *user;
} ringfx_file_system;

/* Answers {"host": "name"} in a file, with a zero id for an unknown name. The ids stay the host's.
 * The callbacks may create what they return. Each may be NULL. */
typedef struct ringfx_resolver {
    ringfx_texture (*texture)(void *user, const char *name);
    ringfx_mesh (*mesh)(void *user, const char *name);
    ringfx_field (*field)(void *user, const char *name);
    void *user;
} ringfx_resolver;

typedef struct ringfx_load_desc {
    /* With text it is not read, and may be NULL, but still starts messages and relative paths. */
    const char *path;
    const char *text; /* the JSON, when it is already in memory */
    size_t text_size; /* 0: up to its NUL */
    ringfx_file_system file_system;
    ringfx_resolver resolver;
    /* For tools: the log hears of every fault, up to 100, and of ringfx_effect_review's warnings.
     * The result and the last error are still those of the first fault. */
    bool review;
} ringfx_load_desc;

/* RINGFX_IO_ERROR for a file that cannot be read, RINGFX_TOO_LARGE past a limit, RINGFX_INVALID for
 * any other fault in it; otherwise as ringfx_effect_create. */
RINGFX_API ringfx_result ringfx_effect_load(ringfx_world *world, const char *path,
                                            ringfx_effect *effect);

/* The same, from memory or the host's file system, and with the host's resources. */
RINGFX_API ringfx_result ringfx_effect_load_with(ringfx_world *world, const ringfx_load_desc *desc,
                                                 ringfx_effect *effect);

/* Replaces the effect as ringfx_effect_set does. If it fails, the old effect plays on. */
RINGFX_API ringfx_result ringfx_effect_reload(ringfx_world *world, ringfx_effect effect,
                                              const ringfx_load_desc *desc);

RINGFX_END

#endif
