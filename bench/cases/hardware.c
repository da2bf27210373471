#include "cases/cases.h"
#include "subjects/baselines.h"
#include "subjects/sorts.h"
#include "subjects/worlds.h"

enum {
    HUGE_POOL = 50 * MILLION,
    GROUP_SIZE_COUNT = 4
};

static const struct {
    const char *update_name, *frame_name, *sort_name;
    uint32_t size;
} groups[GROUP_SIZE_COUNT] = {
    {"update, group_size 32", "frame, group_size 32", "sort, sort_group_size 32", 32},
    {"update, group_size 64", "frame, group_size 64", "sort, sort_group_size 64", 64},
    {"update, group_size 128", "frame, group_size 128", "sort, sort_group_size 128", 128},
    {"update, group_size 256", "frame, group_size 256", "sort, sort_group_size 256", 256},
};

/* Each byte is read once and written once. */
static double gigabytes_a_second(uint32_t particles, double ms) {
    return 2.0 * HOT_BYTES * particles / ms * 1e-6;
}

/* The largest pool that every driver allows: its 256 MiB fit in no card's cache. */
void case_bandwidth(Bench *bench) {
    const uint32_t particles = bench_scaled(bench, 8 * MEBI);
    const WorldDesc desc = {"ringfx", {.emitters = 1, .particles = particles}, .draws = false};
    Subject *subjects[] = {&fountain_world(bench, &desc)->subject, floor_subject(particles),
                           copy_subject(particles)};
    Measurement results[COUNT_OF(subjects)];
    bench_compare(bench, subjects, COUNT_OF(subjects), results);
    double rates[COUNT_OF(subjects)];
    for (size_t i = 0; i < COUNT_OF(subjects); i++) {
        rates[i] = gigabytes_a_second(particles, cost_of(&results[i]));
        report_figure(bench->report, results[i].name, rates[i], "GB/s");
    }
    report_target(bench->report,
                  &(Target){"update's share of the copy's bandwidth", 100 * rates[0] / rates[2],
                            "%", AT_LEAST, 70, ON_HARDWARE});
}

void case_huge(Bench *bench) {
    const uint32_t particles = bench_scaled(bench, HUGE_POOL);
    const uint32_t largest = bench->driver.max_capacity;
    if (particles <= largest) {
        const WorldDesc desc = {"ringfx", {.emitters = 1, .particles = particles}, .draws = true};
        Subject *subject = &fountain_world(bench, &desc)->subject;
        Measurement result;
        bench_compare(bench, &subject, 1, &result);
    }
    report_target(bench->report,
                  &(Target){"the driver's largest pool", largest / (double)MILLION, "million",
                            AT_LEAST, HUGE_POOL / (double)MILLION, ON_HARDWARE});
}

static void sweep_groups(Bench *bench, const Fountain *fountain) {
    Subject *subjects[3][GROUP_SIZE_COUNT];
    for (size_t i = 0; i < GROUP_SIZE_COUNT; i++) {
        const ringfx_tuning tuning = {.group_size = groups[i].size};
        const WorldDesc update = {groups[i].update_name, *fountain, .tuning = tuning};
        const WorldDesc frame = {groups[i].frame_name, *fountain, .draws = true, .tuning = tuning};
        const RadixDesc sort = {groups[i].sort_name, fountain->particles, groups[i].size};
        subjects[0][i] = &fountain_world(bench, &update)->subject;
        subjects[1][i] = &fountain_world(bench, &frame)->subject;
        subjects[2][i] = radix_subject(bench->context, &sort);
    }
    Measurement results[GROUP_SIZE_COUNT];
    for (size_t row = 0; row < COUNT_OF(subjects); row++)
        bench_compare(bench, subjects[row], GROUP_SIZE_COUNT, results);
}

static void sweep_drawing(Bench *bench, const Fountain *fountain) {
    static const struct {
        const char *name;
        ringfx_tuning tuning;
    } ways[] = {
        {"frame, defaults", {0}},
        {"frame, reads from storage", {.reads = RINGFX_READS_STORAGE}},
        {"frame, reads of texels", {.reads = RINGFX_READS_TEXELS}},
        {"quads, instanced", {.quads_only = true, .quads = RINGFX_QUADS_INSTANCED}},
        {"quads, triangles", {.quads_only = true, .quads = RINGFX_QUADS_TRIANGLES}},
        {"quads, an atomic a particle", {.quads_only = true}},
        {"quads, group_atomics", {.quads_only = true, .group_atomics = true}},
    };
    Subject *subjects[COUNT_OF(ways)];
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        const WorldDesc desc = {ways[i].name, *fountain, .draws = true, .tuning = ways[i].tuning};
        subjects[i] = &fountain_world(bench, &desc)->subject;
    }
    Measurement results[COUNT_OF(ways)];
    bench_compare(bench, subjects, COUNT_OF(ways), results);
}

void case_sweep(Bench *bench) {
    const Fountain fountain = {.emitters = 1, .particles = bench_scaled(bench, MEBI)};
    sweep_groups(bench, &fountain);
    sweep_drawing(bench, &fountain);
}
