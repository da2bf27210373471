#include "stand_in.h"
#include "support/test.h"

#include <pthread.h>
#include <ringfx/document.h>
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

typedef struct Author {
    pthread_t thread;
    const ringfx_document *shared;
    float drag;
    int right_rounds;
} Author;

static bool copy_and_edit(const Author *author) {
    ringfx_value layer, drag = {.type = RINGFX_PROPERTY_FLOAT, .number = author->drag};
    ringfx_document *own = NULL;
    ringfx_texture_desc image;
    const ringfx_document_desc desc = {.path = SOURCE_DIR "/effects/new.json"};
    const bool right =
        ringfx_document_get(author->shared, "layers[1]", &layer) == RINGFX_OK &&
        ringfx_document_create(&desc, &own) == RINGFX_OK &&
        ringfx_document_insert(own, "layers", layer.json.data, layer.json.size) == RINGFX_OK &&
        ringfx_document_set_json(own, "layers[1].texture", "\"textures/bird.png\"", 0) ==
            RINGFX_OK &&
        ringfx_document_set(own, "layers[1].drag", &drag) == RINGFX_OK &&
        ringfx_document_get_image(own, "layers[1].texture", &image) == RINGFX_OK &&
        ringfx_document_effect(own)->layers[1].drag == author->drag && image.width > 0;
    ringfx_document_destroy(own);
    return right;
}

static void *edit_in_turn(void *argument) {
    Author *author = argument;
    for (int i = 0; i < ROUNDS; i++)
        author->right_rounds += copy_and_edit(author);
    return NULL;
}

TEST(threads_read_one_document_and_edit_their_own) {
    ringfx_document *shared;
    const ringfx_document_desc desc = {.path = SOURCE_DIR "/tests/file/samples/rocket.json"};
    ASSERT_OK(ringfx_document_open(&desc, &shared));
    Author authors[THREADS];
    for (int i = 0; i < THREADS; i++) {
        authors[i] = (Author){.shared = shared, .drag = (float)i + 0.5F};
        ck_assert_int_eq(pthread_create(&authors[i].thread, NULL, edit_in_turn, &authors[i]), 0);
    }
    for (int i = 0; i < THREADS; i++) {
        pthread_join(authors[i].thread, NULL);
        ck_assert_int_eq(authors[i].right_rounds, ROUNDS);
    }
    ringfx_document_destroy(shared);
}
