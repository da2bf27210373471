/* A real GPU checks every word that it is sent. */
#include "support/dice.h"
#include "support/gpu.h"

#include <ringfx/uniforms.h>

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    CAPACITY = 8192,
    UNIFORM_WORDS = 16
};

#define MINUTE UINT64_C(60000000000)

typedef struct Tally {
    uint32_t checked, wrong;
} Tally;

/* Programs hold their uniforms, so each context has its own checker. */
typedef struct Checker {
    GLuint program, tally;
} Checker;

static Checker create_checker(void) {
    static char text[2048];
    FILE *file = fopen(SOURCE_DIR "/tests/stream/check_words.comp", "r");
    ck_assert_ptr_nonnull(file);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    Checker checker = {glCreateShaderProgramv(GL_COMPUTE_SHADER, 1, &(const char *){text}), 0};
    glCreateBuffers(1, &checker.tally);
    glNamedBufferStorage(checker.tally, sizeof(Tally), &(Tally){0}, 0);
    glUseProgram(checker.program);
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 1, checker.tally);
    return checker;
}

static Tally finish_checker(Checker checker) {
    Tally tally;
    glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
    glGetNamedBufferSubData(checker.tally, 0, sizeof tally, &tally);
    glUseProgram(0);
    glDeleteProgram(checker.program);
    glDeleteBuffers(1, &checker.tally);
    return tally;
}

/* Each upload counts on from the last, so no two words of a test are alike. */
static void write_words(void *data, size_t size, uint32_t first) {
    for (uint32_t i = 0; i < size / 4; i++)
        ((uint32_t *)data)[i] = first + i;
}

static void check_words(GLuint buffer, size_t offset, size_t size, uint32_t first) {
    glBindBufferRange(GL_SHADER_STORAGE_BUFFER, 0, buffer, (GLintptr)offset, (GLsizeiptr)size);
    glUniform2ui(0, first, (GLuint)size / 4);
    glDispatchCompute(1, 1, 1);
}

static ringfx_stream *create_stream(ringfx_stream_desc desc) {
    ringfx_stream *stream;
    ASSERT_OK(ringfx_stream_create(gpu.context, &desc, &stream));
    return stream;
}

static ringfx_slice upload(ringfx_stream *stream, uint64_t *dice, uint32_t first) {
    const ringfx_reserve_desc desc = {4 * (1 + roll(dice, CAPACITY / 6)), 0, MINUTE};
    ringfx_slice slice;
    ASSERT_OK(ringfx_stream_reserve(stream, &desc, &slice));
    write_words(slice.data, slice.size, first);
    ASSERT_OK(ringfx_stream_flush(stream, &slice));
    return slice;
}

static Tally soak(ringfx_stream_desc desc, uint32_t wanted_wraps, bool host_flushes) {
    desc.capacity = CAPACITY;
    ringfx_stream *stream = create_stream(desc);
    const Checker checker = create_checker();
    uint64_t dice = 1;
    uint32_t words = 0;
    for (size_t wraps = 0, last_offset = 0; wraps < wanted_wraps;) {
        const ringfx_slice slice = upload(stream, &dice, words);
        check_words(slice.buffer, slice.offset, slice.size, words);
        if (host_flushes)
            glFlush();
        ASSERT_OK(ringfx_stream_submit(stream, &slice, 1));
        words += (uint32_t)slice.size / 4;
        wraps += slice.offset <= last_offset;
        last_offset = slice.offset;
    }
    ringfx_stream_stats stats;
    ASSERT_OK(ringfx_stream_get_stats(stream, &stats));
    ck_assert_uint_eq(stats.debug_faults, 0);
    /* With its last slices still in flight. */
    ringfx_stream_destroy(stream);
    const Tally tally = finish_checker(checker);
    ck_assert_uint_eq(tally.checked, words);
    return tally;
}

GPU_TEST(every_word_survives_thousands_of_wraps) {
    ck_assert_uint_eq(soak((ringfx_stream_desc){0}, 2000, false).wrong, 0);
}

/* The fence then has no unflushed command before it, and Zink signals such a fence early. */
GPU_TEST(every_word_survives_a_flush_between_the_read_and_the_submit) {
    ck_assert_uint_eq(soak((ringfx_stream_desc){0}, 300, true).wrong, 0);
}

GPU_LOOP_TEST(every_word_survives_with_each_option, 3) {
    const ringfx_stream_desc desc = {
        .client_storage = _i == 0, .explicit_flush = _i == 1, .debug = _i == 2};
    ck_assert_uint_eq(soak(desc, 100, false).wrong, 0);
}

static GLenum claim_signalled(GLsync sync, GLbitfield flags, GLuint64 timeout) {
    (void)sync, (void)flags, (void)timeout;
    return GL_ALREADY_SIGNALED;
}

static ringfx_proc load_ignoring_fences(const char *name) {
    return strcmp(name, "glClientWaitSync") ? headless_load(name) : (ringfx_proc)claim_signalled;
}

