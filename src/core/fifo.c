#include "core/circle.h"
#include "core/host.h"

#include <ringfx/fifo.h>

#include <inttypes.h>
#include <string.h>

struct ringfx_fifo {
    Circle rows;
    size_t record_size;
    unsigned char *records;
    bool owns_records;
    uint64_t written, dropped;
    Host host;
};

ringfx_result ringfx_fifo_create(const ringfx_fifo_desc *desc, ringfx_fifo **fifo) {
    if (!desc)
        return RINGFX_INVALID;
    Host host;
    TRY(ringfx_host_init(&host, &desc->allocator, &desc->log));
    if (!fifo)
        return FAIL(&host, RINGFX_INVALID, "fifo is NULL");
    if (desc->capacity == 0 || desc->record_size == 0)
        return FAIL(&host, RINGFX_INVALID, "%s is 0", desc->capacity ? "record_size" : "capacity");
    if (desc->record_size > SIZE_MAX / desc->capacity)
        return FAIL(&host, RINGFX_TOO_LARGE,
                    "%" PRIu32 " records of %zu bytes do not fit in memory", desc->capacity,
                    desc->record_size);

    ringfx_fifo *made = ringfx_allocate(&host, 1, sizeof *made);
    if (!made)
        return RINGFX_OUT_OF_MEMORY;
    made->host = host;
    made->rows.capacity = desc->capacity;
    made->record_size = desc->record_size;
    made->owns_records = !desc->storage;
    made->records = desc->storage ? desc->storage
                                  : ringfx_allocate(&made->host, desc->capacity, desc->record_size);
    if (!made->records) {
        ringfx_fifo_destroy(made);
        return RINGFX_OUT_OF_MEMORY;
    }
    *fifo = made;
    return RINGFX_OK;
}

void ringfx_fifo_destroy(ringfx_fifo *fifo) {
    if (!fifo)
        return;
    if (fifo->owns_records)
        ringfx_free(&fifo->host, fifo->records);
    ringfx_free(&fifo->host, fifo);
}

ringfx_result ringfx_fifo_write(ringfx_fifo *fifo, const void *records, uint32_t count,
                                uint32_t budget, ringfx_fifo_outcome *outcome) {
    if (!fifo)
        return RINGFX_INVALID;
    if (!records && count > 0)
        return FAIL(&fifo->host, RINGFX_INVALID, "records is NULL, and count is %" PRIu32, count);

    const uint32_t written = MIN(MIN(count, budget), (uint32_t)circle_room(&fifo->rows));
    const ringfx_spans spans =
        wrap_spans(circle_push(&fifo->rows, written), written, fifo->rows.capacity);
    if (written > 0) {
        const size_t size = fifo->record_size, first = spans.first.size * size;
        memcpy(fifo->records + spans.first.offset * size, records, first);
        memcpy(fifo->records, (const unsigned char *)records + first, spans.second.size * size);
    }
    fifo->written += written;
    fifo->dropped += count - written;
    if (outcome)
        *outcome = (ringfx_fifo_outcome){written, count - written, spans};
    return RINGFX_OK;
}

ringfx_result ringfx_fifo_consume(ringfx_fifo *fifo, void *records, uint32_t count,
                                  uint32_t *consumed) {
    if (!fifo)
        return RINGFX_INVALID;
    const uint32_t taken = MIN(count, (uint32_t)fifo->rows.count);
    const ringfx_spans spans =
        wrap_spans(circle_pop(&fifo->rows, taken), taken, fifo->rows.capacity);
    if (records) {
        const size_t size = fifo->record_size, first = spans.first.size * size;
        memcpy(records, fifo->records + spans.first.offset * size, first);
        memcpy((unsigned char *)records + first, fifo->records, spans.second.size * size);
    }
    if (consumed)
        *consumed = taken;
    return RINGFX_OK;
}

ringfx_result ringfx_fifo_get_stats(const ringfx_fifo *fifo, ringfx_fifo_stats *stats) {
    if (!fifo || !stats)
        return RINGFX_INVALID;
    *stats = (ringfx_fifo_stats){(uint32_t)fifo->rows.capacity, (uint32_t)fifo->rows.count,
                                 fifo->written, fifo->dropped};
    return RINGFX_OK;
}
