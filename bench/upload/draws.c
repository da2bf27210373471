#include "draws.h"

#include "harness/calls.h"
#include "harness/require.h"
#include "timing.h"
#include "ways.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    SIDE = 100,
    DRAWS = SIDE * SIDE
};

typedef enum DrawWay {
    BY_STREAM,
    BY_ONE_BLOCK, /* glNamedBufferSubData into a block that stays bound */
    BY_RANGES,    /* the same into ranges that take turns, as the stream's do */
    DRAW_WAYS
} DrawWay;

typedef struct Uniforms {
    float pixel[4], color[4], more[2][4];
} Uniforms;

typedef struct Draws {
    ringfx_stream *stream;
    GLuint block, ranges;
    size_t stride;
    Canvas canvas;
    uint32_t frame;
} Draws;

static void send(const Draws *draws, DrawWay way, size_t nth, const Uniforms *uniforms) {
    if (way == BY_STREAM) {
        ringfx_slice slice;
        REQUIRE(
            ringfx_stream_upload(draws->stream, uniforms, sizeof *uniforms, UINT64_MAX, &slice));
        glBindBufferRange(GL_UNIFORM_BUFFER, 0, slice.buffer, (GLintptr)slice.offset,
                          sizeof *uniforms);
    } else if (way == BY_ONE_BLOCK) {
        glNamedBufferSubData(draws->block, 0, sizeof *uniforms, uniforms);
    } else {
        const size_t offset =
            ((size_t)(draws->frame % FRAMES_IN_FLIGHT) * DRAWS + nth) * draws->stride;
        glNamedBufferSubData(draws->ranges, (GLintptr)offset, sizeof *uniforms, uniforms);
        glBindBufferRange(GL_UNIFORM_BUFFER, 0, draws->ranges, (GLintptr)offset, sizeof *uniforms);
    }
}

static void check_picture(const Draws *draws, DrawWay way) {
    float *pixels = canvas_read(&draws->canvas);
    for (size_t i = 0; i < DRAWS; i++)
        if (!pixels || pixels[4 * i] != (float)i || pixels[4 * i + 1] != (float)draws->frame)
            give_up("draw %zu got the wrong uniforms, by way %d", i, way);
    free(pixels);
}

/* Milliseconds a frame. */
static double time_frames(Draws *draws, DrawWay way, uint32_t frames) {
    GLsync fences[FRAMES_IN_FLIGHT] = {0};
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, draws->block);
    glFinish();
    const double start = now_ms();
    for (uint32_t frame = 0; frame < frames; frame++) {
        await_frame(fences[frame % FRAMES_IN_FLIGHT]);
        draws->frame++;
        for (size_t i = 0; i < DRAWS; i++) {
            const size_t column = i % SIDE, row = i / SIDE;
            const Uniforms uniforms = {.pixel = {(float)column, (float)row},
                                       .color = {(float)i, (float)draws->frame}};
            send(draws, way, i, &uniforms);
            glDrawArrays(GL_TRIANGLES, 0, 3);
        }
        REQUIRE(ringfx_stream_submit_all(draws->stream));
        fences[frame % FRAMES_IN_FLIGHT] = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
        glFlush();
    }
    glFinish();
    const double elapsed = now_ms() - start;
    for (int i = 0; i < FRAMES_IN_FLIGHT; i++)
        glDeleteSync(fences[i]);
    check_picture(draws, way);
    return elapsed / frames;
}

static Draws prepare(ringfx_context *context) {
    ringfx_context_info info;
    REQUIRE(ringfx_context_get_info(context, &info));
    Draws draws = {.stride = info.binding_alignment > sizeof(Uniforms) ? info.binding_alignment
                                                                       : sizeof(Uniforms)};
    const size_t capacity = draws.stride * DRAWS * FRAMES_IN_FLIGHT;
    REQUIRE(
        ringfx_stream_create(context, &(ringfx_stream_desc){.capacity = capacity}, &draws.stream));
    glCreateBuffers(1, &draws.block);
    glCreateBuffers(1, &draws.ranges);
    glNamedBufferData(draws.block, sizeof(Uniforms), NULL, GL_STREAM_DRAW);
    glNamedBufferData(draws.ranges, (GLsizeiptr)capacity, NULL, GL_STREAM_DRAW);
    if (!canvas_create(&(CanvasDesc){.width = SIDE, .height = SIDE, .no_depth = true},
                       &draws.canvas))
        give_up("cannot make a target for the draws");
    GLuint pipeline = 0, vertex_array = 0;
    glCreateProgramPipelines(1, &pipeline);
    glUseProgramStages(pipeline, GL_VERTEX_SHADER_BIT, load_stage(GL_VERTEX_SHADER, "draw.vert"));
    glUseProgramStages(pipeline, GL_FRAGMENT_SHADER_BIT,
                       load_stage(GL_FRAGMENT_SHADER, "draw.frag"));
    glUseProgram(0);
    glBindProgramPipeline(pipeline);
    glCreateVertexArrays(1, &vertex_array);
    glBindVertexArray(vertex_array);
    return draws;
}

void bench_draws(ringfx_context *context, uint32_t repeats, uint32_t frames) {
    static const char *const names[] = {"stream", "sub-data, one block", "sub-data, ranges"};
    Draws draws = prepare(context);
    double *times = require_memory((size_t)DRAW_WAYS * repeats, sizeof *times);
    double *ratios = require_memory((size_t)DRAW_WAYS * repeats, sizeof *ratios);
    time_frames(&draws, BY_STREAM, 1);
    for (size_t repeat = 0; repeat < repeats; repeat++) {
        for (size_t turn = 0; turn < DRAW_WAYS; turn++) {
            const size_t way = (turn + repeat) % DRAW_WAYS;
            times[way * repeats + repeat] = time_frames(&draws, (DrawWay)way, frames);
        }
        for (size_t way = 0; way < DRAW_WAYS; way++)
            ratios[way * repeats + repeat] = times[way * repeats + repeat] / times[repeat];
    }
    printf("\nMilliseconds a frame of %d draws (and that time over the stream's)\n", DRAWS);
    for (size_t way = 0; way < DRAW_WAYS; way++)
        printf("%20s %9.2f (%5.2f)\n", names[way], median(times + way * repeats, repeats),
               median(ratios + way * repeats, repeats));
    free(times);
    free(ratios);
    canvas_destroy(&draws.canvas);
    ringfx_stream_destroy(draws.stream);
}
