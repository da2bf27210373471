/* Past max_per_cell, which neighbours count depends on the order of the pool, and a flock does not
 * replay on hardware. */
#include "support/stage.h"

#include <math.h>
#include <ringfx/document.h>
#include <stdlib.h>

enum {
    SECONDS = 30,
    /* Cells that share a hash share the limit. */
    SHARERS = 3
};

static int compare_cells(const void *a, const void *b) {
    return (*(const int64_t *)a > *(const int64_t *)b) -
           (*(const int64_t *)a < *(const int64_t *)b);
}

/* The number of birds in the fullest cell. */
static uint32_t largest_crowd(Particles birds, float radius) {
    int64_t *cells = calloc(birds.count, sizeof *cells);
    for (uint32_t i = 0; i < birds.count; i++)
        for (int axis = 0; axis < 3; axis++)
            cells[i] = cells[i] * 65536 + (int64_t)floorf(birds.at[i].position[axis] / radius);
    qsort(cells, birds.count, sizeof *cells, compare_cells);
    uint32_t largest = 0;
    for (uint32_t i = 0, run = 0; i < birds.count; i++) {
        run = i > 0 && cells[i] == cells[i - 1] ? run + 1 : 1;
        largest = run > largest ? run : largest;
    }
    free(cells);
    return largest;
}

GPU_TEST(the_flock_stays_well_under_its_max_per_cell) {
    ringfx_document *document = NULL;
    ASSERT_OK(ringfx_document_open(
        &(ringfx_document_desc){.path = SOURCE_DIR "/effects/flock.json"}, &document));
    const ringfx_flock flock = ringfx_document_effect(document)->layers->flock;
    ringfx_world *world = make_world(&(ringfx_world_desc){.capacity = 1024});
    ringfx_effect effect;
    ASSERT_OK(ringfx_document_upload(document, world, NULL, &effect));
    make_emitter(world, &(ringfx_emitter_desc){.effect = effect});

    uint32_t largest[2] = {0}; /* in each half of the time */
    for (int step = 0; step < 60 * SECONDS; step++) {
        run_frames(world, 1, FRAME);
        const Particles birds = read_particles(world);
        ck_assert_uint_gt(birds.count, 500);
        const uint32_t crowd = largest_crowd(birds, flock.radius);
        uint32_t *half = &largest[step >= 30 * SECONDS];
        *half = crowd > *half ? crowd : *half;
        free(birds.at);
    }
    ck_assert_uint_le(SHARERS * largest[0], flock.max_per_cell);
    /* It is densest as it is born, so playing on cannot crowd it. */
    ck_assert_uint_lt(largest[1], largest[0]);
    ringfx_world_destroy(world);
    ringfx_document_destroy(document);
}
