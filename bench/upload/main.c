/* Times uploads of 64 B to 4 MiB, each read by a dispatch, from the first call until the GPU has
 * finished. Every way is paced by one fence a frame, as a swap would pace it. The ways take turns,
 * and each ratio is the median over those turns. */
#include "draws.h"
#include "harness/calls.h"
#include "harness/require.h"
#include "timing.h"
#include "ways.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SMALLEST = 64,
    LARGEST = 4 << 20,
    BYTES_A_FRAME = 8 << 20,
    MEMCPY_TARGET_FROM = 64 << 10,
    FRAMES = 12,
    REPEATS = 15,
    SAMPLED_WORDS = 64 /* as in consume.comp */
};

typedef struct Bench {
    ringfx_context *context;
    uint32_t repeats, frames;
    uint32_t *source;
    uint32_t stamp;
    GLuint total;
} Bench;

static double now_ns(void) {
    return now_ms() * 1e6;
}

static void bind_consumer(Bench *bench) {
    glUseProgram(load_stage(GL_COMPUTE_SHADER, "consume.comp"));
    glCreateBuffers(1, &bench->total);
    glNamedBufferStorage(bench->total, sizeof(uint32_t), NULL, GL_DYNAMIC_STORAGE_BIT);
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 1, bench->total);
}

/* Makes the source unlike any upload before it, and returns what the shader will add up. */
static uint32_t stamp_source(Bench *bench, size_t size) {
    bench->stamp++;
    for (size_t i = 0; i < SAMPLED_WORDS; i++)
        bench->source[i * (size / 4 - 1) / (SAMPLED_WORDS - 1)] = bench->stamp;
    return bench->stamp * SAMPLED_WORDS;
}

static bool arrived(const Bench *bench, const Uploader *uploader, uint32_t expected_total) {
    if (uploader->way == WAY_MEMCPY) {
        const size_t end = uploader->head ? uploader->head : uploader->capacity;
        return memcmp(uploader->memory + end - uploader->stride, bench->source, uploader->size) ==
               0;
    }
    uint32_t total = 0;
    glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
    glGetNamedBufferSubData(bench->total, 0, sizeof total, &total);
    return total == expected_total;
}

/* Nanoseconds an upload. */
static double time_frames(Bench *bench, Uploader *uploader, uint32_t uploads) {
    uint32_t expected = 0;
    GLsync fences[FRAMES_IN_FLIGHT] = {0};
    glNamedBufferSubData(bench->total, 0, sizeof expected, &expected);
    glFinish();
    const double start = now_ns();
    for (uint32_t frame = 0; frame < bench->frames; frame++) {
        await_frame(fences[frame % FRAMES_IN_FLIGHT]);
        for (uint32_t i = 0; i < uploads; i++) {
            expected += stamp_source(bench, uploader->size);
            uploader_send(uploader, bench->source);
            glDispatchCompute(1, 1, 1);
        }
        uploader_end_frame(uploader);
        fences[frame % FRAMES_IN_FLIGHT] = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
        glFlush();
    }
    glFinish();
    const double elapsed = now_ns() - start;
    for (int i = 0; i < FRAMES_IN_FLIGHT; i++)
        glDeleteSync(fences[i]);
    if (!arrived(bench, uploader, expected))
        give_up("uploads of %zu bytes arrived wrong, by way %d", uploader->size, uploader->way);
    return elapsed / bench->frames / uploads;
}

