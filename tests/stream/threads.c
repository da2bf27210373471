/* The thread rules, with no real driver whose own threads would hide or add races. */
#include "scripted.h"

#include <pthread.h>
#include <string.h>

enum {
    WORKERS = 3,
    ROUNDS = 60
};

static unsigned char fill_of(const ringfx_slice *slice) {
    return (unsigned char)(slice->offset % 255 + 1);
}

static void *fill(void *argument) {
    const ringfx_slice *slice = argument;
    memset(slice->data, fill_of(slice), slice->size);
    return NULL;
}

/* While workers fill their slices, the owner retires, reserves, writes and submits others. The
 * debug mode reads the mapping, and must keep off bytes that a worker has. */
static void share_slices_with_workers(void) {
    CREATE_STREAM(.capacity = 1 << 14, .debug = true);
    for (size_t round = 0; round < ROUNDS; round++) {
        ringfx_slice slices[WORKERS];
        pthread_t workers[WORKERS];
        for (size_t i = 0; i < WORKERS; i++) {
            slices[i] = reserve(1001 + round);
            ck_assert_int_eq(pthread_create(&workers[i], NULL, fill, &slices[i]), 0);
        }
        finish_gpu();
        end_frame();
        ringfx_slice own = reserve(333);
        fill(&own);
        submit(own);
        for (size_t i = 0; i < WORKERS; i++) {
            pthread_join(workers[i], NULL);
            const unsigned char *bytes = scripted.driver.mapping + slices[i].offset;
            ck_assert(bytes[0] == fill_of(&slices[i]) &&
                      memcmp(bytes, bytes + 1, slices[i].size - 1) == 0);
        }
        ASSERT_OK(ringfx_stream_submit(scripted.stream, slices, WORKERS));
    }
    ck_assert(stats().ring.wrap_waste > 0 && stats().debug_faults == 0);
}

SCRIPTED_TEST(workers_fill_slices_while_the_owner_goes_on) {
    share_slices_with_workers();
}

static void *own_a_context(void *unused) {
    scripted_setup();
    share_slices_with_workers();
    scripted_teardown();
    return unused;
}

TEST(streams_of_separate_contexts_run_in_parallel) {
    pthread_t other;
    ck_assert_int_eq(pthread_create(&other, NULL, own_a_context, NULL), 0);
    own_a_context(NULL);
    pthread_join(other, NULL);
}
