/* Events and debug values. Shaders append them to a mailbox in the arena; a poll copies it out and
 * empties it, in one place in the order of commands, so each record arrives once. */
#ifndef RINGFX_PARTICLES_FEEDBACK_MAILBOX_H
#define RINGFX_PARTICLES_FEEDBACK_MAILBOX_H

#include "gl/readback.h"
#include "particles/gpu/device.h"
#include "particles/gpu/pool.h"

typedef struct Mailbox {
    Readback readback;
    uint32_t taken; /* records of the oldest copy that the host has had */
    uint32_t stale; /* copies that the host is not to have */
    uint64_t asked_at;
} Mailbox;

/* Forgets what the host has not polled. `at` is its place in the arena, or 0. */
void ringfx_mailbox_empty(Mailbox *mailbox, const Device *device, const Pool *pool, uint32_t at);

ringfx_result ringfx_events_poll(Mailbox *mailbox, const Device *device, const Pool *pool,
                                 ringfx_event *events, uint32_t capacity, uint32_t *count);
ringfx_result ringfx_debug_values_poll(Mailbox *mailbox, const Device *device, const Pool *pool,
                                       ringfx_debug_value *values, uint32_t capacity,
                                       uint32_t *count);

#endif
