#include "cases/cases.h"
#include "subjects/baselines.h"
#include "subjects/worlds.h"

enum {
    RINGFX,
    QUADS_ONLY,
    TEXTBOOK,
    CPU,
    GODOT,
    DESIGN_COUNT
};

static Subject *drawn_world(const Bench *bench, const char *name, const Fountain *fountain,
                            bool quads_only) {
    const WorldDesc desc = {name, *fountain, .draws = true, .tuning.quads_only = quads_only};
    return &fountain_world(bench, &desc)->subject;
}

static void compare_designs(Bench *bench, const Fountain *fountain,
                            Measurement results[DESIGN_COUNT]) {
    Subject *subjects[DESIGN_COUNT] = {
        [RINGFX] = drawn_world(bench, "ringfx", fountain, false),
        [QUADS_ONLY] = drawn_world(bench, "ringfx, quads only", fountain, true),
    };
    if (bench->rivals) {
        subjects[TEXTBOOK] = textbook_subject(fountain, bench->stage);
        subjects[CPU] = cpu_subject(fountain, bench->stage);
    }
    if (bench->rivals && bench->godot)
        subjects[GODOT] = godot_subject(fountain, bench->driver.renderer, bench->report);
    bench_compare(bench, subjects, DESIGN_COUNT, results);
}

/* Wall time is the one clock that all designs have. */
static double speedup(const Measurement *results, size_t ours, size_t theirs) {
    return results[theirs].ms[CLOCK_WALL].median / results[ours].ms[CLOCK_WALL].median;
}

static void require_speedup(Bench *bench, const char *name, double ratio, double limit) {
    report_target(bench->report, &(Target){name, ratio, "x", AT_LEAST, limit, ON_SOFTWARE});
}

static void report_side_figures(Bench *bench, const Measurement *results) {
    report_figure(bench->report, "faster than the CPU", speedup(results, RINGFX, CPU), "x");
    report_figure(bench->report, "quads only: faster than Godot",
                  speedup(results, QUADS_ONLY, GODOT), "x");
    report_figure(bench->report, "quads only: faster than the textbook",
                  speedup(results, QUADS_ONLY, TEXTBOOK), "x");
}

void case_fountain(Bench *bench) {
    const Fountain fountain = {.emitters = 1, .particles = bench_scaled(bench, MILLION)};
    Measurement results[DESIGN_COUNT];
    compare_designs(bench, &fountain, results);
    require_speedup(bench, "faster than Godot", speedup(results, RINGFX, GODOT), 10);
    require_speedup(bench, "faster than the textbook", speedup(results, RINGFX, TEXTBOOK), 4);
    report_side_figures(bench, results);
}

void case_small_emitters(Bench *bench) {
    const Fountain fountain = {.emitters = bench_scaled(bench, 1000), .particles = 100};
    Measurement results[DESIGN_COUNT];
    compare_designs(bench, &fountain, results);
    require_speedup(bench, "faster than Godot", speedup(results, RINGFX, GODOT), 3);
    report_figure(bench->report, "faster than the textbook", speedup(results, RINGFX, TEXTBOOK),
                  "x");
    report_side_figures(bench, results);
}

void case_sorted(Bench *bench) {
    const Fountain fountain = {1, bench_scaled(bench, MILLION), .sorted = true};
    Subject *subjects[DESIGN_COUNT] = {
        [RINGFX] = drawn_world(bench, "ringfx", &fountain, false),
        [TEXTBOOK] = bench->rivals ? textbook_subject(&fountain, bench->stage) : NULL,
    };
    Measurement results[DESIGN_COUNT];
    bench_compare(bench, subjects, DESIGN_COUNT, results);
    require_speedup(bench, "faster than the textbook", speedup(results, RINGFX, TEXTBOOK), 3);
}

static void compare_smoke(Bench *bench, uint32_t puffs, float opacity, double limit) {
    const Fountain fountain = {1, bench_scaled(bench, puffs), .sorted = true,
                               .look = smoke_look(opacity)};
    Subject *subjects[DESIGN_COUNT] = {[RINGFX] = drawn_world(bench, "ringfx", &fountain, false)};
    if (bench->rivals && bench->godot)
        subjects[GODOT] = godot_subject(&fountain, bench->driver.renderer, bench->report);
    Measurement results[DESIGN_COUNT];
    bench_compare(bench, subjects, DESIGN_COUNT, results);
    require_speedup(bench, "faster than Godot", speedup(results, RINGFX, GODOT), limit);
}

void case_smoke(Bench *bench) {
    compare_smoke(bench, 4000, 0.5F, 2);
}

void case_dense_smoke(Bench *bench) {
    compare_smoke(bench, 20000, 0.8F, 5);
}
