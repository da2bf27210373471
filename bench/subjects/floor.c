#include "harness/require.h"
#include "subjects/baselines.h"
#include "subjects/gl_objects.h"

#include <stdlib.h>

typedef struct Floor {
    Subject subject;
    GLuint program, buffers[2], textures[2];
    uint32_t particles, steps;
} Floor;

typedef struct Copy {
    Subject subject;
    GLuint buffers[2];
    uint32_t words;
} Copy;

static void floor_frame(Subject *subject) {
    Floor *kernel = (Floor *)subject;
    glUseProgram(kernel->program);
    glBindBuffersBase(GL_SHADER_STORAGE_BUFFER, 0, 2, kernel->buffers);
    glBindTextures(0, 2, kernel->textures);
    dispatch_over(kernel->particles);
    glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_TEXTURE_FETCH_BARRIER_BIT);
    kernel->steps++;
}

static void floor_check(Subject *subject, Checks *checks) {
    const Floor *kernel = (Floor *)subject;
    const double fall = kernel->steps * (kernel->steps + 1.0) / 2 * GRAVITY * STEP * STEP;
    vec4 *positions = read_buffer(kernel->buffers[0], kernel->particles * sizeof(vec4));
    uint32_t fallen = 0;
    for (uint32_t i = 0; i < kernel->particles; i++)
        fallen += fabs(positions[i][1] + fall) < 1e-3 * fall;
    free(positions);
    checks_add(checks, (Check){"particles on the path", fallen, kernel->particles, 0});
}

static void floor_destroy(Subject *subject) {
    Floor *kernel = (Floor *)subject;
    glDeleteProgram(kernel->program);
    glDeleteTextures(2, kernel->textures);
    glDeleteBuffers(2, kernel->buffers);
    free(kernel);
}

Subject *floor_subject(uint32_t particles) {
    Floor *kernel = require_memory(1, sizeof *kernel);
    const size_t size = particles * sizeof(vec4);
    const ShaderChoices choices = {.texel_reads = reads_texels(size)};
    *kernel = (Floor){
        .subject = {"floor", .frame = floor_frame, .check = floor_check, .destroy = floor_destroy},
        .program = compute_program(NULL, "floor.comp", choices),
        .buffers = {storage_buffer(size, NULL), storage_buffer(size, NULL)},
        .particles = particles,
    };
    for (size_t i = 0; choices.texel_reads && i < 2; i++)
        kernel->textures[i] = texels_of(kernel->buffers[i]);
    glProgramUniform1ui(kernel->program, 0, particles);
    return &kernel->subject;
}

static void copy_frame(Subject *subject) {
    const Copy *copy = (Copy *)subject;
    glCopyNamedBufferSubData(copy->buffers[0], copy->buffers[1], 0, 0,
                             (GLsizeiptr)(copy->words * sizeof(uint32_t)));
}

static void copy_check(Subject *subject, Checks *checks) {
    const Copy *copy = (Copy *)subject;
    uint32_t *words = read_buffer(copy->buffers[1], copy->words * sizeof *words);
    uint32_t copied = 0;
    for (uint32_t i = 0; i < copy->words; i++)
        copied += words[i] == ~i;
    free(words);
    checks_add(checks, (Check){"words copied", copied, copy->words, 0});
}

static void copy_destroy(Subject *subject) {
    Copy *copy = (Copy *)subject;
    glDeleteBuffers(2, copy->buffers);
    free(copy);
}

Subject *copy_subject(uint32_t particles) {
    const size_t size = (size_t)particles * HOT_BYTES;
    uint32_t *words = require_memory(1, size);
    const uint32_t count = (uint32_t)(size / sizeof *words);
    for (uint32_t i = 0; i < count; i++)
        words[i] = ~i;
    Copy *copy = require_memory(1, sizeof *copy);
    *copy = (Copy){
        .subject = {"copy", .frame = copy_frame, .check = copy_check, .destroy = copy_destroy},
        .buffers = {storage_buffer(size, words), storage_buffer(size, NULL)},
        .words = count,
    };
    free(words);
    return &copy->subject;
}