static void bench_size(Bench *bench, size_t size) {
    const uint32_t uploads =
        BYTES_A_FRAME / size < MAX_UPLOADS ? (uint32_t)(BYTES_A_FRAME / size) : MAX_UPLOADS;
    static Uploader uploaders[WAY_COUNT];
    double times[WAY_COUNT][REPEATS], ratios[WAY_COUNT][REPEATS];
    for (Way way = 0; way < WAY_COUNT; way++) {
        uploader_init(&uploaders[way], bench->context, way, size, uploads);
        time_frames(bench, &uploaders[way], uploads);
    }
    for (uint32_t repeat = 0; repeat < bench->repeats; repeat++) {
        for (uint32_t turn = 0; turn < WAY_COUNT; turn++) {
            const uint32_t way = (turn + repeat) % WAY_COUNT;
            times[way][repeat] = time_frames(bench, &uploaders[way], uploads);
        }
        for (Way way = 0; way < WAY_COUNT; way++)
            ratios[way][repeat] = times[way][repeat] / times[WAY_STREAM][repeat];
    }
    bool met = true;
    printf("%8zu %10.2f", size, median(times[WAY_STREAM], bench->repeats) / 1000);
    for (Way way = WAY_STREAM + 1; way < WAY_COUNT; way++) {
        const double ratio = median(ratios[way], bench->repeats);
        printf(" %9.2f (%5.2f)", median(times[way], bench->repeats) / 1000, ratio);
        met &= way == WAY_MEMCPY ? size < MEMCPY_TARGET_FROM || ratio >= 0.9 : ratio >= 1;
    }
    puts(met ? "  met" : "  missed");
    for (Way way = 0; way < WAY_COUNT; way++)
        uploader_free(&uploaders[way]);
}

/* Nanoseconds to reserve a slice and retire another, with so many in flight. */
static double time_ring(uint32_t in_flight, uint32_t steps) {
    const ringfx_ring_desc desc = {.capacity = ((size_t)in_flight + 1) * SMALLEST,
                                   .max_slices = in_flight + 1};
    ringfx_ring *ring;
    REQUIRE(ringfx_ring_create(&desc, &ring));
    ringfx_ring_reserve_desc request = {.size = SMALLEST, .alignment = 16};
    double start = 0;
    for (uint64_t fence = 1; fence <= in_flight + steps; fence++) {
        if (fence == in_flight + 1)
            start = now_ns();
        ringfx_spans spans;
        request.fences[0] = fence + in_flight;
        REQUIRE(ringfx_ring_reserve(ring, &request, &spans));
        REQUIRE(ringfx_ring_complete(ring, 0, fence, NULL));
    }
    const double elapsed = now_ns() - start;
    ringfx_ring_destroy(ring);
    return elapsed / steps;
}

static void bench_ring(const Bench *bench) {
    puts("\nA ring's reserve and retire, by slices in flight");
    for (uint32_t in_flight = 1; in_flight <= 1 << 16; in_flight *= 16) {
        double times[REPEATS];
        for (uint32_t repeat = 0; repeat < bench->repeats; repeat++)
            times[repeat] = time_ring(in_flight, bench->frames * 20000);
        printf("%8u %7.1f ns\n", in_flight, median(times, bench->repeats));
    }
}

int main(int argc, char **argv) {
    const bool quick = argc == 2 && strcmp(argv[1], "--quick") == 0;
    if (argc > 1 && !quick) {
        fprintf(stderr, "usage: %s [--quick]\n", argv[0]);
        return 2;
    }
    Headless *headless = headless_create(NULL);
    if (!headless)
        return EXIT_FAILURE;
    Bench bench = {.repeats = quick ? 1 : REPEATS,
                   .frames = quick ? FRAMES_IN_FLIGHT + 1 : FRAMES,
                   .source = require_memory(1, LARGEST)};
    memset(bench.source, 1, LARGEST);
    REQUIRE(ringfx_context_create(&(ringfx_context_desc){.load = headless_load}, &bench.context));
    bind_consumer(&bench);

    printf("%s\nMicroseconds an upload (and that time over the stream's), median of %u\n"
           "Target: at least 1.00 for each GL way, and 0.90 for memcpy from 64 KiB up\n"
           "%8s %10s %17s %17s %17s %17s\n",
           (const char *)glGetString(GL_RENDERER), bench.repeats, "bytes", "stream", "sub-data",
           "orphaning", "unsynchronized", "memcpy");
    for (size_t size = SMALLEST; size <= LARGEST; size *= quick ? 256 : 4)
        bench_size(&bench, size);
    bench_ring(&bench);
    bench_draws(bench.context, bench.repeats, quick ? 1 : FRAMES_IN_FLIGHT + 1);

    free(bench.source);
    ringfx_context_destroy(bench.context);
    headless_destroy(headless);
    return EXIT_SUCCESS;
}
