/* The fixture of GPU tests: a headless context, the checking layer, and a ringfx context on both.
 * A test fails if there is no GL context, if the driver is not the one that ctest asked for, and if
 * at its end the layer has a problem or memory is still allocated. */
#ifndef RINGFX_TESTS_GPU_H
#define RINGFX_TESTS_GPU_H

#include "headless.h"
#include "support/callbacks.h"
#include "support/layer.h"
#include "support/test.h"

#include <ringfx/context.h>

typedef struct Gpu {
    Headless *headless;
    ringfx_context_desc desc; /* the layer's loader, with the allocator and log below */
    ringfx_context *context;  /* a test that destroys it sets it to NULL */
    TestAllocator allocator;
    TestLog log;
} Gpu;

/* Each thread has its own, so a second thread may call gpu_setup and gpu_teardown too. */
extern _Thread_local Gpu gpu;

void gpu_setup(void);
void gpu_setup_compatibility(void);
void gpu_teardown(void);

/* Replaces the context with one made from gpu.desc as it is now, and under the faults now set. */
void gpu_recreate_context(void);

#define GPU_TEST(name) FIXTURE_TEST(name, 1, gpu_setup, gpu_teardown)
#define GPU_LOOP_TEST(name, count) FIXTURE_TEST(name, count, gpu_setup, gpu_teardown)

#endif
