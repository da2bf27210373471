#include "particles/feedback/mailbox.h"

#include "particles/gpu/memory.h"

#include <string.h>

typedef struct MailboxKind {
    const char *label;
    const Buffer *arena;
    uint32_t at, capacity, record_words;
    size_t item_size;
    void (*decode)(const uint32_t *record, void *item);
} MailboxKind;

static uint64_t wide(const uint32_t *words) {
    return (uint64_t)words[1] << 32 | words[0];
}

static void decode_event(const uint32_t *record, void *item) {
    ringfx_event *event = item;
    *event = (ringfx_event){.on = (ringfx_trigger)record[EVENT_ON],
                            .emitter = {wide(record + EVENT_EMITTER)},
                            .layer = record[EVENT_LAYER],
                            .frame = wide(record + EVENT_FRAME),
                            .user = wide(record + EVENT_USER)};
    memcpy(event->position, record + EVENT_POSITION, sizeof event->position);
    memcpy(event->normal, record + EVENT_NORMAL, sizeof event->normal);
    memcpy(event->velocity, record + EVENT_VELOCITY, sizeof event->velocity);
}

static void decode_debug_value(const uint32_t *record, void *item) {
    ringfx_debug_value *value = item;
    memcpy(value->value, record, sizeof value->value);
    value->frame = wide(record + DEBUG_FRAME);
}

static uint32_t take_arrived(ringfx_context *context, Mailbox *mailbox, const MailboxKind *kind,
                             char *items, uint32_t capacity) {
    uint32_t count = 0;
    for (const uint32_t *copy; (copy = ringfx_readback_peek(context, &mailbox->readback));
         ringfx_readback_pop(&mailbox->readback)) {
        const uint32_t records = mailbox->stale ? 0 : MIN(copy[0], kind->capacity);
        mailbox->stale -= mailbox->stale > 0;
        for (; mailbox->taken < records && count < capacity; mailbox->taken++)
            kind->decode(copy + mailbox_words(mailbox->taken, kind->record_words),
                         items + count++ * kind->item_size);
        if (mailbox->taken < records)
            break;
        mailbox->taken = 0;
    }
    return count;
}

static void ask_for_more(const Device *device, Mailbox *mailbox, const MailboxKind *kind) {
    uint32_t slot;
    ringfx_group_begin(device->context, kind->label);
    if (ringfx_readback_request(device->context, &mailbox->readback, kind->arena,
                                word_bytes(kind->at), &slot)) {
        ringfx_buffer_fill(device->context, kind->arena, word_bytes(kind->at), sizeof(uint32_t), 0);
        mailbox->asked_at = device->frame;
    }
    ringfx_group_end(device->context);
}

static ringfx_result poll(const Device *device, Mailbox *mailbox, const MailboxKind *kind,
                          void *items, uint32_t capacity, uint32_t *count) {
    ringfx_context *context = device->context;
    if (!count || (capacity && !items))
        return FAIL(&context->host, RINGFX_INVALID, "%s: the array or the count is NULL",
                    kind->label);
    *count = 0;
    if (!kind->at)
        return ringfx_context_check(context);
    TRY(ringfx_readback_open(context, &mailbox->readback, kind->label,
                             word_bytes(mailbox_words(kind->capacity, kind->record_words))));
    *count = take_arrived(context, mailbox, kind, items, capacity);
    if (context->lost)
        return RINGFX_DEVICE_LOST;
    if (mailbox->asked_at != device->frame)
        ask_for_more(device, mailbox, kind);
    return RINGFX_OK;
}

ringfx_result ringfx_events_poll(Mailbox *mailbox, const Device *device, const Pool *pool,
                                 ringfx_event *events, uint32_t capacity, uint32_t *count) {
    const Layout *layout = &pool->layout;
    const MailboxKind kind = {
        "ringfx events", &pool->arena.buffer, layout->events_at, layout->event_capacity,
        EVENT_WORDS,     sizeof *events,      decode_event};
    return poll(device, mailbox, &kind, events, capacity, count);
}

ringfx_result ringfx_debug_values_poll(Mailbox *mailbox, const Device *device, const Pool *pool,
                                       ringfx_debug_value *values, uint32_t capacity,
                                       uint32_t *count) {
    const Layout *layout = &pool->layout;
    const MailboxKind kind = {"ringfx debug values",  &pool->arena.buffer, layout->debug_at,
                              layout->debug_capacity, DEBUG_WORDS,         sizeof *values,
                              decode_debug_value};
    return poll(device, mailbox, &kind, values, capacity, count);
}

void ringfx_mailbox_empty(Mailbox *mailbox, const Device *device, const Pool *pool, uint32_t at) {
    mailbox->stale = mailbox->readback.count;
    if (!at)
        return;
    device->gl->MemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
    ringfx_buffer_fill(device->context, &pool->arena.buffer, word_bytes(at), sizeof(uint32_t), 0);
}
