/* An allocator that counts and can fail, and a log that remembers. Both start zeroed. */
#ifndef RINGFX_TESTS_CALLBACKS_H
#define RINGFX_TESTS_CALLBACKS_H

#include <ringfx/base.h>

typedef struct TestAllocator {
    uint64_t calls;      /* allocations asked for */
    int64_t live;        /* blocks not yet freed */
    uint64_t live_bytes; /* in those */
    uint32_t fail_in;    /* counts down: 1 fails the next allocation, and 0 none */
} TestAllocator;

ringfx_allocator test_allocator(TestAllocator *state);

enum {
    TEST_LOG_SIZE = 2048
};

typedef struct TestLog {
    uint32_t count;
    char last[TEST_LOG_SIZE];
} TestLog;

ringfx_log test_log(TestLog *state);

/* The last sentence that any TestLog got on this thread. */
const char *test_log_latest(void);

#endif
