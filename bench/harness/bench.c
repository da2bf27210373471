#include "harness/bench.h"

#include <math.h>

uint32_t bench_scaled(const Bench *bench, uint32_t count) {
    return (uint32_t)fmax(1, round(count * bench->scale));
}

ringfx_memory bench_memory(const Bench *bench) {
    ringfx_memory memory;
    REQUIRE(ringfx_context_get_memory(bench->context, &memory));
    return memory;
}

void bench_compare(Bench *bench, Subject *const *subjects, size_t count, Measurement *results) {
    measure(&bench->method, subjects, count, results);
    for (size_t i = 0; i < count; i++) {
        if (results[i].name[0])
            report_measurement(bench->report, &results[i]);
    }
}

double bench_cost(const Bench *bench, const Measurement *measurement) {
    return measurement->ms[bench->driver.software ? CLOCK_WALL : CLOCK_GPU].median;
}

void bench_limit_ratio(Bench *bench, const char *name, const Measurement *first,
                       const Measurement *second, double limit) {
    const double ratio = bench_cost(bench, first) / bench_cost(bench, second);
    report_target(bench->report, &(Target){name, ratio, "x", AT_MOST, limit, ON_SOFTWARE});
}
