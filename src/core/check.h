/* Checks of arguments, each of which tells the log what was wrong. */
#ifndef RINGFX_CORE_CHECK_H
#define RINGFX_CORE_CHECK_H

#include "core/host.h"

/* No length, speed or colour is larger, which keeps their squares finite. */
#define LARGEST_VALUE 1e9F

ringfx_result ringfx_check_values(Host *host, const char *name, const float *values, size_t count,
                                  float min, float max);

static inline ringfx_result check_value(Host *host, const char *name, float value, float min,
                                        float max) {
    return ringfx_check_values(host, name, &value, 1, min, max);
}

static inline ringfx_result check_vector(Host *host, const char *name, const float *values,
                                         size_t count) {
    return ringfx_check_values(host, name, values, count, -LARGEST_VALUE, LARGEST_VALUE);
}

/* Returns RINGFX_INVALID from the calling function. */
#define REQUIRE(host, pointer)                                                                     \
    do {                                                                                           \
        if (!(pointer))                                                                            \
            return FAIL(host, RINGFX_INVALID, "%s: " #pointer " is NULL", __func__);               \
    } while (0)

#endif
