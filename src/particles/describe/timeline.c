#include "particles/describe/timeline.h"

#include "core/hash.h"
#include "core/host.h"

#include <math.h>

/* Far more than can be asked for in earnest, and exact in a double. */
#define MOST_BIRTHS 1e15

/* A birth that is due within this share of a period's births after a pause begins comes before it.
 * glsl/spawn/pace.glsl has the same. */
#define PACE_SLACK 1e-6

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
    *burst = (BurstTiming){.time = given->time,
                           .interval = given->interval,
                           .least = given->count,
                           .count = MAX(given->count, given->count_max),
                           .probability = given->probability > 0 ? given->probability : 1};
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
        .pace = {.mean = 1, .peak = 1},
        .flow_end = -1,
        .last_burst = -1,
    };
    if (spawn->rate > 0 || spawn->per_distance > 0)
        timing.flow_end = timing.loop ? INFINITY : emitter_time(&timing, timing.duration);
    for (uint32_t i = 0; i < spawn->burst_count; i++)
        if (spawn->bursts[i].count || spawn->bursts[i].count_max)
            add_burst(&timing, &spawn->bursts[i]);
    return timing;
}

/* These two go from a time to the integral of the rate's curve plus a level, and back. Both are in
 * durations. Where the integral stands still, the second gives the earliest time. */
static double integral_until(const RateCurve *pace, double level, double time) {
    const double periods = floor(time), within = time - periods;
    const RateKnot *from = pace->knots;
    while (from + 2 < pace->knots + pace->count && from[1].time <= within)
        from++;
    const double passed = within - from->time;
    const double slope = (from[1].value - from->value) / fmax(from[1].time - from->time, 1e-30);
    return periods * pace->mean + from->integral + passed * (from->value + slope * passed / 2) +
           level * time;
}

static double periods_before(const RateCurve *pace, double level, double integral) {
    return fmax(0, ceil(integral / (pace->mean + level) - PACE_SLACK) - 1);
}

static double time_of_integral(const RateCurve *pace, double level, double integral) {
    const double periods = periods_before(pace, level, integral), whole = pace->mean + level;
    const double within = integral - periods * whole;
    const RateKnot *from = pace->knots;
    while (from + 2 < pace->knots + pace->count &&
           from[1].integral + level * from[1].time < within - PACE_SLACK * whole)
        from++;
    const double rest = fmax(0, within - from->integral - level * from->time);
    const double span = from[1].time - from->time, value = from->value + level;
    const double slope = (from[1].value - from->value) / fmax(span, 1e-30);
    const double sum = value + sqrt(fmax(0, value * value + 2 * slope * rest));
    return periods + from->time + fmin(span, 2 * rest / fmax(sum, 1e-30));
}

/* `active` is the part of the step, in the layer's time, in which it emits; the step goes on to
 * `end`. The first of `count` births is due after `until_first` of the way between two. */
static Births paced_births(const Timing *timing, Span active, double end, double level,
                           double per_second, double until_first, double count) {
    const RateCurve *pace = &timing->pace;
    const double duration = timing->duration, stride = 1 / (per_second * duration);
    const double start =
        integral_until(pace, level, active.begin / duration) + until_first * stride;
    const double most = integral_until(pace, level, active.end / duration);
    const double unseen = integral_until(pace, level, fmax(0, end - timing->reach) / duration);
    const double left_out = fmin(count, fmax(0, ceil((unseen - start) / stride)));
    const double first = fmin(start + left_out * stride, most);
    const double last = fmin(start + (count - 1) * stride, most);
    const double periods = periods_before(pace, level, first);
    const double longest = end - active.begin;
    return (Births){
        .left_out = (uint64_t)left_out,
        .groups = (uint64_t)(count - left_out),
        .oldest_age = fmin(longest, fmax(0, end - duration * time_of_integral(pace, level, first))),
        .newest_age = fmin(longest, fmax(0, end - duration * time_of_integral(pace, level, last))),
        .age_step = 1 / per_second,
        .level = level,
        .integral = first - periods * (pace->mean + level),
        .period_age = end - periods * duration};
}

