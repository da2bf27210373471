/* What the programs here share. */
#ifndef HOST_H
#define HOST_H

#include "expect.h"

#include <headless.h>
#include <ringfx/document.h>
#include <ringfx/ringfx.h>

#include <math.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

typedef struct Host {
    Headless *gl;
    ringfx_context *context;
} Host;

typedef struct Path {
    char text[4096];
} Path;

static inline Host start_host(void) {
    Host host = {.gl = headless_create(NULL)};
    EXPECT(host.gl != NULL);
    const ringfx_context_desc desc = {.load = headless_load, .log = {.write = print_message}};
    EXPECT_OK(ringfx_context_create(&desc, &host.context));
    return host;
}

static inline void end_host(Host host) {
    ringfx_context_destroy(host.context);
    EXPECT(glGetError() == GL_NO_ERROR);
    headless_destroy(host.gl);
}

static inline Path join(const char *folder, const char *name) {
    Path path;
    EXPECT(snprintf(path.text, sizeof path.text, "%s/%s", folder, name) < (int)sizeof path.text);
    return path;
}

static inline bool close_to(float value, float expected) {
    return fabsf(value - expected) < 0.01F;
}

static inline bool is_at(const float place[3], float x, float y, float z) {
    return close_to(place[0], x) && close_to(place[1], y) && close_to(place[2], z);
}

static inline void play(ringfx_world *world, int sixteenths) {
    for (int i = 0; i < sixteenths; i++)
        EXPECT_OK(ringfx_world_update(world, 1.0F / 16));
}

static inline void count_message(void *count, const char *message) {
    (void)message;
    ++*(int *)count;
}

#endif
