#include "harness/report.h"

#include "harness/require.h"

#include <cJSON.h>
#include <math.h>
#include <stdlib.h>

typedef enum Verdict {
    VERDICT_MET,
    VERDICT_MISSED,
    VERDICT_NOT_JUDGED,
    VERDICT_NOT_MEASURED,
    VERDICT_COUNT
} Verdict;

struct Report {
    FILE *table;
    bool software, full_size;
    cJSON *root, *current; /* the whole, and the case in hand */
    bool has_columns, case_is_wrong;
    uint32_t verdicts[VERDICT_COUNT], failed_checks;
};

static const char *const verdict_names[VERDICT_COUNT] = {"met", "missed", "not judged",
                                                         "not measured"};
static const char *const clock_keys[CLOCK_COUNT] = {"wall_ms", "gpu_ms", "cpu_ms", "own_ms"};
static const char *const call_keys[] = {
    [CALL_DISPATCH] = "dispatches", [CALL_DRAW] = "draws", [CALL_BARRIER] = "barriers",
    [CALL_FENCE] = "fences",        [CALL_WAIT] = "waits", [CALL_QUERY] = "state_queries"};

/* A new object at the end of one of an object's arrays, which is made on first use. */
static cJSON *append(cJSON *parent, const char *key, const char *name) {
    cJSON *array = cJSON_GetObjectItemCaseSensitive(parent, key);
    cJSON *item = cJSON_CreateObject();
    if (!cJSON_AddItemToArray(array ? array : cJSON_AddArrayToObject(parent, key), item))
        give_up("no memory for the report");
    cJSON_AddStringToObject(item, "name", name);
    return item;
}

static void print_number(FILE *table, int width, double value) {
    if (isnan(value))
        (void)fprintf(table, " %*s", width, "-");
    else if (value >= 100 || value == floor(value))
        (void)fprintf(table, " %*.0f", width, value);
    else
        (void)fprintf(table, " %*.*f", width, value >= 1 ? 2 : 3, value);
}

Report *report_create(FILE *table, const ringfx_context_info *driver, double scale) {
    Report *report = require_memory(1, sizeof *report);
    *report = (Report){.table = table,
                       .software = driver->software,
                       .full_size = scale == 1,
                       .root = cJSON_CreateObject()};
    cJSON_AddStringToObject(report->root, "ringfx", ringfx_version());
    cJSON_AddStringToObject(report->root, "vendor", driver->vendor);
    cJSON_AddStringToObject(report->root, "device", driver->renderer);
    cJSON_AddStringToObject(report->root, "driver", driver->version);
    cJSON_AddBoolToObject(report->root, "software", driver->software);
    cJSON_AddNumberToObject(report->root, "scale", scale);

    (void)fprintf(table, "ringfx %s\ndevice  %s (%s)\ndriver  %s\n", ringfx_version(),
                  driver->renderer, driver->vendor, driver->version);
    (void)fprintf(table, "Times are median milliseconds a frame. Ratios use %s.\n",
                  driver->software
                      ? "wall time, as this is a software driver"
                      : "GPU time, or wall time against Godot, the CPU and for loading");
    if (!report->full_size)
        (void)fprintf(table, "All counts are scaled by %g, so no target is judged.\n", scale);
    return report;
}

void report_case(Report *report, const char *name, const char *title) {
    report->current = append(report->root, "cases", name);
    report->has_columns = report->case_is_wrong = false;
    cJSON_AddStringToObject(report->current, "title", title);
    (void)fprintf(report->table, "\n%s: %s\n", name, title);
    (void)fflush(report->table);
}

static void print_row(Report *report, const Measurement *measurement) {
    FILE *table = report->table;
    if (!report->has_columns)
        (void)fprintf(table, "  %-30s %8s %8s %8s %8s %8s %8s %8s %5s  %s\n", "", "wall", "min",
                      "max", "gpu", "cpu", "own cpu", "dispatch", "draw", "result");
    report->has_columns = true;
    (void)fprintf(table, "  %-30s", measurement->name);
    const Spread *ms = measurement->ms;
    const double columns[] = {ms[CLOCK_WALL].median,
                              ms[CLOCK_WALL].min,
                              ms[CLOCK_WALL].max,
                              ms[CLOCK_GPU].median,
                              ms[CLOCK_CPU].median,
                              ms[CLOCK_OWN].median,
                              measurement->calls[CALL_DISPATCH]};
    for (size_t i = 0; i < COUNT_OF(columns); i++)
        print_number(table, 8, columns[i]);
    print_number(table, 5, measurement->calls[CALL_DRAW]);
}

