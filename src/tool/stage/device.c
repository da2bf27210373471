#include "device.h"

#include "system/message.h"

#include <headless.h>

bool device_run(ringfx_proc (*load)(const char *name), DeviceWork work, const Options *options) {
    ringfx_context *context = NULL;
    const ringfx_context_desc desc = {.load = load, .log = {.write = complain_for_library}};
    const bool done = ringfx_context_create(&desc, &context) == RINGFX_OK && work(context, options);
    ringfx_context_destroy(context);
    return done;
}

bool device_run_headless(DeviceWork work, const Options *options) {
    Headless *headless = headless_create(NULL);
    const bool done = headless && device_run(headless_load, work, options);
    headless_destroy(headless);
    return done;
}
