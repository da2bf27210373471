/* When a layer emits. It is all closed-form in the emitter's time, so the births of a span of time
 * are the same however it is cut into steps, and a step of any length costs the same. */
#ifndef RINGFX_PARTICLES_DESCRIBE_TIMELINE_H
#define RINGFX_PARTICLES_DESCRIBE_TIMELINE_H

#include <ringfx/effect.h>

#define MOST_SLACK 1e-4 /* seconds by which a burst can be put off to the next step */
#define MOST_DRAWS 16384
#define MOST_SEPARATE_FIRINGS 256

typedef struct BurstTiming {
    double time, interval;
    double per_period;     /* how often it fires in one duration; may be infinite */
    uint32_t least, count; /* of a firing that takes place; the second is the most */
    double probability;
} BurstTiming;

/* Times are shares of the duration. Straight lines join the values. */
typedef struct RateKnot {
    double time, value, integral;
} RateKnot;

typedef struct RateCurve {
    RateKnot *knots; /* from 0 to 1; NULL if the rate is steady */
    uint32_t count;
    double mean, peak;
} RateCurve;

typedef struct Timing {
    double delay, prewarm;
    double duration; /* infinite if it has no end */
    bool loop;
    bool takes_over; /* from particles that die as it bursts, so its slack is always the most */
    double rate, per_distance;
    RateCurve pace;
    BurstTiming bursts[RINGFX_MAX_BURSTS];
    uint32_t burst_count;
    /* In the emitter's time. Infinite if endless; negative if there is no such source. */
    double flow_end, last_burst;
    double reach; /* a particle born longer ago than this can be left out */
} Timing;

/* A step, in the emitter's time. */
typedef struct Span {
    double begin, end;
} Span;

/* Groups of particles born age_step apart. Those that were left out come before them. */
typedef struct Births {
    uint64_t first_firing; /* of a burst, counted from its start */
    uint64_t left_out, groups;
    double oldest_age, age_step; /* the second is a mean, if they span periods */
    double newest_age;
    /* With a curve for the rate, as in the record Flow. */
    double level, integral, period_age;
} Births;

/* All but the reach and the curve of the rate. */
Timing ringfx_timing_of(const ringfx_layer_desc *layer);

/* What comes of rate and per_distance, each times `multiplier`. `owed` is the fraction of a
 * particle that is carried from step to step. */
Births ringfx_flow_births(const Timing *timing, Span step, double distance, double multiplier,
                          double *owed);

Births ringfx_burst_births(const Timing *timing, const BurstTiming *burst, Span step);

/* How many particles these firings of a burst ask for. Each is drawn from the seed and its number.
 * Only the last MOST_DRAWS are drawn, and the others count as their mean. */
double ringfx_burst_draw(const BurstTiming *burst, uint32_t seed, uint64_t first, uint64_t firings);

/* How many of a step's firings, from the newest back, are each born at their own time with their
 * own count. Older ones are spread evenly. */
uint32_t ringfx_separate_firings(const Timing *timing, const BurstTiming *burst);

/* At the end of the step, of one of the firings of these births. */
double ringfx_firing_age(const Timing *timing, const BurstTiming *burst, const Births *births,
                         uint64_t firing);

/* Whether per_distance and rate act, and whether a burst is due, at this time of the emitter's. */
bool ringfx_timing_flows_at(const Timing *timing, double time);
bool ringfx_timing_bursts_at(const Timing *timing, double time);

bool ringfx_timing_is_over(const Timing *timing, double time);

/* Its firings differ. */
static inline bool is_drawn(const BurstTiming *burst) {
    return burst->least < burst->count || burst->probability < 1;
}

/* A repeating burst that loops is even only within a period. */
static inline bool has_periods(const Timing *timing, const BurstTiming *burst) {
    return timing->loop && burst->per_period > 1;
}

#endif
