#include "cases/cases.h"
#include "subjects/fountain.h"

#include <battle.h>

#include <stdlib.h>

enum {
    RAIN_FRAMES = 30, /* before the salvo */
    FIRE_FRAMES = 20  /* from it to the first frame that is timed */
};

typedef struct BattleSubject {
    Subject subject;
    Battle battle;
    const Stage *stage; /* NULL: a frame only updates */
    bool unlimited;
} BattleSubject;

static void play(const Battle *battle, int frames) {
    for (int i = 0; i < frames; i++) {
        REQUIRE(ringfx_world_update(battle->world, BATTLE_STEP));
        glFinish();
    }
}

static void battle_frame(Subject *subject) {
    const BattleSubject *self = (BattleSubject *)subject;
    REQUIRE(ringfx_world_update(self->battle.world, BATTLE_STEP));
    if (self->stage) {
        stage_clear(self->stage);
        REQUIRE(battle_draw(&self->battle, self->stage->canvas.depth,
                            (float)PICTURE_WIDTH / PICTURE_HEIGHT));
    }
}

static double dropped(const ringfx_spawn_counts *counts) {
    return (double)(counts->dropped_budget + counts->dropped_stream + counts->dropped_pool);
}

static void battle_check(Subject *subject, Checks *checks) {
    const BattleSubject *self = (BattleSubject *)subject;
    ringfx_world_stats stats;
    REQUIRE(ringfx_world_read_stats_blocking(self->battle.world, &stats));
    const ringfx_spawn_counts *total = &stats.total;
    const double rain_dropped = dropped(&stats.classes[RINGFX_PRIORITY_LOW]);
    const double accounted = (double)(total->spawned + total->waiting) + dropped(total);
    checks_add(checks, (Check){"accounted for", accounted, (double)total->requested, 0});
    checks_add(checks, (Check){"dropped above low", dropped(total) - rain_dropped, 0, 0});
    checks_add(checks, (Check){"rain was shed", rain_dropped > 0, !self->unlimited, 0});
}

static void battle_destroy(Subject *subject) {
    ringfx_world_destroy(((BattleSubject *)subject)->battle.world);
    free(subject);
}

static Subject *battle_subject(const Bench *bench, const char *name, const Stage *stage,
                               bool unlimited) {
    BattleSubject *self = require_memory(1, sizeof *self);
    /* Single frames keep every subject at the same moment, and within the explosions' lives. */
    *self = (BattleSubject){.subject = {name, .single_frames = true, .frame = battle_frame,
                                        .check = battle_check, .destroy = battle_destroy},
                            .stage = stage,
                            .unlimited = unlimited};
    const BattleDesc desc = {.shells = bench_scaled(bench, BATTLE_SHELLS), .unlimited = unlimited};
    REQUIRE(battle_create(bench->context, &desc, &self->battle));
    play(&self->battle, RAIN_FRAMES);
    REQUIRE(battle_fire_salvo(&self->battle));
    play(&self->battle, FIRE_FRAMES);
    return &self->subject;
}

void case_battle(Bench *bench) {
    Subject *subjects[] = {battle_subject(bench, "budgeted", bench->stage, false),
                           battle_subject(bench, "unlimited", bench->stage, true),
                           battle_subject(bench, "budgeted, update only", NULL, false)};
    Measurement results[COUNT_OF(subjects)];
    bench_compare(bench, subjects, COUNT_OF(subjects), results);
    report_figure(bench->report, "budgeted over unlimited",
                  cost_of(&results[0]) / cost_of(&results[1]), "x");
}
