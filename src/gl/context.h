#ifndef RINGFX_GL_CONTEXT_H
#define RINGFX_GL_CONTEXT_H

#include "core/host.h"
#include "gl/glad.h"

#include <ringfx/context.h>

enum {
    DRIVER_TEXT_SIZE = 256
};

/* The drivers that ringfx treats apart. */
typedef enum Driver {
    DRIVER_OTHER,
    DRIVER_LLVMPIPE,
    DRIVER_ZINK
} Driver;

struct ringfx_context {
    GladGLContext gl;
    Host host;
    ringfx_context_info info;
    Driver driver;
    ringfx_program_cache program_cache;
    /* Kept by program.c, newest first, which also gives the way to destroy them. */
    struct Program *programs;
    void (*destroy_programs)(ringfx_context *context);
    uint32_t program_storage_blocks; /* in all stages together */
    bool parallel_compiles;          /* a link can be asked whether it is done */
    bool state_queries, debug_groups;
    bool compatibility;  /* the GL context has the compatibility profile */
    bool reports_resets; /* glGetGraphicsResetStatus can say something */
    bool lost;           /* once set, no mapping is touched again */
    uint32_t references; /* the host's, and one for each stream and world */
    uint64_t gpu_bytes;
    char vendor[DRIVER_TEXT_SIZE], renderer[DRIVER_TEXT_SIZE], version[DRIVER_TEXT_SIZE];
};

/* Fills the function table and checks the version. */
ringfx_result ringfx_load_gl(ringfx_context *context, ringfx_proc (*load)(const char *name));

/* Undone by ringfx_context_destroy. */
void ringfx_context_retain(ringfx_context *context);

/* Marks the context lost, tells the log why, and returns RINGFX_DEVICE_LOST. */
ringfx_result ringfx_context_lose(ringfx_context *context, const char *sign);

/* RINGFX_DEVICE_LOST once the context is known to be lost. It asks the driver when the driver
 * reports resets and state queries are allowed. */
ringfx_result ringfx_context_check(ringfx_context *context);

/* The same, but it asks even with no_state_queries. It is for when GL has just failed, since a lost
 * context fails at everything and would be taken for a lack of memory or a wrong argument. */
ringfx_result ringfx_context_ask(ringfx_context *context);

#endif
