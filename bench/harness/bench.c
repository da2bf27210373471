#include "harness/bench.h"

#include <math.h>

static void print_log(void *user, const char *message) {
    (void)user;
    (void)fprintf(stderr, "ringfx: %s\n", message);
}

ringfx_context *counted_context(void) {
    const ringfx_context_desc desc = {.load = calls_load, .log.write = print_log};
    ringfx_context *context = NULL;
    REQUIRE(ringfx_context_create(&desc, &context));
    return context;
}

uint32_t bench_scaled(const Bench *bench, uint32_t count) {
    return (uint32_t)fmax(1, round(count * bench->scale));
}

ringfx_memory memory_of(const ringfx_context *context) {
    ringfx_memory memory;
    REQUIRE(ringfx_context_get_memory(context, &memory));
    return memory;
}

void bench_compare(Bench *bench, Subject *const *subjects, size_t count, Measurement *results) {
    measure(&bench->method, subjects, count, results);
    for (size_t i = 0; i < count; i++) {
        if (results[i].name[0])
            report_measurement(bench->report, &results[i]);
    }
}

void bench_limit_ratio(Bench *bench, const char *name, const Measurement *first,
                       const Measurement *second, double limit) {
    const double ratio = cost_of(first) / cost_of(second);
    report_target(bench->report, &(Target){name, ratio, "x", AT_MOST, limit, ON_SOFTWARE});
}

Measurement bench_check(Bench *bench, Subject *subject) {
    Measurement result;
    measure(&(Method){.repeats = 1, .quick = true}, &subject, 1, &result);
    report_measurement(bench->report, &result);
    return result;
}
