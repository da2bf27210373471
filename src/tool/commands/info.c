#include "commands.h"
#include "self_test.h"
#include "stage/device.h"

#include <inttypes.h>
#include <stdio.h>

static void print_driver(const ringfx_context_info *info) {
    printf("ringfx:                 %s\n", ringfx_version());
    printf("vendor:                 %s\n", info->vendor);
    printf("renderer:               %s\n", info->renderer);
    printf("OpenGL:                 %s\n", info->version);
    printf("renders on:             %s\n", info->software ? "the CPU" : "a GPU");
    printf("largest capacity:       %" PRIu32 " particles\n", info->max_capacity);
    printf("largest storage block:  %" PRIu64 " bytes\n", info->max_storage_block);
    printf("vertex storage blocks:  %" PRIu32 "\n", info->vertex_storage_blocks);
    printf("binding alignment:      %" PRIu32 " bytes\n", info->binding_alignment);
    printf("most emitters:          %d\n", RINGFX_MAX_EMITTERS);
    printf("most layers:            %d\n", RINGFX_MAX_LAYERS);
}

static bool report(const char *name, bool (*test)(ringfx_context *), ringfx_context *context) {
    /* What is known so far is out before a broken driver can take the process down. */
    fflush(stdout);
    const bool passed = test(context);
    printf("self-test, %-12s %s\n", name, passed ? "passed" : "FAILED");
    return passed;
}

static bool inspect(ringfx_context *context, const Options *options) {
    (void)options;
    ringfx_context_info info;
    if (ringfx_context_get_info(context, &info) != RINGFX_OK)
        return false;
    print_driver(&info);
    bool passed = report("stream:", self_test_stream, context);
    passed &= report("simulation:", self_test_simulation, context);
    passed &= report("drawing:", self_test_drawing, context);
    return passed;
}

bool run_info(const Options *options) {
    return device_run_headless(inspect, options);
}
