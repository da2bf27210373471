/* The debug mode, and the only code that reads the mapping. A guard after each slice shows a write
 * past its end, and a checksum taken at submission shows a write after it. */
#ifndef RINGFX_STREAM_AUDIT_H
#define RINGFX_STREAM_AUDIT_H

#include "gl/context.h"

#include <ringfx/ring.h>

enum {
    GUARD_SIZE = 16
};

typedef struct AuditRow {
    uint64_t checksum;
    bool flushed;
} AuditRow;

typedef struct Audit {
    AuditRow *rows; /* those of the occupancy; NULL without the mode */
    uint64_t faults;
    /* The stream's. */
    ringfx_context *context;
    const char *label;
    unsigned char *mapping;
    bool explicit_flush;
} Audit;

typedef enum AuditEvent {
    AUDIT_RESERVED,
    AUDIT_FLUSHED,
    AUDIT_SHRINKING, /* or being cancelled */
    AUDIT_SHRUNK,
    AUDIT_SUBMITTED,
    AUDIT_RETIRING
} AuditEvent;

/* The slice includes its guard. Does nothing once the context is lost. */
void ringfx_audit(Audit *audit, size_t row, ringfx_span slice, AuditEvent event);

#endif
