/* When a layer emits. It is all closed-form in the emitter's time, so the births of a span of time
 * are the same however it is cut into steps, and a step of any length costs the same. */
#ifndef RINGFX_PARTICLES_DESCRIBE_TIMELINE_H
#define RINGFX_PARTICLES_DESCRIBE_TIMELINE_H

#include <ringfx/effect.h>

#define MOST_SLACK 1e-4 /* seconds by which a burst can be put off to the next step */

typedef struct BurstTiming {
    double time, interval;
    double per_period; /* how often it fires in one duration; may be infinite */
    uint32_t count;
} BurstTiming;

typedef struct Timing {
    double delay, prewarm;
    double duration; /* infinite if it has no end */
    bool loop;
    bool takes_over; /* from particles that die as it bursts, so its slack is always the most */
    double rate, per_distance;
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
} Births;

/* All but the reach. */
Timing ringfx_timing_of(const ringfx_layer_desc *layer);

/* What comes of rate and per_distance, each times `multiplier`. `owed` is the fraction of a
 * particle that is carried from step to step. */
Births ringfx_flow_births(const Timing *timing, Span step, double distance, double multiplier,
                          double *owed);

Births ringfx_burst_births(const Timing *timing, const BurstTiming *burst, Span step);

/* Whether per_distance and rate act, and whether a burst is due, at this time of the emitter's. */
bool ringfx_timing_flows_at(const Timing *timing, double time);
bool ringfx_timing_bursts_at(const Timing *timing, double time);

bool ringfx_timing_is_over(const Timing *timing, double time);

/* A repeating burst that loops is even only within a period. */
static inline bool has_periods(const Timing *timing, const BurstTiming *burst) {
    return timing->loop && burst->per_period > 1;
}

#endif
