#include "particles/effects/pace.h"

#include "particles/describe/steering.h"
#include "particles/effects/knots.h"

ringfx_result ringfx_pace_create(Host *host, const ringfx_layer_desc *desc, RateCurve *pace) {
    if (!has_rate_curve(desc))
        return RINGFX_OK;
    Knots found;
    ringfx_find_knots(
        &(CurveSet){.scalars = {desc->spawn.rate_over_duration}, .smooth = desc->smooth_curves},
        false, &found);
    RateKnot *knots = ringfx_allocate(host, found.count, sizeof *knots);
    if (!knots)
        return RINGFX_OUT_OF_MEMORY;
    *pace = (RateCurve){.knots = knots, .count = found.count};
    for (uint32_t i = 0; i < found.count; i++) {
        const double time = found.times[i], value = found.samples[i].scalars[0];
        if (i > 0)
            pace->mean += (knots[i - 1].value + value) / 2 * (time - knots[i - 1].time);
        pace->peak = fmax(pace->peak, value);
        knots[i] = (RateKnot){time, value, pace->mean};
    }
    return RINGFX_OK;
}
