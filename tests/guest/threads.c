/* Contexts share nothing, and a context may pass from thread to thread. */
#include "outcome.h"

#include <pthread.h>

enum {
    THREADS = 2
};

static pthread_barrier_t all_ready;

/* The second world's frames come between the first one's. */
static void *play_two_worlds(void *outcome) {
    gpu_setup();
    pthread_barrier_wait(&all_ready);
    Scene first, second;
    scene_begin(&second);
    scene_load_plain(&second);
    scene_begin(&first);
    scene_play(&first);
    canvas_bind(&second.props.canvas);
    scene_frames(&second, 2);
    *(Outcome *)outcome = outcome_of(&first);
    scene_end(&first);
    scene_end(&second);
    gpu_teardown();
    return NULL;
}

GPU_TEST(contexts_on_several_threads_come_out_as_each_would_alone) {
    pthread_t threads[THREADS];
    Outcome outcomes[THREADS];
    pthread_barrier_init(&all_ready, NULL, THREADS + 1);
    for (int i = 0; i < THREADS; i++)
        ck_assert_int_eq(pthread_create(&threads[i], NULL, play_two_worlds, &outcomes[i]), 0);
    const Outcome alone = easy_outcome(scene_play);
    pthread_barrier_wait(&all_ready);
    for (int i = 0; i < THREADS; i++)
        pthread_join(threads[i], NULL);
    assert_same_outcome(outcomes[0], alone);
    assert_same_outcome(outcomes[1], easy_outcome(scene_play));
    pthread_barrier_destroy(&all_ready);
}

typedef struct Turn {
    Scene *scene;
    Headless *headless;
} Turn;

static void *take_a_turn(void *data) {
    const Turn *turn = data;
    headless_make_current(turn->headless);
    scene_frames(turn->scene, 1);
    headless_make_current(NULL);
    return NULL;
}

static void play_three_frames(Scene *scene) {
    scene_load_plain(scene);
    scene_frames(scene, 3);
}

GPU_TEST(a_world_may_be_used_by_one_thread_after_another) {
    const Outcome easy = easy_outcome(play_three_frames);
    Scene scene;
    scene_begin(&scene);
    scene_load_plain(&scene);
    headless_make_current(NULL);
    for (int i = 0; i < 3; i++) {
        pthread_t thread;
        Turn turn = {&scene, gpu.headless};
        ck_assert_int_eq(pthread_create(&thread, NULL, take_a_turn, &turn), 0);
        pthread_join(thread, NULL);
    }
    headless_make_current(gpu.headless);
    assert_same_outcome(outcome_of(&scene), easy);
    scene_end(&scene);
}