/* llvmpipe runs a dispatch before it returns, so there no fence is needed. */
static bool driver_lags(void) {
    return strncmp((const char *)glGetString(GL_RENDERER), "llvmpipe", strlen("llvmpipe")) != 0;
}

/* The control: the same soak, on a driver that says that every fence has signalled. */
GPU_TEST(soak_sees_corruption_when_fences_are_ignored) {
    gpu.desc.load = load_ignoring_fences;
    gpu_recreate_context();
    ck_assert_int_eq(soak((ringfx_stream_desc){0}, 100, false).wrong > 0, driver_lags());
}

GPU_TEST(every_frame_reads_its_own_uniforms) {
    uint32_t words[UNIFORM_WORDS];
    ringfx_stream *stream = create_stream((ringfx_stream_desc){.uniform_size = sizeof words});
    const Checker checker = create_checker();
    for (uint32_t frame = 0; frame < 300; frame++) {
        ringfx_uniform_slot slot;
        ASSERT_OK(ringfx_uniforms_acquire(stream, frame, MINUTE, &slot));
        write_words(words, sizeof words, frame * UNIFORM_WORDS);
        ASSERT_OK(ringfx_uniforms_write(stream, frame, words, sizeof words));
        check_words(slot.buffer, slot.offset, slot.size, frame * UNIFORM_WORDS);
        ASSERT_OK(ringfx_uniforms_submit(stream, frame));
    }
    const Tally tally = finish_checker(checker);
    ck_assert(tally.checked == 300 * UNIFORM_WORDS && tally.wrong == 0);
    ringfx_stream_destroy(stream);
}

enum {
    SHARED_SLICES = 200
};

typedef struct Reader {
    Headless *headless;
    pthread_barrier_t turn;
    ringfx_slice slice;
    void *sync;
    Tally tally;
} Reader;

static void *read_slices(void *argument) {
    Reader *reader = argument;
    headless_make_current(reader->headless);
    const Checker checker = create_checker();
    for (uint32_t i = 0; i < SHARED_SLICES; i++) {
        pthread_barrier_wait(&reader->turn);
        /* Repeats keep this context behind the owner's, which has nothing to do. */
        for (int repeat = 0; repeat < 8; repeat++)
            check_words(reader->slice.buffer, reader->slice.offset, reader->slice.size,
                        i * CAPACITY);
        reader->sync =
            ((PFNGLFENCESYNCPROC)layer_load("glFenceSync"))(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
        glFlush();
        pthread_barrier_wait(&reader->turn);
    }
    reader->tally = finish_checker(checker);
    headless_make_current(NULL);
    return NULL;
}

/* With its driver thread, Zink in Mesa 22.3 signals some fences of shared contexts early. And the
 * write that a stream puts before its own fences on Zink would wait for the reader too, which would
 * leave nothing to prove, so the driver goes by another name. */
static void setup_sharing(void) {
    setenv("GALLIUM_THREAD", "0", 1);
    gpu_setup();
    layer_faults()->renderer = "unnamed";
    gpu_recreate_context();
}

static Tally soak_shared(bool with_readers_fence) {
    ringfx_stream *stream = create_stream((ringfx_stream_desc){.capacity = CAPACITY});
    glFinish();
    Reader reader = {.headless = headless_create(&(HeadlessDesc){.share = gpu.headless})};
    ck_assert_ptr_nonnull(reader.headless);
    headless_make_current(gpu.headless);
    pthread_barrier_init(&reader.turn, NULL, 2);
    pthread_t thread;
    ck_assert_int_eq(pthread_create(&thread, NULL, read_slices, &reader), 0);
    uint64_t dice = 2;
    uint32_t words = 0;
    for (uint32_t i = 0; i < SHARED_SLICES; i++) {
        reader.slice = upload(stream, &dice, i * CAPACITY);
        words += (uint32_t)reader.slice.size / 4;
        pthread_barrier_wait(&reader.turn);
        pthread_barrier_wait(&reader.turn);
        ASSERT_OK(ringfx_stream_submit_shared(stream, &reader.slice, 1, &reader.sync,
                                              with_readers_fence));
        if (!with_readers_fence)
            ((PFNGLDELETESYNCPROC)layer_load("glDeleteSync"))(reader.sync);
    }
    pthread_join(thread, NULL);
    pthread_barrier_destroy(&reader.turn);
    ck_assert_uint_eq(reader.tally.checked, 8 * words);
    ringfx_stream_destroy(stream);
    headless_destroy(reader.headless);
    headless_make_current(gpu.headless);
    return reader.tally;
}

FIXTURE_TEST(second_context_on_its_own_thread_reads_every_word, 1, setup_sharing, gpu_teardown) {
    ck_assert_uint_eq(soak_shared(true).wrong, 0);
}

FIXTURE_TEST(second_context_sees_corruption_without_its_fence, 1, setup_sharing, gpu_teardown) {
    ck_assert_int_eq(soak_shared(false).wrong > 0, driver_lags());
}
