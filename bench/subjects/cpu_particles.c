/* One array for all emitters. A particle is born again in the place where it died, so there are no
 * lists, and only the 16 bytes of its position are uploaded. */
#include "harness/require.h"
#include "subjects/baselines.h"
#include "subjects/quads.h"

#include <stdlib.h>

typedef struct CpuParticles {
    Subject subject;
    Fountain fountain;
    uint32_t count, random;
    vec4 *positions, *velocities; /* a position's w is the age */
    GLuint buffer, texels;
    Quads quads;
} CpuParticles;

static void advance(vec4 position, vec4 velocity, float seconds) {
    glm_vec4_muladds(velocity, seconds, position);
    position[1] -= GRAVITY * seconds * seconds / 2;
    velocity[1] -= GRAVITY * seconds;
}

static void bear(CpuParticles *cpu, uint32_t i, float age) {
    glm_vec4_zero(cpu->positions[i]);
    fountain_launch(&cpu->random, cpu->velocities[i]);
    cpu->velocities[i][3] = 1;
    advance(cpu->positions[i], cpu->velocities[i], age);
}

static void cpu_frame(Subject *subject) {
    CpuParticles *cpu = (CpuParticles *)subject;
    for (uint32_t i = 0; i < cpu->count; i++) {
        advance(cpu->positions[i], cpu->velocities[i], STEP);
        if (cpu->positions[i][3] >= LIFETIME)
            bear(cpu, i, cpu->positions[i][3] - LIFETIME);
    }
    /* New storage each frame, so that the upload never waits for the last draw. */
    glNamedBufferData(cpu->buffer, (GLsizeiptr)(cpu->count * sizeof(vec4)), cpu->positions,
                      GL_STREAM_DRAW);
    quads_begin(&cpu->quads);
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 0, cpu->buffer);
    glBindTextureUnit(0, cpu->texels);
    glDrawArrays(GL_TRIANGLES, 0, (GLsizei)(QUAD_VERTICES * cpu->count));
    quads_end();
}

static void cpu_check(Subject *subject, Checks *checks) {
    const CpuParticles *cpu = (CpuParticles *)subject;
    cpu_frame(subject);
    fountain_check_stage(&cpu->fountain, cpu->quads.stage, checks);
}

static float *cpu_picture(Subject *subject) {
    cpu_frame(subject);
    return stage_read(((CpuParticles *)subject)->quads.stage);
}

static void cpu_destroy(Subject *subject) {
    CpuParticles *cpu = (CpuParticles *)subject;
    quads_destroy(&cpu->quads);
    glDeleteTextures(1, &cpu->texels);
    glDeleteBuffers(1, &cpu->buffer);
    free(cpu->positions);
    free(cpu->velocities);
    free(cpu);
}

Subject *cpu_subject(const Fountain *fountain, const Stage *stage) {
    const uint32_t count = fountain->emitters * fountain->particles;
    const ShaderChoices choices = {.texel_reads = reads_texels(count * sizeof(vec4))};
    CpuParticles *cpu = require_memory(1, sizeof *cpu);
    *cpu = (CpuParticles){
        .subject = {"CPU and upload", .frame = cpu_frame, .check = cpu_check,
                    .destroy = cpu_destroy, .take_picture = cpu_picture},
        .fountain = *fountain,
        .count = count,
        .positions = require_memory(count, sizeof(vec4)),
        .velocities = require_memory(count, sizeof(vec4)),
        .quads = quads_create(stage, choices, 1),
    };
    glCreateBuffers(1, &cpu->buffer);
    if (choices.texel_reads)
        cpu->texels = texels_of(cpu->buffer);
    for (uint32_t i = 0; i < count; i++)
        bear(cpu, i, LIFETIME * (float)i / (float)count);
    return &cpu->subject;
}
