#include "stand_in.h"
#include "support/test.h"

#include <pthread.h>
#include <stdio.h>
#include <string.h>

enum {
    THREADS = 4,
    ROUNDS = 200
};

typedef struct Worker {
    pthread_t thread;
    int column; /* of the fault in its bad file */
    int right_rounds;
} Worker;

static void *load_in_turn(void *argument) {
    Worker *worker = argument;
    char bad[32], expected[32];
    snprintf(bad, sizeof bad, "%*s", worker->column, "?");
    snprintf(expected, sizeof expected, "column %d:", worker->column);
    ringfx_world world;
    stand_in_open(&world, (ringfx_allocator){0}, (ringfx_log){0});
    for (int i = 0; i < ROUNDS; i++) {
        ringfx_effect effect;
        const ringfx_result good =
            ringfx_effect_load(&world, SOURCE_DIR "/tests/file/samples/rocket.json", &effect);
        const ringfx_result refused =
            ringfx_effect_reload(&world, effect, &(ringfx_load_desc){.text = bad});
        worker->right_rounds += good == RINGFX_OK && refused == RINGFX_INVALID &&
                                strstr(ringfx_context_last_error(&world.context), expected);
    }
    stand_in_close(&world);
    return NULL;
}

TEST(worlds_that_load_at_once_each_hear_of_their_own_fault) {
    Worker workers[THREADS];
    for (int i = 0; i < THREADS; i++) {
        workers[i] = (Worker){.column = i + 1};
        ck_assert_int_eq(pthread_create(&workers[i].thread, NULL, load_in_turn, &workers[i]), 0);
    }
    for (int i = 0; i < THREADS; i++) {
        pthread_join(workers[i].thread, NULL);
        ck_assert_int_eq(workers[i].right_rounds, ROUNDS);
    }
}
