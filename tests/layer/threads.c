#include "support/gpu.h"

#include <pthread.h>

static void *leak_a_sampler_and_own_up(void *found) {
    gpu_setup();
    GladGLContext gl = {0};
    GLuint sampler = 0;
    if (headless_load_table(&gl, layer_load)) {
        gl.CreateSamplers(1, &sampler);
        layer_check_leaks();
        *(bool *)found = strstr(layer_take_problems(), "sampler") != NULL;
        gl.DeleteSamplers(1, &sampler);
    }
    gpu_teardown();
    return NULL;
}

GPU_TEST(each_thread_has_a_layer_of_its_own) {
    pthread_t threads[2];
    bool found[2] = {false, false};
    for (int i = 0; i < 2; i++)
        ck_assert_int_eq(pthread_create(&threads[i], NULL, leak_a_sampler_and_own_up, &found[i]),
                         0);
    for (int i = 0; i < 2; i++)
        pthread_join(threads[i], NULL);
    ck_assert(found[0] && found[1]);
    ck_assert_uint_eq(layer_calls("glCreateSamplers"), 0);
}
