/* It is given what a careful author would give it: one program for all systems, births in the same
 * dispatch as the update, one barrier after all of them, and indirect draws with no readback. It
 * also gets ringfx's way of reading particles on this driver, and its triangles. */
#include "harness/require.h"
#include "subjects/baselines.h"
#include "subjects/bitonic.h"
#include "subjects/gl_objects.h"
#include "subjects/quads.h"

#include <stdlib.h>

enum {
    UNIFORM_BIRTHS,
    UNIFORM_SEED,
    UNIFORM_SECONDS
};

typedef struct DrawArguments {
    uint32_t vertices, instances, first_vertex, first_instance;
} DrawArguments;

typedef struct Side {
    GLuint particles, draw, texels;
} Side;

typedef struct Textbook {
    Subject subject;
    Fountain fountain;
    Side (*systems)[2];
    uint32_t capacity, front; /* of each system, and the side that holds the living */
    uint32_t born;
    double owed;
    GLuint update_program, keys_program;
    Quads quads;
    Bitonic sort;
} Textbook;

static void bind_side(const Side *side, GLuint first_binding) {
    glBindBuffersBase(GL_SHADER_STORAGE_BUFFER, first_binding, 2,
                      (GLuint[]){side->particles, side->draw});
}

static void bind_source(const Side *side) {
    bind_side(side, 0);
    glBindTextureUnit(0, side->texels);
}

static void update(Textbook *book, float seconds) {
    const uint32_t births = fountain_births(&book->fountain, seconds, &book->owed);
    const uint32_t back = !book->front;
    for (uint32_t i = 0; i < book->fountain.emitters; i++)
        glClearNamedBufferSubData(book->systems[i][back].draw, GL_R32UI,
                                  offsetof(DrawArguments, vertices), sizeof(uint32_t),
                                  GL_RED_INTEGER, GL_UNSIGNED_INT, NULL);
    glUseProgram(book->update_program);
    glUniform1ui(UNIFORM_BIRTHS, births);
    glUniform1f(UNIFORM_SECONDS, seconds);
    for (uint32_t i = 0; i < book->fountain.emitters; i++) {
        bind_source(&book->systems[i][book->front]);
        bind_side(&book->systems[i][back], 2);
        glUniform1ui(UNIFORM_SEED, book->born);
        dispatch_over(book->capacity);
        book->born += births;
    }
    glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_COMMAND_BARRIER_BIT |
                    GL_BUFFER_UPDATE_BARRIER_BIT | GL_TEXTURE_FETCH_BARRIER_BIT);
    book->front = back;
}

static void sort_bound_side(const Textbook *book) {
    glUseProgram(book->keys_program);
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, PAIRS_BINDING, book->sort.pairs);
    dispatch_over(book->sort.count);
    glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
    bitonic_run(&book->sort);
    glUseProgram(book->quads.program);
}

static void draw(const Textbook *book) {
    quads_begin(&book->quads);
    for (uint32_t i = 0; i < book->fountain.emitters; i++) {
        const Side *side = &book->systems[i][book->front];
        bind_source(side);
        if (book->fountain.sorted)
            sort_bound_side(book);
        glBindBuffer(GL_DRAW_INDIRECT_BUFFER, side->draw);
        glDrawArraysIndirect(GL_TRIANGLES, NULL);
    }
    quads_end();
}

static void textbook_frame(Subject *subject) {
    Textbook *book = (Textbook *)subject;
    update(book, STEP);
    if (book->quads.stage)
        draw(book);
}

static void textbook_check(Subject *subject, Checks *checks) {
    const Textbook *book = (Textbook *)subject;
    uint32_t alive = 0;
    for (uint32_t i = 0; i < book->fountain.emitters; i++) {
        DrawArguments *drawn = read_buffer(book->systems[i][book->front].draw, sizeof *drawn);
        alive += drawn->vertices / QUAD_VERTICES;
        free(drawn);
    }
    fountain_check_alive(&book->fountain, alive, checks);
    if (!book->quads.stage)
        return;
    if (book->fountain.sorted)
        quads_blacken_far_half(&book->quads);
    draw(book);
    fountain_check_stage(&book->fountain, book->quads.stage, checks);
}

static float *textbook_picture(Subject *subject) {
    const Textbook *book = (Textbook *)subject;
    draw(book);
    return stage_read(book->quads.stage);
}

static void textbook_destroy(Subject *subject) {
    Textbook *book = (Textbook *)subject;
    for (uint32_t i = 0; i < book->fountain.emitters; i++) {
        const Side *sides = book->systems[i];
        glDeleteTextures(2, (GLuint[]){sides[0].texels, sides[1].texels});
        glDeleteBuffers(
            4, (GLuint[]){sides[0].particles, sides[0].draw, sides[1].particles, sides[1].draw});
    }
    glDeleteProgram(book->update_program);
    glDeleteProgram(book->keys_program);
    quads_destroy(&book->quads);
    bitonic_destroy(&book->sort);
    free(book->systems);
    free(book);
}

static Side make_side(size_t size, bool texel_reads) {
    const GLuint particles = storage_buffer(size, NULL);
    return (Side){particles,
                  storage_buffer(sizeof(DrawArguments), &(DrawArguments){.instances = 1}),
                  texel_reads ? texels_of(particles) : 0};
}

Subject *textbook_subject(const Fountain *fountain, const Stage *stage) {
    /* The append does not check for room, and rounding can let a few live one step more. */
    const uint32_t capacity = fountain->particles + fountain->particles / 50 + 2;
    const size_t size = (size_t)capacity * HOT_BYTES;
    const ShaderChoices choices = {fountain->sorted, reads_texels(size)};
    Textbook *book = require_memory(1, sizeof *book);
    *book = (Textbook){
        .subject = {"textbook", .frame = textbook_frame, .check = textbook_check,
                    .destroy = textbook_destroy, .take_picture = stage ? textbook_picture : NULL},
        .fountain = *fountain,
        .systems = require_memory(fountain->emitters, sizeof *book->systems),
        .capacity = capacity,
        .update_program = compute_program("textbook.glsl", "textbook_update.comp", choices),
    };
    for (uint32_t i = 0; i < fountain->emitters; i++) {
        for (size_t side = 0; side < 2; side++)
            book->systems[i][side] = make_side(size, choices.texel_reads);
    }
    if (stage)
        book->quads = quads_create(stage, choices, HOT_BYTES / sizeof(vec4));
    if (fountain->sorted) {
        book->keys_program = compute_program("textbook.glsl", "textbook_keys.comp", choices);
        book->sort = bitonic_create(book->capacity);
    }
    update(book, LIFETIME);
    return &book->subject;
}
