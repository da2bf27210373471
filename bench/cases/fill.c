/* The ways that trade a little of the picture for fill. */
#include "cases/cases.h"
#include "harness/require.h"
#include "subjects/worlds.h"

#if RINGFX_VERSION_MINOR >= 2
static WorldDesc smoke(const Bench *bench, const char *name, uint32_t puffs, Look look) {
    return (WorldDesc){name,
                       {1, bench_scaled(bench, puffs), .sorted = true, .look = look},
                       .draws = true,
                       .draw_alone = true};
}

void case_half_smoke(Bench *bench) {
    const WorldDesc full = smoke(bench, "full", 4000, smoke_look(0.5F));
    WorldDesc half = full, plain = full;
    half.name = "half";
    half.half_resolution = true;
    plain.name = "full, no slices";
    plain.tuning.no_slices = true;
    Subject *subjects[] = {&fountain_world(bench, &full)->subject,
                           &fountain_world(bench, &half)->subject,
                           &fountain_world(bench, &plain)->subject};
    Measurement results[COUNT_OF(subjects)];
    bench_compare(bench, subjects, COUNT_OF(subjects), results);
    report_target(bench->report,
                  &(Target){"half faster than full", cost_of(&results[0]) / cost_of(&results[1]),
                            "x", AT_LEAST, 2, ON_SOFTWARE});
    report_figure(bench->report, "slices faster than none",
                  cost_of(&results[2]) / cost_of(&results[0]), "x");
}

static void compare_budget(Bench *bench, const char *const names[3], uint32_t puffs, Look look) {
    const WorldDesc fitting_desc = smoke(bench, names[0], puffs, look);
    WorldSubject *fitting = fountain_world(bench, &fitting_desc);
    WorldDesc tenfold = smoke(bench, names[1], 10 * puffs, look);
    tenfold.more_tolerance = 2 / sqrt(fitting_desc.fountain.particles / 2.0);
    const ringfx_view view = stage_view(bench->stage);
    REQUIRE(ringfx_world_read_overdraw_blocking(fitting->world, &view, fitting->effect,
                                                &tenfold.overdraw_budget, 1, &(uint32_t){0}));
    Subject *subjects[] = {&fitting->subject, &fountain_world(bench, &tenfold)->subject};
    Measurement results[COUNT_OF(subjects)];
    bench_compare(bench, subjects, COUNT_OF(subjects), results);
    report_figure(bench->report, "the budget", tenfold.overdraw_budget, "screens");
    bench_limit_ratio(bench, names[2], &results[1], &results[0], 1.5);
}

/* Both are too thin to turn opaque, so the slices spare them nothing. */
void case_overdraw(Bench *bench) {
    Look near = smoke_look(0.02F);
    near.size = 3;
    compare_budget(bench,
                   (const char *[]){"small puffs", "ten times those", "small: ten times over once"},
                   4000, smoke_look(0.005F));
    compare_budget(bench,
                   (const char *[]){"large puffs", "ten times these", "large: ten times over once"},
                   200, near);
}
#else
/* The library of 0.1 has neither. */
void case_half_smoke(Bench *bench) {
    (void)bench;
}

void case_overdraw(Bench *bench) {
    (void)bench;
}
#endif
