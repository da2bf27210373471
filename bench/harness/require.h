/* A benchmark that cannot set up has nothing to report, so these end the program instead. */
#ifndef RINGFX_BENCH_REQUIRE_H
#define RINGFX_BENCH_REQUIRE_H

#include <ringfx/base.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Names the call if it does not return RINGFX_OK. */
#define REQUIRE(call) require_ok((call), #call)

/* Prints the sentence and exits with status 1. */
_Noreturn void give_up(const char *format, ...) __attribute__((format(printf, 1, 2)));

void require_ok(ringfx_result result, const char *call);

/* Zeroed, and released with free. */
void *require_memory(size_t count, size_t size);

#endif
