/* The debug mode, and the only code that reads the mapping. A guard after each slice shows a write
 * past its end, and a checksum taken at submission shows a write after it. */
#ifndef RINGFX_STREAM_AUDIT_H
#define RINGFX_STREAM_AUDIT_H

#include <ringfx/stream.h>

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
} Audit;

typedef enum AuditEvent {
    AUDIT_RESERVED,
    AUDIT_FLUSHED,
    AUDIT_SHRINKING, /* or being cancelled */
    AUDIT_SHRUNK,
    AUDIT_SUBMITTED,
    AUDIT_RETIRING
} AuditEvent;

/* Does nothing once the context is lost. */
void ringfx_audit(ringfx_stream *stream, size_t row, AuditEvent event);

#endif
