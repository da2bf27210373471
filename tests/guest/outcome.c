#include "outcome.h"

#include <math.h>
#include <stdlib.h>

#define TOLERANCE 2e-3F

Outcome outcome_of(const Scene *scene) {
    return (Outcome){read_stats(scene->world), read_particles(scene->world),
                     canvas_read(&scene->props.canvas)};
}

Outcome easy_outcome(void (*play_it)(Scene *scene)) {
    Scene scene;
    scene_begin(&scene);
    play_it(&scene);
    const Outcome outcome = outcome_of(&scene);
    scene_end(&scene);
    return outcome;
}

static void assert_close(const char *what, const float *found, const float *wanted, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (!(fabsf(found[i] - wanted[i]) <= TOLERANCE * fmaxf(1, fabsf(wanted[i]))))
            ck_abort_msg("%s[%zu] is %g, not %g", what, i, found[i], wanted[i]);
    }
}

void assert_same_picture(float *found, float *wanted) {
    const size_t channels = (size_t)4 * CANVAS_SIZE * CANVAS_SIZE;
    size_t lit = 0;
    for (size_t i = 0; i < channels; i++)
        lit += wanted[i] > 0.01F;
    ck_assert_uint_gt(lit, 50);
    assert_close("pixels", found, wanted, channels);
    free(found);
    free(wanted);
}

void assert_same_outcome(Outcome found, Outcome wanted) {
    ck_assert_mem_eq(found.stats.classes, wanted.stats.classes, sizeof found.stats.classes);
    ck_assert_uint_eq(found.particles.count, wanted.particles.count);
    for (uint32_t i = 0; i < found.particles.count; i++) {
        const ringfx_particle *a = &found.particles.at[i], *b = &wanted.particles.at[i];
        ck_assert(a->layer == b->layer && a->seed == b->seed);
        assert_close("a position", a->position, b->position, 3);
    }
    free(found.particles.at);
    free(wanted.particles.at);
    assert_same_picture(found.pixels, wanted.pixels);
}
