#include "cases/cases.h"
#include "subjects/baselines.h"
#include "subjects/sorts.h"
#include "subjects/worlds.h"

void case_sort(Bench *bench) {
    const uint32_t count = bench_scaled(bench, MEBI);
    Subject *subjects[] = {
        radix_subject(bench->context, &(RadixDesc){"radix, 24 bits", count, 24, 0}),
        radix_subject(bench->context, &(RadixDesc){"radix, 32 bits", count, 32, 0}),
        radix_subject(bench->context, &(RadixDesc){"radix, 24 bits, 4x as many", 4 * count, 24, 0}),
        bench->rivals ? bitonic_subject(count) : NULL,
    };
    Measurement results[COUNT_OF(subjects)];
    bench_compare(bench, subjects, COUNT_OF(subjects), results);
    const double radix = bench_cost(bench, &results[0]);
    const double bitonic = bench_cost(bench, &results[3]);
    report_target(bench->report, &(Target){"24 bits: faster than bitonic", bitonic / radix, "x",
                                           AT_LEAST, 10, ON_SOFTWARE});
    report_figure(bench->report, "32 bits: faster than bitonic",
                  bitonic / bench_cost(bench, &results[1]), "x");
    bench_limit_ratio(bench, "time for 4x as many", &results[2], &results[0], 4.4);
    report_target(bench->report, &(Target){"24 bits", radix, "ms", AT_MOST, 0.3, ON_HARDWARE});
}

void case_flock(Bench *bench) {
    const uint32_t few = bench_scaled(bench, 20000);
    Subject *subjects[] = {flock_subject(bench, "large", 10 * few),
                           flock_subject(bench, "small", few)};
    Measurement results[COUNT_OF(subjects)];
    bench_compare(bench, subjects, COUNT_OF(subjects), results);
    bench_limit_ratio(bench, "large over small", &results[0], &results[1], 12);
}

void case_unused(Bench *bench) {
    WorldDesc desc = {
        "never loaded", {.emitters = 1, .particles = bench_scaled(bench, MEBI)}, .draws = false};
    WorldSubject *plain = fountain_world(bench, &desc);
    desc.name = "loaded, not playing";
    WorldSubject *loaded = fountain_world(bench, &desc);
    const uint64_t before = bench_memory(bench).gpu_bytes;
    world_load_features(loaded);
    const uint64_t added = bench_memory(bench).gpu_bytes - before;

    Subject *subjects[] = {&plain->subject, &loaded->subject,
                           floor_subject(desc.fountain.particles)};
    Measurement results[COUNT_OF(subjects)];
    bench_compare(bench, subjects, COUNT_OF(subjects), results);
    bench_limit_ratio(bench, "never loaded over the floor", &results[0], &results[2], 1.5);
    bench_limit_ratio(bench, "loaded over never loaded", &results[1], &results[0], 1.05);
    report_figure(bench->report, "GPU memory taken only on loading", (double)added, "bytes");
}
