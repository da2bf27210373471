#include "gl/timers.h"

#include "gl/commands.h"

void ringfx_timers_create(const ringfx_context *context, Timers *timers) {
    timers->enabled = true;
    context->gl.CreateQueries(GL_TIMESTAMP, 2 * TIMED_SPANS, timers->queries);
}

void ringfx_timers_destroy(const ringfx_context *context, Timers *timers) {
    if (timers->enabled)
        context->gl.DeleteQueries(2 * TIMED_SPANS, timers->queries);
}

static size_t newest(const Timers *timers) {
    return (timers->oldest + timers->count - 1) % TIMED_SPANS;
}

void ringfx_pass_begin(const ringfx_context *context, Timers *timers, const char *label,
                       TimedSpan span) {
    ringfx_group_begin(context, label);
    timers->open = timers->enabled && timers->count < TIMED_SPANS;
    span.follows_gap = timers->missed;
    timers->missed = !timers->open;
    if (!timers->open)
        return;
    timers->count++;
    timers->spans[newest(timers)] = span;
    context->gl.QueryCounter(timers->queries[2 * newest(timers)], GL_TIMESTAMP);
}

void ringfx_pass_end(const ringfx_context *context, Timers *timers) {
    if (timers->open)
        context->gl.QueryCounter(timers->queries[2 * newest(timers) + 1], GL_TIMESTAMP);
    ringfx_group_end(context);
}

static void add_span(Timers *timers, const TimedSpan *span, GLuint64 nanoseconds) {
    if (span->frame != timers->summing.frame) {
        if (!timers->incomplete && !span->follows_gap)
            timers->latest = timers->summing;
        timers->summing = (FrameTimes){.frame = span->frame};
        timers->incomplete = false;
    }
    timers->incomplete |= span->follows_gap;
    timers->summing.milliseconds[span->pass] += (float)nanoseconds * 1e-6F;
}

void ringfx_timers_poll(const ringfx_context *context, Timers *timers) {
    const GladGLContext *gl = &context->gl;
    /* With a query buffer bound, GL would take our pointers for offsets into it. */
    GLint query_buffer = 0;
    if (context->state_queries)
        gl->GetIntegerv(GL_QUERY_BUFFER_BINDING, &query_buffer);
    gl->BindBuffer(GL_QUERY_BUFFER, 0);
    for (; timers->count > 0; timers->count--) {
        const GLuint *pair = &timers->queries[2 * (size_t)timers->oldest];
        GLuint64 available[2] = {0};
        GLuint64 times[2] = {0};
        for (int i = 0; i < 2; i++)
            gl->GetQueryObjectui64v(pair[i], GL_QUERY_RESULT_AVAILABLE, &available[i]);
        if (!available[0] || !available[1])
            break;
        for (int i = 0; i < 2; i++)
            gl->GetQueryObjectui64v(pair[i], GL_QUERY_RESULT, &times[i]);
        add_span(timers, &timers->spans[timers->oldest], times[1] - MIN(times[0], times[1]));
        timers->oldest = (timers->oldest + 1) % TIMED_SPANS;
    }
    gl->BindBuffer(GL_QUERY_BUFFER, (GLuint)query_buffer);
}
