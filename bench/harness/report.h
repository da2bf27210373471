/* Prints results as a table while they come, and gathers the same as JSON. */
#ifndef RINGFX_BENCH_REPORT_H
#define RINGFX_BENCH_REPORT_H

#include "harness/measure.h"

#include <stdio.h>

typedef struct Report Report;

typedef enum Bound {
    AT_MOST,
    AT_LEAST
} Bound;

/* The drivers that a target was set for. On the others it is shown and not judged. */
typedef enum Scope {
    ON_ANY,
    ON_SOFTWARE,
    ON_HARDWARE
} Scope;

typedef struct Target {
    const char *name;
    double value; /* NaN: not measured */
    const char *unit;
    Bound bound;
    double limit;
    Scope scope;
} Target;

/* Targets are judged only at a scale of 1. */
Report *report_create(FILE *table, const ringfx_context_info *driver, double scale);

void report_case(Report *report, const char *name, const char *title);
void report_measurement(Report *report, const Measurement *measurement);
void report_figure(Report *report, const char *name, double value, const char *unit);
void report_target(Report *report, const Target *target);
void report_note(Report *report, const char *sentence);

/* Ends the table, writes the JSON unless json is NULL, and destroys the report. Returns whether
 * every check passed. */
bool report_finish(Report *report, FILE *json);

#endif
