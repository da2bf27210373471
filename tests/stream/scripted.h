/* A driver with no GL behind it, whose GPU finishes a fence when the test says so, and a fixture
 * on it. As the specification allows, a fence that was never flushed never signals. Each thread has
 * its own. At a test's end, no memory, buffer or sync may be left. */
#ifndef RINGFX_TESTS_STREAM_SCRIPTED_H
#define RINGFX_TESTS_STREAM_SCRIPTED_H

#include "headless.h"
#include "support/callbacks.h"
#include "support/test.h"

#include <ringfx/uniforms.h>

enum {
    SCRIPTED_ALIGNMENT = 64,
    SCRIPTED_OBJECTS = 1 << 15
};

typedef struct ScriptedSync {
    bool live, foreign, signalled; /* `signalled` is for a foreign one */
    uint32_t order;                /* among this context's, from 1 */
} ScriptedSync;

typedef struct Driver {
    /* The script. */
    uint32_t finished;     /* the GPU has passed this many fences */
    bool waits_finish;     /* a wait with a timeout lasts until its fence signals */
    uint64_t wait_time_ns; /* how long such a wait sleeps */
    bool no_fences, no_storage, no_mapping, was_reset;
    bool waits_fail;
    GLenum wait_failure;

    /* What it was asked. */
    uint32_t fences, flushed, live_syncs, live_buffers, polls, waits, flushes;
    uint64_t last_timeout;
    GLbitfield storage_flags, mapping_flags;
    ringfx_span last_flush;
    unsigned char *mapping; /* the newest buffer's */
} Driver;

typedef struct Scripted {
    Driver driver;
    TestAllocator allocator;
    TestLog log;
    ringfx_context *context;
    ringfx_stream *stream;
} Scripted;

extern _Thread_local Scripted scripted;

void scripted_setup(void);
void scripted_teardown(void);

#define SCRIPTED_LOOP_TEST(name, count) FIXTURE_TEST(name, count, scripted_setup, scripted_teardown)
#define SCRIPTED_TEST(name) SCRIPTED_LOOP_TEST(name, 1)

/* A fence of another context. */
ScriptedSync *scripted_foreign_sync(void);

/* Lets every fence made so far finish. */
void finish_gpu(void);

#define CREATE_STREAM(...)                                                                         \
    ASSERT_OK(ringfx_stream_create(scripted.context, &(ringfx_stream_desc){__VA_ARGS__},           \
                                   &scripted.stream))

/* These work on scripted.stream, with no alignment. */
ringfx_result try_reserve(size_t size, uint64_t timeout_ns);
ringfx_slice reserve(size_t size);
void submit(ringfx_slice slice);
void end_frame(void);
ringfx_stream_stats stats(void);

#endif
