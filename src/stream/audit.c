#include "stream/audit.h"

#include <string.h>

/* No two bytes alike, so that no fill can pass for it. */
static const unsigned char guard_pattern[GUARD_SIZE] = {
    0xD1, 0x9E, 0xA7, 0xC3, 0x8B, 0xF5, 0xB2, 0xE9, 0x94, 0xDC, 0xAD, 0xC6, 0x87, 0xFA, 0xB8, 0xE3};

/* FNV-1a. Each step is a bijection, so a change to a single byte always shows. */
static uint64_t checksum(const unsigned char *bytes, size_t size) {
    uint64_t hash = UINT64_C(0xCBF29CE484222325);
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ bytes[i]) * UINT64_C(0x100000001B3);
    return hash;
}

static void report(Audit *audit, ringfx_span slice, const char *fault) {
    audit->faults++;
    ringfx_report(&audit->context->host, "\"%s\": the slice of %zu bytes at offset %zu %s",
                  audit->label, slice.size, slice.offset, fault);
}

/* Mends the guard, so that one fault is reported once. */
static void check_guard(Audit *audit, ringfx_span slice, unsigned char *guard) {
    if (memcmp(guard, guard_pattern, GUARD_SIZE) == 0)
        return;
    report(audit, slice, "was written past its end");
    memcpy(guard, guard_pattern, GUARD_SIZE);
}

void ringfx_audit(Audit *audit, size_t row, ringfx_span slice, AuditEvent event) {
    if (audit->context->lost || slice.size == 0)
        return;
    slice.size -= GUARD_SIZE;
    AuditRow *record = &audit->rows[row];
    unsigned char *bytes = audit->mapping + slice.offset;
    unsigned char *guard = bytes + slice.size;

    if (event == AUDIT_RESERVED || event == AUDIT_SHRUNK)
        memcpy(guard, guard_pattern, GUARD_SIZE);
    else
        check_guard(audit, slice, guard);

    if (event == AUDIT_RESERVED || event == AUDIT_FLUSHED)
        record->flushed = event == AUDIT_FLUSHED;
    if (event == AUDIT_SUBMITTED) {
        record->checksum = checksum(bytes, slice.size);
        if (audit->explicit_flush && !record->flushed)
            report(audit, slice, "was submitted without ringfx_stream_flush");
    }
    if (event == AUDIT_RETIRING && record->checksum != checksum(bytes, slice.size))
        report(audit, slice, "was written after it was submitted");
}
