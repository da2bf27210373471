/* Streams a strip of vertices and a block of uniforms each frame, with no particles. A band of
 * colour ripples across a hidden framebuffer, and the last frame's pixels are checked. */
#include "offscreen.h"

#include <ringfx/uniforms.h>

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    SIZE = 64,
    COLUMNS = 33,
    FRAMES = 120
};

#define SECOND UINT64_C(1000000000)

typedef struct Vertex {
    float x, y, brightness;
} Vertex;

typedef struct FrameUniforms {
    float color[4];
} FrameUniforms;

static void print_message(void *user, const char *message) {
    (void)user;
    fprintf(stderr, "ringfx: %s\n", message);
}

static void require(bool success) {
    if (!success)
        exit(EXIT_FAILURE);
}

static void attach_shader(GLuint program, GLenum stage, const char *path) {
    char text[1024] = {0};
    FILE *file = fopen(path, "r");
    if (!file)
        perror(path);
    require(file && fread(text, 1, sizeof text - 1, file) > 0);
    fclose(file);
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &(const char *){text}, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

/* The program and the vertex array last as long as the GL context. */
static void bind_pipeline(void) {
    const GLuint program = glCreateProgram();
    attach_shader(program, GL_VERTEX_SHADER, EXAMPLES_DIR "/streaming.vert");
    attach_shader(program, GL_FRAGMENT_SHADER, EXAMPLES_DIR "/streaming.frag");
    glLinkProgram(program);
    glUseProgram(program);
    GLuint vertex_array;
    glCreateVertexArrays(1, &vertex_array);
    glBindVertexArray(vertex_array);
    glEnableVertexAttribArray(0);
    glVertexAttribFormat(0, 3, GL_FLOAT, GL_FALSE, 0);
}

static float wave(float x, uint64_t frame) {
    return 0.5F * sinf(3 * x + 0.4F * (float)frame);
}

static void draw_frame(ringfx_stream *stream, uint64_t frame) {
    ringfx_uniform_slot slot;
    const FrameUniforms uniforms = {{(float)frame / FRAMES, 0.5F, 1, 1}};
    require(ringfx_uniforms_acquire(stream, frame, 10 * SECOND, &slot) == RINGFX_OK);
    require(ringfx_uniforms_write(stream, frame, &uniforms, sizeof uniforms) == RINGFX_OK);
    glBindBufferRange(GL_UNIFORM_BUFFER, 0, slot.buffer, (GLintptr)slot.offset,
                      (GLsizeiptr)slot.size);

    /* Aligned to the stride, the offset is a whole number of vertices. */
    const ringfx_reserve_desc desc = {.size = 2 * COLUMNS * sizeof(Vertex),
                                      .alignment = sizeof(Vertex),
                                      .timeout_ns = 10 * SECOND};
    ringfx_slice slice;
    require(ringfx_stream_reserve(stream, &desc, &slice) == RINGFX_OK);
    Vertex *vertices = slice.data;
    for (int column = 0; column < COLUMNS; column++) {
        const float x = 2 * (float)column / (COLUMNS - 1) - 1;
        *vertices++ = (Vertex){x, wave(x, frame) - 0.2F, 0.5F};
        *vertices++ = (Vertex){x, wave(x, frame) + 0.2F, 1};
    }
    glBindVertexBuffer(0, slice.buffer, 0, sizeof(Vertex));
    glDrawArrays(GL_TRIANGLE_STRIP, (GLint)(slice.offset / sizeof(Vertex)), 2 * COLUMNS);

    require(ringfx_stream_submit(stream, &slice, 1) == RINGFX_OK);
    require(ringfx_uniforms_submit(stream, frame) == RINGFX_OK);
    require(ringfx_stream_end_frame(stream) == RINGFX_OK);
}

/* Pixels clearly inside the band have the frame's hue, and those clearly outside are empty. */
static int count_wrong_pixels(uint64_t frame) {
    static float pixels[4 * SIZE * SIZE];
    glReadPixels(0, 0, SIZE, SIZE, GL_RGBA, GL_FLOAT, pixels);
    int wrong = 0;
    for (int row = 0; row < SIZE; row++) {
        for (int column = 0; column < SIZE; column++) {
            const float *pixel = &pixels[4 * (row * SIZE + column)];
            const float x = (float)(2 * column + 1) / SIZE - 1, y = (float)(2 * row + 1) / SIZE - 1;
            const float distance = fabsf(y - wave(x, frame));
            if (distance < 0.18F)
                wrong +=
                    pixel[2] < 0.5F || fabsf(pixel[0] / pixel[2] - (float)frame / FRAMES) > 1e-3F;
            else if (distance > 0.22F)
                wrong += pixel[2] != 0;
        }
    }
    return wrong;
}

int main(void) {
    require(offscreen_start(SIZE, SIZE));
    bind_pipeline();

    const ringfx_context_desc context_desc = {.load = eglGetProcAddress,
                                              .log.write = print_message};
    const ringfx_stream_desc stream_desc = {.capacity = 4096,
                                            .uniform_size = sizeof(FrameUniforms)};
    ringfx_context *context;
    ringfx_stream *stream;
    require(ringfx_context_create(&context_desc, &context) == RINGFX_OK);
    require(ringfx_stream_create(context, &stream_desc, &stream) == RINGFX_OK);

    for (uint64_t frame = 0; frame < FRAMES; frame++) {
        glClear(GL_COLOR_BUFFER_BIT);
        draw_frame(stream, frame);
    }

    const int wrong = count_wrong_pixels(FRAMES - 1);
    ringfx_stream_stats stats;
    require(ringfx_stream_get_stats(stream, &stats) == RINGFX_OK);
    printf("%d wrong pixels; at most %" PRIu64 " frames in flight; %" PRIu64 " bytes would do\n",
           wrong, stats.peak_frames, stats.recommended_capacity);

    ringfx_stream_destroy(stream);
    ringfx_context_destroy(context);
    return wrong == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