/* For how long the rate alone would have to be steady to give as much. */
static double steady_seconds(const Timing *timing, double begin, double seconds) {
    const double duration = timing->duration;
    if (!timing->pace.knots)
        return seconds;
    return duration * fmax(0, integral_until(&timing->pace, 0, (begin + seconds) / duration) -
                                  integral_until(&timing->pace, 0, begin / duration));
}

Births ringfx_flow_births(const Timing *timing, Span step, double distance, double multiplier,
                          double *owed) {
    const double begin = layer_time(timing, step.begin);
    const double end = layer_time(timing, step.end);
    const double active = (timing->loop ? end : fmin(end, timing->duration)) - begin;
    if (active <= 0)
        return (Births){0};
    const double travelled = distance * fmin(1, active / (step.end - step.begin));
    const double amount = fmin(
        (timing->rate * steady_seconds(timing, begin, active) + timing->per_distance * travelled) *
            multiplier,
        MOST_BIRTHS);
    const double until_first = 1 - *owed;
    /* As with a death, one that is a rounding error after the step's end is still in it. */
    const double slack =
        timing->loop || end + slack_at(step.end) < timing->duration ? slack_at(step.end) : 0;
    const double count = floor(*owed + amount + fmin(slack * amount / active, 1e-3));
    *owed = *owed + amount - count;
    if (count < 1)
        return (Births){0};
    if (timing->pace.knots)
        return paced_births(timing, (Span){begin, begin + active}, end,
                            timing->per_distance * travelled / (timing->rate * active),
                            timing->rate * multiplier, until_first, count);

    const double age_step = active / amount;
    const double oldest_age = end - begin - until_first * age_step;
    const double left_out = fmin(count, fmax(0, ceil((oldest_age - timing->reach) / age_step)));
    const double oldest_kept = fmax(0, oldest_age - left_out * age_step);
    return (Births){.left_out = (uint64_t)left_out,
                    .groups = (uint64_t)(count - left_out),
                    .oldest_age = oldest_kept,
                    .newest_age = oldest_kept - (count - left_out - 1) * age_step,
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
    const double oldest_age = fmax(0, end - (first_time > 0 ? fmax(first_time, begin) : 0));
    return (Births){.first_firing = (uint64_t)first,
                    .left_out = (uint64_t)(first - earlier),
                    .groups = (uint64_t)groups,
                    .oldest_age = oldest_age,
                    .newest_age = oldest_age - spread,
                    .age_step = groups > 1 ? spread / (groups - 1) : 0};
}

double ringfx_burst_draw(const BurstTiming *burst, uint32_t seed, uint64_t first,
                         uint64_t firings) {
    const uint64_t undrawn = firings - MIN(firings, MOST_DRAWS);
    const uint64_t choices = (uint64_t)burst->count - burst->least + 1;
    double sum =
        round((double)undrawn * burst->probability * ((double)burst->least + burst->count) / 2);
    for (uint64_t firing = first + undrawn; firing < first + firings; firing++) {
        const uint32_t chance = hash_bits(hash_bits(~seed) + (uint32_t)firing);
        if (chance / 4294967296.0 < burst->probability)
            sum += (double)(burst->least + (hash_bits(chance) * choices >> 32));
    }
    return sum;
}

uint32_t ringfx_separate_firings(const Timing *timing, const BurstTiming *burst) {
    double most =
        burst->per_period > 1 ? fmin(burst->per_period, timing->reach / burst->interval + 2) : 1;
    if (timing->loop)
        most = 2 * most + burst->per_period * floor(timing->reach / timing->duration);
    return (uint32_t)fmin(most, MOST_SEPARATE_FIRINGS);
}

double ringfx_firing_age(const Timing *timing, const BurstTiming *burst, const Births *births,
                         uint64_t firing) {
    return fmax(0, births->oldest_age - time_of_firing(timing, burst, (double)firing) +
                       time_of_firing(timing, burst, (double)births->first_firing));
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
