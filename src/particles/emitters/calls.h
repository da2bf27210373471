/* Keeps the host's calls in order. A step takes an emitter along one straight path, and bears what
 * was asked for at its end. So a call that would change the meaning of earlier ones first turns
 * those into Placed particles. */
#ifndef RINGFX_PARTICLES_EMITTERS_CALLS_H
#define RINGFX_PARTICLES_EMITTERS_CALLS_H

#include "particles/emitters/emitters.h"

/* `viewer` may be NULL. Without memory for Placed particles, bursts are born at the end of the
 * step, and the part of the path bears none. */
void ringfx_emitter_redirect(Emitters *emitters, uint32_t row, const Pose *target);
void ringfx_emitter_jump(Emitters *emitters, uint32_t row, const float *viewer, const Pose *target);

/* The bursts asked for so far get the present target and the next numbers. */
void ringfx_emitter_place_bursts(Emitters *emitters, uint32_t row);

/* Comes before a call that starts or ends emission. What is left of the path is travelled at once,
 * and emits by distance if the emitter does until now. */
void ringfx_emitter_arrive(Emitters *emitters, uint32_t row, const float *viewer);

/* All that it has emitted, or been asked to, goes. */
void ringfx_emitter_wipe(Emitters *emitters, uint32_t row);

/* It stops, and the layers that end with it go. */
void ringfx_emitter_end(Emitters *emitters, uint32_t row);

void ringfx_emitter_seek_to(Emitters *emitters, uint32_t row, double time);

/* How many of the particles that the host asks of a layer its quality leaves. */
uint64_t ringfx_emitter_keep(Emitter *emitter, const Effect *effect, uint32_t layer,
                             uint64_t count);

static inline bool is_running(const Emitter *emitter) {
    return !emitter->stopped && !emitter->paused && emitter->time_scale > 0;
}

#endif
