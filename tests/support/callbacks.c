#include "support/callbacks.h"

#include "support/layer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static _Thread_local char latest[TEST_LOG_SIZE];

static void *allocate(void *user, size_t size) {
    TestAllocator *state = user;
    state->calls++;
    layer_note_allocation();
    if (state->fail_in && --state->fail_in == 0)
        return NULL;
    void *memory = malloc(size);
    state->live += memory != NULL;
    return memory;
}

static void release(void *user, void *memory) {
    TestAllocator *state = user;
    state->live -= memory != NULL;
    free(memory);
}

ringfx_allocator test_allocator(TestAllocator *state) {
    return (ringfx_allocator){allocate, release, state};
}

static void remember(void *user, const char *message) {
    TestLog *state = user;
    state->count++;
    (void)snprintf(state->last, sizeof state->last, "%s", message);
    memcpy(latest, state->last, sizeof latest);
}

ringfx_log test_log(TestLog *state) {
    return (ringfx_log){remember, state};
}

const char *test_log_latest(void) {
    return latest;
}
