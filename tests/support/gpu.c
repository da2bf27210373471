#include "support/gpu.h"

#include "support/registers.h"

#include <stdlib.h>
#include <string.h>

_Thread_local Gpu gpu;

static void assert_driver(void) {
    const char *wanted = getenv("RINGFX_TEST_DRIVER");
    if (!wanted || strcmp(wanted, "native") == 0)
        return;
    const char *renderer = (const char *)glGetString(GL_RENDERER);
    ck_assert_msg(strncmp(renderer, wanted, strlen(wanted)) == 0, "asked for %s, and got %s",
                  wanted, renderer);
}

static void set_up(bool compatibility) {
    gpu = (Gpu){0};
    gpu.headless = headless_create(&(HeadlessDesc){.debug = true, .compatibility = compatibility});
    ck_assert_msg(gpu.headless, "there is no OpenGL context");
    assert_driver();
    (void)registers_watch();
    layer_begin();
    gpu.desc = (ringfx_context_desc){
        .load = layer_load, .allocator = test_allocator(&gpu.allocator), .log = test_log(&gpu.log)};
    gpu_recreate_context();
}

void gpu_setup(void) {
    set_up(false);
}

void gpu_setup_compatibility(void) {
    set_up(true);
}

void gpu_recreate_context(void) {
    ringfx_context_destroy(gpu.context);
    gpu.context = NULL;
    ASSERT_OK(ringfx_context_create(&gpu.desc, &gpu.context));
}

void gpu_teardown(void) {
    ringfx_context_destroy(gpu.context);
    layer_check_leaks();
    const char *problems = layer_take_problems();
    ck_assert_msg(!problems[0], "the checking layer found:\n%s", problems);
    ck_assert_msg(gpu.allocator.live == 0, "%lld allocations were not freed",
                  (long long)gpu.allocator.live);
    layer_end();
    headless_destroy(gpu.headless);
}
