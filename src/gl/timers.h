/* Marks passes for frame debuggers, and times them with queries that are only ever polled. */
#ifndef RINGFX_GL_TIMERS_H
#define RINGFX_GL_TIMERS_H

#include "gl/context.h"

enum {
    TIMED_SPANS = 256,
    TIMED_PASSES = 8
};

typedef struct FrameTimes {
    uint64_t frame;
    float milliseconds[TIMED_PASSES];
} FrameTimes;

typedef struct TimedSpan {
    uint64_t frame;
    uint32_t pass;
    bool follows_gap; /* spans of this frame or the one before it found no free query */
} TimedSpan;

typedef struct Timers {
    bool enabled, open, missed, incomplete;
    GLuint queries[2 * TIMED_SPANS];
    TimedSpan spans[TIMED_SPANS];
    uint32_t oldest, count;
    FrameTimes summing, latest;
} Timers;

void ringfx_timers_create(const ringfx_context *context, Timers *timers);
void ringfx_timers_destroy(const ringfx_context *context, Timers *timers);

/* Passes do not nest. */
void ringfx_pass_begin(const ringfx_context *context, Timers *timers, const char *label,
                       TimedSpan span);
void ringfx_pass_end(const ringfx_context *context, Timers *timers);

/* Brings `latest` up to the newest frame whose spans have all come back. */
void ringfx_timers_poll(const ringfx_context *context, Timers *timers);

#endif
