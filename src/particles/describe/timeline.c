#include "particles/describe/timeline.h"

#include "core/host.h"

#include <math.h>

/* Far more than can be asked for in earnest, and exact in a double. */
#define MOST_BIRTHS 1e15

/* Sixty steps of 1.0f / 60 pass one second by a rounding error. A moment that is due within that
 * error of a step's end belongs to the next step, as it would with exact steps. */
static double slack_at(double time) {
    return fmin(3e-7 * time, MOST_SLACK);
}

static double burst_slack(const Timing *timing, double time) {
    return timing->takes_over ? MOST_SLACK : slack_at(time);
}

static double firings_before(const BurstTiming *burst, double time) {
    if (time <= burst->time)
        return 0;
    return burst->interval > 0 ? ceil((time - burst->time) / burst->interval) : 1;
}

static double firings_until(const Timing *timing, const BurstTiming *burst, double time) {
    if (time <= 0)
        return 0;
    if (!timing->loop)
        return fmin(burst->per_period, firings_before(burst, time));
    const double periods = floor(time / timing->duration);
    return periods * burst->per_period +
           fmin(burst->per_period, firings_before(burst, time - periods * timing->duration));
}

static double time_of_firing(const Timing *timing, const BurstTiming *burst, double firing) {
    if (!timing->loop)
        return burst->time + firing * burst->interval;
    const double periods = floor(firing / burst->per_period);
    return periods * timing->duration + burst->time +
           (firing - periods * burst->per_period) * burst->interval;
}

/* From the layer's own time. */
static double emitter_time(const Timing *timing, double time) {
    return timing->delay + fmax(0, time - timing->prewarm);
}

/* To the layer's own time, which leaps over the prewarm as it starts. */
static double layer_time(const Timing *timing, double time) {
    return time - slack_at(time) > timing->delay ? time - timing->delay + timing->prewarm : 0;
}

static void add_burst(Timing *timing, const ringfx_burst *given) {
    BurstTiming *burst = &timing->bursts[timing->burst_count++];
    *burst = (BurstTiming){.time = given->time, .interval = given->interval, .count = given->count};
    const double duration = timing->duration;
    burst->per_period = fmax(1, firings_before(burst, duration - slack_at(duration)));
    if (given->cycles)
        burst->per_period = fmin(burst->per_period, given->cycles);
    const double last =
        timing->loop ? INFINITY : time_of_firing(timing, burst, burst->per_period - 1);
    timing->last_burst = fmax(timing->last_burst, emitter_time(timing, last));
}

Timing ringfx_timing_of(const ringfx_layer_desc *layer) {
    const ringfx_spawn *spawn = &layer->spawn;
    Timing timing = {
        .delay = layer->delay,
        .prewarm = layer->prewarm,
        .duration = layer->duration > 0 ? layer->duration : INFINITY,
        .loop = layer->loop && layer->duration > 0,
        .rate = spawn->rate,
        .per_distance = spawn->per_distance,
        .flow_end = -1,
        .last_burst = -1,
    };
    if (spawn->rate > 0 || spawn->per_distance > 0)
        timing.flow_end = timing.loop ? INFINITY : emitter_time(&timing, timing.duration);
    for (uint32_t i = 0; i < spawn->burst_count; i++)
        if (spawn->bursts[i].count)
            add_burst(&timing, &spawn->bursts[i]);
    return timing;
}

Births ringfx_flow_births(const Timing *timing, Span step, double distance, double multiplier,
                          double *owed) {
    const double begin = layer_time(timing, step.begin);
    const double end = layer_time(timing, step.end);
    const double active = (timing->loop ? end : fmin(end, timing->duration)) - begin;
    if (active <= 0)
        return (Births){0};
    const double travelled = distance * fmin(1, active / (step.end - step.begin));
    const double amount =
        fmin((timing->rate * active + timing->per_distance * travelled) * multiplier, MOST_BIRTHS);
    const double until_first = 1 - *owed;
    /* As with a death, one that is a rounding error after the step's end is still in it. */
    const double slack =
        timing->loop || end + slack_at(step.end) < timing->duration ? slack_at(step.end) : 0;
    const double count = floor(*owed + amount + fmin(slack * amount / active, 1e-3));
    *owed = *owed + amount - count;
    if (count < 1)
        return (Births){0};

    const double age_step = active / amount;
    const double oldest_age = end - begin - until_first * age_step;
    const double left_out = fmin(count, fmax(0, ceil((oldest_age - timing->reach) / age_step)));
    return (Births){.left_out = (uint64_t)left_out,
                    .groups = (uint64_t)(count - left_out),
                    .oldest_age = fmax(0, oldest_age - left_out * age_step),
                    .age_step = age_step};
}

Births ringfx_burst_births(const Timing *timing, const BurstTiming *burst, Span step) {
    const double begin = layer_time(timing, step.begin), end = layer_time(timing, step.end);
    const double earlier = firings_until(timing, burst, begin - burst_slack(timing, step.begin));
    const double until = firings_until(timing, burst, end - burst_slack(timing, step.end));
    if (until <= earlier || until > MOST_BIRTHS)
        return (Births){0};
    const double first =
        fmin(until, fmax(earlier, firings_until(timing, burst, end - timing->reach)));
    const double groups = until - first, first_time = time_of_firing(timing, burst, first);
    const double spread = time_of_firing(timing, burst, until - 1) - first_time;
    /* One that the slack has put off to this step is born as the step begins. */
    return (Births){.first_firing = (uint64_t)first,
                    .left_out = (uint64_t)(first - earlier),
                    .groups = (uint64_t)groups,
                    .oldest_age = fmax(0, end - (first_time > 0 ? fmax(first_time, begin) : 0)),
                    .age_step = groups > 1 ? spread / (groups - 1) : 0};
}

bool ringfx_timing_flows_at(const Timing *timing, double time) {
    return time + slack_at(time) >= timing->delay && time + slack_at(time) < timing->flow_end;
}

bool ringfx_timing_bursts_at(const Timing *timing, double time) {
    const double own = time - timing->delay + timing->prewarm, margin = 1e-6 * fabs(own) + 1e-9;
    bool due = false;
    for (const BurstTiming *burst = timing->bursts; burst < timing->bursts + timing->burst_count;
         burst++)
        due |=
            firings_until(timing, burst, own + margin) > firings_until(timing, burst, own - margin);
    return due;
}

bool ringfx_timing_is_over(const Timing *timing, double time) {
    const double slack = slack_at(time);
    const bool started = time - slack > timing->delay;
    const bool flowing = timing->flow_end >= 0 && (!started || time + slack < timing->flow_end);
    return !flowing && time - burst_slack(timing, time) > timing->last_burst;
}
