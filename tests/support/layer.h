/* The checking layer stands between ringfx and the driver, because software drivers forgive what
 * real ones do not. It records a problem for:
 * - a use of what a shader wrote, without the barrier bit that names that use;
 * - a read of an attachment of the bound framebuffer, without a glTextureBarrier since it was drawn
 *   into. A program counts as reading every sampler that it has;
 * - a stall, an allocation or a compile in a steady frame;
 * - a GL debug error, and a leaked object or sync;
 * - a use beyond the limits that OpenGL guarantees, which are also the limits that it reports;
 * - GL_ALL_BARRIER_BITS, and touching the host's error flag or debug callback.
 *
 * If RINGFX_TEST_SHADER_DIR names a folder, each distinct shader that links is written there.
 *
 * A test's plain GL calls are the host's, and go straight to the driver. To have them checked too,
 * fill a table with headless_load_table(&table, layer_load). */
#ifndef RINGFX_TESTS_LAYER_H
#define RINGFX_TESTS_LAYER_H

#include <ringfx/context.h>

/* Starts a layer for this thread's current context. A thread that starts none uses the first of the
 * process, as suits a shared context. */
void layer_begin(void);
void layer_end(void);

ringfx_proc layer_load(const char *name);

/* The problems since the last call, one a line, or "". Valid until the next call. */
const char *layer_take_problems(void);

/* Records a problem for each object and sync that was made through the layer and still exists. */
void layer_check_leaks(void);

/* Between these, stalls, compiles and allocations (GL objects, or by a TestAllocator) are problems.
 */
void layer_steady_begin(void);
void layer_steady_end(void);

/* The layer cannot see the host draw. It takes every texture of the host's to have been drawn into
 * when it starts, and again at each call of this. */
void layer_note_host_drawing(void);

/* For allocators. It does nothing where there is no layer. */
void layer_note_allocation(void);

typedef struct LayerCounts {
    uint64_t calls; /* of any function */
    uint64_t dispatches, draws, barriers;
    uint64_t groups; /* dispatched; the indirect ones only on llvmpipe, where they can be read */
    uint64_t state_queries; /* glGet* and glIs*, but for the results of query objects */
    /* Runs of calls that return a value. Each makes a driver with a thread wait for that thread. */
    uint64_t catch_ups;
    uint64_t compiles, links;
    uint64_t fences, live_fences; /* made; made and not deleted */
    uint64_t stalls;              /* calls that may wait for the GPU */
} LayerCounts;

/* Totals since layer_begin. */
LayerCounts layer_counts(void);

/* The calls of one function, such as "glFlush", since layer_begin. */
uint64_t layer_calls(const char *name);

/* A field named _in counts down with each such call: 1 fails the next, and 0 none. So a field that
 * is not back at 0 was never reached. */
typedef struct LayerFaults {
    uint32_t buffer_storage_in, mapping_in, texture_storage_in, compile_in, link_in, fence_in;
    /* From that call on, calls do nothing, waits fail, and a write to a mapping is a problem once
     * the caller has been told (by a wait, a fence or the reset status). */
    uint32_t lose_context_in;
    /* Fences made meanwhile do not signal until they are released, or this is cleared. */
    bool hold_fences;
    /* One of layer_barrier_sites, whose barriers do not count. */
    const void *dropped_barrier;

    /* These are read when a ringfx context is made. */
    const char *hidden_function; /* the loader lacks it */
    const char *version;         /* for GL_VERSION, such as "3.3 Old" */
    const char *renderer;        /* for GL_RENDERER */
    bool no_vertex_blocks;       /* the vertex stage has 0 storage blocks, and not 7 */
    bool reports_resets;         /* the context has GL_LOSE_CONTEXT_ON_RESET */
} LayerFaults;

/* To be set at any time. */
LayerFaults *layer_faults(void);

/* Lets the oldest held fences signal, and waits until they have. */
void layer_release_fences(uint32_t count);

/* Ends a loss of the context, once all that was made on it is destroyed. */
void layer_restore_context(void);

/* The places that have called glMemoryBarrier, as return addresses. Returns how many. */
size_t layer_barrier_sites(const void *const **sites);

#endif