static void report_checks(Report *report, const Checks *checks, cJSON *row) {
    uint32_t failed = 0;
    for (uint32_t i = 0; i < checks->count; i++) {
        const Check *check = &checks->items[i];
        cJSON *item = append(row, "checks", check->name);
        cJSON_AddNumberToObject(item, "actual", check->actual);
        cJSON_AddNumberToObject(item, "expected", check->expected);
        cJSON_AddNumberToObject(item, "tolerance", check->tolerance);
        cJSON_AddBoolToObject(item, "passed", check_passes(check));
        if (!check_passes(check)) {
            (void)fprintf(report->table, "  WRONG: %s is %g, not %g +- %g", check->name,
                          check->actual, check->expected, check->tolerance);
            failed++;
        }
    }
    (void)fputs(failed ? "\n" : "  right\n", report->table);
    report->failed_checks += failed;
    report->case_is_wrong |= failed > 0;
}

static void report_profile(Report *report, const Profile *profile, const char *key, cJSON *row) {
    for (uint32_t i = 0; i < profile->count; i++) {
        const Pass *pass = &profile->passes[i];
        cJSON_AddNumberToObject(append(row, key, pass->name), "ms", pass->ms);
        (void)fprintf(report->table, "    %-28s", pass->name);
        print_number(report->table, 8, pass->ms);
        (void)fputc('\n', report->table);
    }
}

void report_measurement(Report *report, const Measurement *measurement) {
    cJSON *row = append(report->current, "measurements", measurement->name);
    for (size_t clock = 0; clock < CLOCK_COUNT; clock++) {
        cJSON *spread = cJSON_AddObjectToObject(row, clock_keys[clock]);
        cJSON_AddNumberToObject(spread, "median", measurement->ms[clock].median);
        cJSON_AddNumberToObject(spread, "min", measurement->ms[clock].min);
        cJSON_AddNumberToObject(spread, "max", measurement->ms[clock].max);
    }
    cJSON_AddNumberToObject(row, "repeats", measurement->repeats);
    cJSON_AddNumberToObject(row, "frames", measurement->frames);
    for (size_t kind = 0; kind < COUNT_OF(call_keys); kind++)
        cJSON_AddNumberToObject(row, call_keys[kind], measurement->calls[kind]);
    if (measurement->turn_count)
        cJSON_AddItemToObject(
            row, "turns_ms",
            cJSON_CreateDoubleArray(measurement->turns, (int)measurement->turn_count));
    print_row(report, measurement);
    report_checks(report, &measurement->checks, row);
    report_profile(report, &measurement->passes, "passes", row);
    report_profile(report, &measurement->timers, "timers", row);
}

static cJSON *report_value(Report *report, const char *key, const char *name, double value,
                           const char *unit) {
    cJSON *item = append(report->current, key, name);
    cJSON_AddNumberToObject(item, "value", value);
    cJSON_AddStringToObject(item, "unit", unit);
    (void)fprintf(report->table, "  %-57s", name);
    print_number(report->table, 8, value);
    (void)fprintf(report->table, " %s", unit);
    return item;
}

void report_figure(Report *report, const char *name, double value, const char *unit) {
    (void)report_value(report, "figures", name, value, unit);
    (void)fputc('\n', report->table);
}

static Verdict judge(const Report *report, const Target *target) {
    if (isnan(target->value))
        return VERDICT_NOT_MEASURED;
    const Scope other = report->software ? ON_HARDWARE : ON_SOFTWARE;
    if (!report->full_size || report->case_is_wrong || target->scope == other)
        return VERDICT_NOT_JUDGED;
    const bool met =
        target->bound == AT_MOST ? target->value <= target->limit : target->value >= target->limit;
    return met ? VERDICT_MET : VERDICT_MISSED;
}

void report_target(Report *report, const Target *target) {
    static const char *const scopes[] = {"", " on a software driver", " on hardware"};
    const Verdict verdict = judge(report, target);
    report->verdicts[verdict]++;
    cJSON *item = report_value(report, "targets", target->name, target->value, target->unit);
    cJSON_AddNumberToObject(item, target->bound == AT_MOST ? "at_most" : "at_least", target->limit);
    cJSON_AddStringToObject(item, "verdict", verdict_names[verdict]);
    (void)fprintf(report->table, "  (%s %g%s: %s)\n",
                  target->bound == AT_MOST ? "at most" : "at least", target->limit,
                  verdict == VERDICT_NOT_JUDGED ? scopes[target->scope] : "",
                  verdict_names[verdict]);
}

void report_note(Report *report, const char *sentence) {
    (void)append(report->current, "notes", sentence);
    (void)fprintf(report->table, "  %s\n", sentence);
}

bool report_finish(Report *report, FILE *json) {
    (void)fputs("\nTargets:", report->table);
    for (size_t i = 0; i < VERDICT_COUNT; i++)
        (void)fprintf(report->table, "%s %u %s", i ? "," : "", report->verdicts[i],
                      verdict_names[i]);
    (void)fprintf(report->table, ". Wrong results: %u.\n", report->failed_checks);

    const bool right = report->failed_checks == 0;
    cJSON_AddBoolToObject(report->root, "results_right", right);
    if (json) {
        char *text = cJSON_Print(report->root);
        if (!text || fprintf(json, "%s\n", text) < 0 || fflush(json) != 0)
            give_up("could not write the JSON");
        cJSON_free(text);
    }
    cJSON_Delete(report->root);
    free(report);
    return right;
}
