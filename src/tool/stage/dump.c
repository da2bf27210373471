#include "dump.h"

#include "system/output.h"
#include "viewing/room.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* By layer, the oldest first. The GPU's own order differs from run to run. */
static int compare_particles(const void *left, const void *right) {
    const ringfx_particle *a = left, *b = right;
    if (a->layer != b->layer)
        return a->layer < b->layer ? -1 : 1;
    if (a->age != b->age)
        return a->age > b->age ? -1 : 1;
    if (a->seed != b->seed)
        return a->seed < b->seed ? -1 : 1;
    return (a->emitter.id > b->emitter.id) - (a->emitter.id < b->emitter.id);
}

/* Quotes as RFC 4180 does. An apostrophe keeps a spreadsheet from running a name as a formula. */
static void write_text(FILE *file, const char *text) {
    const char first = text[strspn(text, " \t\r\n")];
    const bool formula = first && strchr("=+-@", first);
    if (!formula && !strpbrk(text, ",;\"\t\r\n")) {
        fputs(text, file);
        return;
    }
    fputs(formula ? "\"'" : "\"", file);
    for (; *text; text++) {
        if (*text == '"')
            fputc('"', file);
        fputc(*text, file);
    }
    fputc('"', file);
}

static bool write_row(FILE *file, const Source *source, const ringfx_particle *particle) {
    const char *name = NULL;
    if (ringfx_effect_get_layer_name(source->world, source->effect, particle->layer, &name) !=
        RINGFX_OK)
        return false;
    write_text(file, name);
    const float *position = particle->position, *velocity = particle->velocity;
    /* Nine digits tell every float from its neighbours. */
    fprintf(file, ",%.9g,%.9g,%.9g,%.9g,%.9g,%.9g,%.9g,%.9g,%" PRIu32 "\n", position[0],
            position[1], position[2], velocity[0], velocity[1], velocity[2], particle->age,
            particle->lifetime, particle->seed);
    return true;
}

static bool write_table(const Source *source, const ringfx_particle *particles, uint32_t count,
                        const char *path) {
    Output output;
    if (!output_open(&output, path))
        return false;
    fputs("layer,x,y,z,vx,vy,vz,age,lifetime,seed\n", output.file);
    for (uint32_t i = 0; i < count; i++) {
        if (!write_row(output.file, source, &particles[i])) {
            output_discard(&output);
            return false;
        }
    }
    return output_commit(&output);
}

bool dump_write(const Stage *stage, const char *path) {
    uint32_t count = 0;
    ringfx_particle *particles = room_read_particles(stage->source.world, &count);
    if (!particles)
        return false;
    qsort(particles, count, sizeof *particles, compare_particles);
    const bool written = write_table(&stage->source, particles, count, path);
    free(particles);
    return written;
}
