#include "support/callbacks.h"

#include "support/layer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef union Header {
    size_t size;
    max_align_t alignment;
} Header;

static _Thread_local char latest[TEST_LOG_SIZE];

static void *allocate(void *user, size_t size) {
    TestAllocator *state = user;
    state->calls++;
    layer_note_allocation();
    if (state->fail_in && --state->fail_in == 0)
        return NULL;
    Header *header = malloc(sizeof *header + size);
    if (!header)
        return NULL;
    header->size = size;
    state->live++;
    state->live_bytes += size;
    return header + 1;
}

static void release(void *user, void *memory) {
    TestAllocator *state = user;
    if (!memory)
        return;
    Header *header = (Header *)memory - 1;
    state->live--;
    state->live_bytes -= header->size;
    free(header);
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
