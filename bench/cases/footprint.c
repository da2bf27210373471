#include "cases/cases.h"
#include "subjects/worlds.h"

/* Bytes that a world adds to its context. */
typedef struct Footprint {
    double gpu, view, cpu; /* on the GPU before the first draw, and added by it */
} Footprint;

/* A footprint as a line through two capacities. */
typedef struct Line {
    double each, fixed;
} Line;

static Footprint weigh(Bench *bench, const char *name, uint32_t capacity, bool sorted) {
    const WorldDesc desc = {name,
                            {1, bench_scaled(bench, 100000), .sorted = sorted},
                            .draws = true,
                            .capacity = capacity};
    const ringfx_memory before = memory_of(bench->context);
    Subject *subject = &fountain_world(bench, &desc)->subject;
    const ringfx_memory updated = memory_of(bench->context);
    subject->frame(subject);
    const ringfx_memory drawn = memory_of(bench->context);

    (void)bench_check(bench, subject);
    return (Footprint){(double)(updated.gpu_bytes - before.gpu_bytes),
                       (double)(drawn.gpu_bytes - updated.gpu_bytes),
                       (double)(drawn.cpu_bytes - before.cpu_bytes)};
}

static Line fit(double small, double large, uint32_t small_capacity) {
    return (Line){(large - small) / small_capacity, 2 * small - large};
}

void case_memory(Bench *bench) {
    const uint32_t capacity = bench_scaled(bench, MEBI);
    const Footprint plain[] = {weigh(bench, "unsorted", capacity, false),
                               weigh(bench, "unsorted, twice the pool", 2 * capacity, false)};
    const Footprint sorted[] = {weigh(bench, "sorted", capacity, true),
                                weigh(bench, "sorted, twice the pool", 2 * capacity, true)};
    const Line plain_pool = fit(plain[0].gpu, plain[1].gpu, capacity);
    const Line plain_view = fit(plain[0].view, plain[1].view, capacity);
    const Line sorted_pool = fit(sorted[0].gpu, sorted[1].gpu, capacity);
    const Line sorted_view = fit(sorted[0].view, sorted[1].view, capacity);
    const double each = plain_pool.each + plain_view.each;
    const double more = sorted_pool.each + sorted_view.each - each;

    Report *report = bench->report;
    report_target(report, &(Target){"unsorted, a particle", each, "bytes", AT_MOST, 44, ON_ANY});
    report_target(report,
                  &(Target){"sorting adds, a particle", more, "bytes", AT_MOST, 20, ON_ANY});
    report_figure(report, "unsorted, fixed", plain_pool.fixed, "bytes");
    report_figure(report, "unsorted, for the view", plain_view.fixed, "bytes");
    report_figure(report, "sorted, fixed", sorted_pool.fixed, "bytes");
    report_figure(report, "sorted, for the view", sorted_view.fixed, "bytes");
    report_figure(report, "on the CPU", plain[1].cpu, "bytes");
}

void case_cpu(Bench *bench) {
    const uint32_t emitters = bench_scaled(bench, 10000);
    const WorldDesc descs[] = {
        {"one emitter", {.emitters = 1, .particles = 100 * emitters}, .draws = true},
        {"one emitter, a tenth", {.emitters = 1, .particles = 10 * emitters}, .draws = true},
        {"many emitters", {.emitters = emitters, .particles = 100}, .draws = true},
    };
    Subject *subjects[COUNT_OF(descs)];
    for (size_t i = 0; i < COUNT_OF(descs); i++) {
        subjects[i] = &fountain_world(bench, &descs[i])->subject;
        /* Later frames of a sample would find warmer caches than the first. */
        subjects[i]->single_frames = bench->driver.software;
    }
    Measurement results[COUNT_OF(descs)];
    bench_compare(bench, subjects, COUNT_OF(descs), results);

    Report *report = bench->report;
    const double one = results[0].ms[CLOCK_OWN].median;
    report_figure(report, "own CPU time, one emitter", one, "ms");
    report_figure(report, "own CPU time, many emitters", results[2].ms[CLOCK_OWN].median, "ms");
    report_target(report,
                  &(Target){"own CPU time for 10x the particles",
                            one / results[1].ms[CLOCK_OWN].median, "x", AT_MOST, 1.5, ON_ANY});
    report_target(report, &(Target){"main thread, one emitter", results[0].ms[CLOCK_CPU].median,
                                    "ms", AT_MOST, 0.05, ON_HARDWARE});
}
