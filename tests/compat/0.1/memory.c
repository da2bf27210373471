/* A host of 0.1 that uses the ring, the FIFO, a stream and its uniform slots. */
#include "expect.h"

#include <headless.h>
#include <ringfx/ringfx.h>

#include <string.h>

#define PATIENCE_NS UINT64_C(60000000000)

enum {
    FRAMES = 48,
    WORDS = 25,
    FRAME_SIZE = WORDS * sizeof(uint32_t)
};

static void use_ring(void) {
    ringfx_ring *ring = NULL;
    EXPECT_OK(ringfx_ring_create(&(ringfx_ring_desc){.capacity = 256}, &ring));
    ringfx_spans spans;
    ringfx_ring_reserve_desc request = {.size = 96, .fences = {10}};
    EXPECT_OK(ringfx_ring_reserve(ring, &request, &spans));
    request.fences[0] = 11;
    EXPECT_OK(ringfx_ring_reserve(ring, &request, &spans));
    EXPECT(spans.first.offset == 96 && spans.first.size == 96 && spans.second.size == 0);
    EXPECT(ringfx_ring_reserve(ring, &request, &spans) == RINGFX_FULL);

    size_t freed = 1;
    EXPECT_OK(ringfx_ring_complete(ring, 0, 9, &freed));
    EXPECT(freed == 0);
    EXPECT_OK(ringfx_ring_complete(ring, 0, 10, &freed));
    EXPECT(freed == 96);

    request = (ringfx_ring_reserve_desc){.size = 128, .fences = {12}, .split = true};
    EXPECT_OK(ringfx_ring_reserve(ring, &request, &spans));
    EXPECT(spans.first.offset == 192 && spans.first.size == 64);
    EXPECT(spans.second.offset == 0 && spans.second.size == 64);
    request.size = 257;
    EXPECT(ringfx_ring_reserve(ring, &request, &spans) == RINGFX_TOO_LARGE);

    ringfx_ring_stats stats;
    EXPECT_OK(ringfx_ring_get_stats(ring, &stats));
    EXPECT(stats.bytes_in_flight == 224 && stats.slices_in_flight == 2);
    ringfx_ring_destroy(ring);
}

static void use_fifo(void) {
    ringfx_fifo *fifo = NULL;
    EXPECT_OK(ringfx_fifo_create(&(ringfx_fifo_desc){.capacity = 4, .record_size = 1}, &fifo));
    ringfx_fifo_outcome outcome;
    EXPECT_OK(ringfx_fifo_write(fifo, "abcde", 5, 3, &outcome));
    EXPECT(outcome.written == 3 && outcome.dropped == 2);
    EXPECT_OK(ringfx_fifo_consume(fifo, NULL, 1, NULL));
    EXPECT_OK(ringfx_fifo_write(fifo, "xyz", 3, RINGFX_UNLIMITED, &outcome));
    EXPECT(outcome.written == 2 && outcome.spans.second.size == 1);

    char records[8] = {0};
    uint32_t consumed = 0;
    EXPECT_OK(ringfx_fifo_consume(fifo, records, 7, &consumed));
    EXPECT(consumed == 4 && strcmp(records, "bcxy") == 0);
    ringfx_fifo_stats stats;
    EXPECT_OK(ringfx_fifo_get_stats(fifo, &stats));
    EXPECT(stats.count == 0 && stats.written == 5 && stats.dropped == 3);
    ringfx_fifo_destroy(fifo);
}

