/* Each case sets subjects against each other and reports the targets that they bear on. */
#ifndef RINGFX_BENCH_CASES_H
#define RINGFX_BENCH_CASES_H

#include "harness/bench.h"

enum {
    MILLION = 1000000,
    MEBI = 1 << 20
};

typedef struct Case {
    const char *name;
    void (*run)(Bench *bench);
    const char *title;
} Case;

/* list.c */
extern const Case cases[];
extern const size_t case_count;

/* frames.c: whole frames, against other designs. */
void case_fountain(Bench *bench);
void case_small_emitters(Bench *bench);
void case_sorted(Bench *bench);
void case_smoke(Bench *bench);
void case_dense_smoke(Bench *bench);

/* sparks.c: the draw of the fountain as a game has it, against the fountain alone on black. */
void case_mixed(Bench *bench);
void case_half_smoke(Bench *bench);
void case_overdraw(Bench *bench);
void case_samples(Bench *bench);
void case_sprites(Bench *bench);
void case_materials(Bench *bench);

/* scenes.c: frames of the gallery's effects, to hold against another commit. */
void case_campfire(Bench *bench);
void case_game(Bench *bench);

/* coupling.c: what an effect pays for the others in its world. */
void case_unused(Bench *bench);
void case_gallery(Bench *bench);
void case_gallery_light(Bench *bench);
void case_own_glsl(Bench *bench);

/* loading.c */
void case_load(Bench *bench);
void case_shared_image(Bench *bench);

/* pool.c: ringfx against the floor, and against itself in a harder state. */
void case_update(Bench *bench);
void case_churn(Bench *bench);
void case_emitters(Bench *bench);
void case_sparse(Bench *bench);
void case_dying(Bench *bench);
void case_scaling(Bench *bench);

/* features.c */
void case_sort(Bench *bench);
void case_flock(Bench *bench);

/* battle.c */
void case_battle(Bench *bench);

/* footprint.c: what the host pays. */
void case_memory(Bench *bench);
void case_cpu(Bench *bench);

/* hardware.c */
void case_bandwidth(Bench *bench);
void case_huge(Bench *bench);
void case_sweep(Bench *bench);

#endif
