#include "cases/cases.h"
#include "subjects/sorts.h"
#include "subjects/worlds.h"

void case_sort(Bench *bench) {
    const uint32_t count = bench_scaled(bench, MEBI);
    Subject *subjects[] = {
        radix_subject(bench->context, &(RadixDesc){"radix", count, 0}),
        radix_subject(bench->context, &(RadixDesc){"radix, 4x as many", 4 * count, 0}),
        bench->rivals ? bitonic_subject(count) : NULL,
    };
    Measurement results[COUNT_OF(subjects)];
    bench_compare(bench, subjects, COUNT_OF(subjects), results);
    const double radix = cost_of(&results[0]);
    report_target(bench->report, &(Target){"faster than bitonic", cost_of(&results[2]) / radix, "x",
                                           AT_LEAST, 10, ON_SOFTWARE});
    bench_limit_ratio(bench, "time for 4x as many", &results[1], &results[0], 4.4);
    report_target(bench->report, &(Target){"radix", radix, "ms", AT_MOST, 0.3, ON_HARDWARE});
}

void case_flock(Bench *bench) {
    const uint32_t few = bench_scaled(bench, 20000);
    Subject *subjects[] = {flock_subject(bench, "large", 10 * few),
                           flock_subject(bench, "small", few)};
    Measurement results[COUNT_OF(subjects)];
    bench_compare(bench, subjects, COUNT_OF(subjects), results);
    bench_limit_ratio(bench, "large over small", &results[0], &results[1], 12);
}
