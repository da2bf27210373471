/* A context is ringfx's view of one OpenGL context: its functions, limits and options.
 *
 * Threads: a context, and every stream and world made from it, is used by one thread at a time, on
 * which its GL context is current. Separate contexts share nothing and may run in parallel. */
#ifndef RINGFX_CONTEXT_H
#define RINGFX_CONTEXT_H

#include <ringfx/base.h>

RINGFX_BEGIN

typedef struct ringfx_context ringfx_context;

typedef void (*ringfx_proc)(void);

/* Keeps linked programs between runs. Keys cover the source and the driver. An entry that the
 * driver rejects is compiled and stored again. */
typedef struct ringfx_program_cache {
    /* Returns the bytes stored under the key, valid until the next callback, or NULL. */
    const void *(*load)(void *user, uint64_t key, size_t *size);
    void (*store)(void *user, uint64_t key, const void *data, size_t size);
    void *user;
} ringfx_program_cache;

typedef struct ringfx_context_desc {
    ringfx_proc (*load)(const char *name); /* glfwGetProcAddress or the like; required */
    ringfx_allocator allocator;
    ringfx_log log;
    ringfx_program_cache program_cache;
    /* Frames neither read nor restore GL state. Views then need a viewport and a target. Fences are
     * still polled, which waits for a driver's own thread. */
    bool no_state_queries;
    /* Wraps each pass in a debug group. The groups also reach the host's GL debug callback. */
    bool debug_groups;
} ringfx_context_desc;

typedef struct ringfx_context_info {
    const char *vendor, *renderer, *version; /* valid until the context is destroyed */
    int32_t major, minor;
    bool software;                  /* the driver renders on the CPU */
    uint32_t max_capacity;          /* the most particles in one world */
    uint64_t max_storage_block;     /* bytes */
    uint32_t vertex_storage_blocks; /* a world needs 7 */
    uint32_t binding_alignment;     /* an offset that suits any buffer binding */
    ringfx_allocator allocator;     /* the one in use, with both callbacks set */
    ringfx_log log;                 /* writing to it sets no last error */
} ringfx_context_info;

/* Bytes held by a context and all that was made from it. The driver's own overhead is not seen. */
typedef struct ringfx_memory {
    uint64_t cpu_bytes, gpu_bytes;
} ringfx_memory;

/* The GL context must be current. RINGFX_UNSUPPORTED if there is none, if it is older than 4.5, or
 * if the loader lacks a function. */
RINGFX_API ringfx_result ringfx_context_create(const ringfx_context_desc *desc,
                                               ringfx_context **context);

/* A context outlives its streams and worlds: destroyed early, it goes with the last of them. */
RINGFX_API void ringfx_context_destroy(ringfx_context *context);

RINGFX_API ringfx_result ringfx_context_get_info(const ringfx_context *context,
                                                 ringfx_context_info *info);

RINGFX_API ringfx_result ringfx_context_get_memory(const ringfx_context *context,
                                                   ringfx_memory *memory);

/* The sentence of the latest failure, or "". Of several faults in a file, it is the first. Valid
 * until the next failure. */
RINGFX_API const char *ringfx_context_last_error(const ringfx_context *context);

/* For libraries built on ringfx: sends a sentence to the log and makes it the last error. */
RINGFX_API void ringfx_context_report(ringfx_context *context, const char *message);

/* Replaces the log. With NULL there is none, and failures still set the last error. */
RINGFX_API void ringfx_context_set_log(ringfx_context *context, const ringfx_log *log);

RINGFX_END

#endif
