#include "core/check.h"

#include <stdio.h>

ringfx_result ringfx_check_values(Host *host, const char *name, const float *values, size_t count,
                                  float min, float max) {
    if (!values)
        return FAIL(host, RINGFX_INVALID, "%s is NULL", name);
    for (size_t i = 0; i < count; i++) {
        if (values[i] >= min && values[i] <= max)
            continue;
        char index[32] = "";
        if (count > 1)
            (void)snprintf(index, sizeof index, "[%zu]", i);
        return FAIL(host, RINGFX_INVALID, "%s%s is %g; allowed: %g to %g", name, index,
                    (double)values[i], (double)min, (double)max);
    }
    return RINGFX_OK;
}