static void send_slice(ringfx_stream *stream, uint32_t frame, const uint32_t *words, GLuint copy) {
    const ringfx_reserve_desc request = {.size = 2 * FRAME_SIZE, .timeout_ns = PATIENCE_NS};
    ringfx_slice slice;
    EXPECT_OK(ringfx_stream_reserve(stream, &request, &slice));
    memcpy(slice.data, words, FRAME_SIZE);
    EXPECT_OK(ringfx_stream_shrink(stream, &slice, FRAME_SIZE));
    EXPECT_OK(ringfx_stream_flush(stream, &slice));
    glCopyNamedBufferSubData(slice.buffer, copy, slice.offset, frame * FRAME_SIZE, slice.size);
    EXPECT_OK(ringfx_stream_submit(stream, &slice, 1));
    EXPECT_OK(ringfx_stream_end_frame(stream));
}

static void send_uniforms(ringfx_stream *stream, uint32_t frame, const uint32_t *words,
                          GLuint copy) {
    ringfx_uniform_slot slot;
    EXPECT_OK(ringfx_uniforms_acquire(stream, frame, PATIENCE_NS, &slot));
    EXPECT(slot.index == frame % 3);
    EXPECT_OK(ringfx_uniforms_write(stream, frame, words, FRAME_SIZE));
    glCopyNamedBufferSubData(slot.buffer, copy, slot.offset, frame * FRAME_SIZE, FRAME_SIZE);
    EXPECT_OK(ringfx_uniforms_submit(stream, frame));
}

/* The stream holds only a few frames, so its bytes are used many times over. */
static void expect_gpu_reads_every_frame(ringfx_stream *stream,
                                         void (*send)(ringfx_stream *, uint32_t, const uint32_t *,
                                                      GLuint)) {
    uint32_t sent[FRAMES][WORDS], read[FRAMES][WORDS];
    GLuint copy = 0;
    glCreateBuffers(1, &copy);
    glNamedBufferStorage(copy, sizeof sent, NULL, 0);
    for (uint32_t frame = 0; frame < FRAMES; frame++) {
        for (uint32_t word = 0; word < WORDS; word++)
            sent[frame][word] = frame * 1000 + word;
        send(stream, frame, sent[frame], copy);
    }
    glGetNamedBufferSubData(copy, 0, sizeof read, read);
    EXPECT(memcmp(sent, read, sizeof sent) == 0);
    glDeleteBuffers(1, &copy);
}

static void use_stream(ringfx_context *context) {
    ringfx_stream *stream = NULL;
    const ringfx_stream_desc desc = {.capacity = 1024, .uniform_size = FRAME_SIZE};
    EXPECT_OK(ringfx_stream_create(context, &desc, &stream));

    const ringfx_reserve_desc whole = {.size = 1024, .timeout_ns = PATIENCE_NS};
    ringfx_slice open, refused;
    EXPECT_OK(ringfx_stream_reserve(stream, &whole, &open));
    EXPECT(ringfx_stream_reserve(stream, &whole, &refused) == RINGFX_UNSUBMITTED);
    EXPECT_OK(ringfx_stream_cancel(stream, &open));
    EXPECT(ringfx_stream_submit(stream, &open, 1) == RINGFX_INVALID);

    expect_gpu_reads_every_frame(stream, send_slice);
    expect_gpu_reads_every_frame(stream, send_uniforms);
    EXPECT_OK(ringfx_uniforms_retire(stream, FRAMES - 1, PATIENCE_NS));

    ringfx_stream_stats stats;
    EXPECT_OK(ringfx_stream_get_stats(stream, &stats));
    EXPECT(stats.ring.capacity == 1024 && stats.open_slices == 0 && stats.refusals == 1);
    ringfx_stream_destroy(stream);
}

int main(void) {
    use_ring();
    use_fifo();

    Headless *gl = headless_create(NULL);
    EXPECT(gl != NULL);
    ringfx_context *context = NULL;
    const ringfx_context_desc desc = {.load = headless_load, .log = {.write = print_message}};
    EXPECT_OK(ringfx_context_create(&desc, &context));
    use_stream(context);
    ringfx_context_destroy(context);
    EXPECT(glGetError() == GL_NO_ERROR);
    headless_destroy(gl);
    return EXIT_SUCCESS;
}
