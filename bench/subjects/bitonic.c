#include "subjects/bitonic.h"

#include "subjects/gl_objects.h"

Bitonic bitonic_create(uint32_t count) {
    uint32_t padded = BITONIC_TILE;
    while (padded < count)
        padded *= 2;
    return (Bitonic){
        .step_program = compute_program("bitonic.glsl", "bitonic_step.comp", (ShaderChoices){0}),
        .tile_program = compute_program("bitonic.glsl", "bitonic_tile.comp", (ShaderChoices){0}),
        .pairs = storage_buffer(padded * sizeof(uint32_t[2]), NULL),
        .count = padded,
    };
}

void bitonic_destroy(const Bitonic *sort) {
    glDeleteProgram(sort->step_program);
    glDeleteProgram(sort->tile_program);
    glDeleteBuffers(1, &sort->pairs);
}

static void run_program(const Bitonic *sort, GLuint program, uint32_t first, uint32_t second) {
    glUseProgram(program);
    glUniform1ui(0, first);
    glUniform1ui(1, second);
    glDispatchCompute(sort->count / BITONIC_TILE, 1, 1);
    glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
}

void bitonic_run(const Bitonic *sort) {
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, PAIRS_BINDING, sort->pairs);
    run_program(sort, sort->tile_program, 2, BITONIC_TILE);
    for (uint32_t run = 2 * BITONIC_TILE; run <= sort->count; run *= 2) {
        for (uint32_t apart = run / 2; apart >= BITONIC_TILE; apart /= 2)
            run_program(sort, sort->step_program, run, apart);
        run_program(sort, sort->tile_program, run, run);
    }
}
