#include "harness/calls.h"

#include "harness/require.h"
#include "headless.h"

#include <fnmatch.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

typedef struct Rule {
    const char *pattern;
    CallKind kind;
    bool works; /* the driver works in it, so it is timed as well as counted */
} Rule;

/* The first match counts, and other calls are not wrapped. Mesa runs all that is queued when it
 * makes a fence. */
static const Rule rules[] = {
    {"glDispatch*", CALL_DISPATCH, true},
    {"gl*DrawArrays*", CALL_DRAW, true},
    {"gl*Draw*Elements*", CALL_DRAW, true},
    {"gl*Barrier*", CALL_BARRIER, true},
    {"glFenceSync", CALL_FENCE, true},
    {"glCopy*", CALL_OTHER, true},
    {"glBlit*", CALL_OTHER, true},
    {"glClear", CALL_OTHER, true},
    {"glClear[BNT]*", CALL_OTHER, true},
    {"glNamedBufferSubData", CALL_OTHER, true},
    {"glFlush", CALL_OTHER, true},
    {"gl*WaitSync", CALL_WAIT, false},
    {"glGetSynciv", CALL_WAIT, false},
    {"glGet*", CALL_QUERY, false},
    {"glIs*", CALL_QUERY, false},
    {"glLinkProgram", CALL_LINK, false},
    {"glDeleteProgram", CALL_DELETE_PROGRAM, false},
};

/* One GL function that has been handed out wrapped. */
typedef struct Entry {
    const char *name;
    const Rule *rule;
    ringfx_proc real;
} Entry;

static CallTally tally;
static Profile *active_profile;

double now_ms(void) {
    struct timespec now;
    (void)clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec * 1e-6;
}

void profile_add(Profile *profile, const char *name, double ms) {
    uint32_t i = 0;
    while (i < profile->count && strcmp(profile->passes[i].name, name) != 0)
        i++;
    if (i == MAX_PASSES)
        return;
    if (i == profile->count)
        (void)snprintf(profile->passes[profile->count++].name, NAME_SIZE, "%s", name);
    profile->passes[i].ms += ms;
}

static void profile_call(const Entry *entry, double start) {
    glFinish();
    const double ms = now_ms() - start;
    char label[NAME_SIZE] = "";
    if (entry->rule->kind == CALL_DISPATCH || entry->rule->kind == CALL_DRAW) {
        GLint program = 0;
        glGetIntegerv(GL_CURRENT_PROGRAM, &program);
        glGetObjectLabel(GL_PROGRAM, (GLuint)program, NAME_SIZE, NULL, label);
    }
    profile_add(active_profile, label[0] ? label : entry->name, ms);
}

static double begin_call(const Entry *entry) {
    tally.counts[entry->rule->kind]++;
    return entry->rule->works ? now_ms() : 0;
}

static void end_call(const Entry *entry, double start) {
    if (!entry->rule->works)
        return;
    tally.driver_ms += now_ms() - start;
    if (active_profile)
        profile_call(entry, start);
}

#define PROCEDURE(name, parameters, arguments)                                                     \
    static Entry entry_##name;                                                                     \
    static void wrap_##name parameters {                                                           \
        const double began = begin_call(&entry_##name);                                            \
        ((void(*) parameters)entry_##name.real) arguments;                                         \
        end_call(&entry_##name, began);                                                            \
    }
#define FUNCTION(Result, name, parameters, arguments)                                              \
    static Entry entry_##name;                                                                     \
    static Result wrap_##name parameters {                                                         \
        const double began = begin_call(&entry_##name);                                            \
        Result returned = ((Result(*) parameters)entry_##name.real)arguments;                      \
        end_call(&entry_##name, began);                                                            \
        return returned;                                                                           \
    }
#include "gl_prototypes.inc"
#undef PROCEDURE
#undef FUNCTION

static const struct {
    const char *name;
    Entry *entry;
    ringfx_proc wrapper;
} functions[] = {
#define PROCEDURE(name, parameters, arguments)                                                     \
    {"gl" #name, &entry_##name, (ringfx_proc)wrap_##name},
#define FUNCTION(Result, name, parameters, arguments) PROCEDURE(name, parameters, arguments)
#include "gl_prototypes.inc" /* NOLINT(readability-duplicate-include) */
};

static const Rule *find_rule(const char *name) {
    for (size_t i = 0; i < COUNT_OF(rules); i++) {
        if (fnmatch(rules[i].pattern, name, 0) == 0)
            return &rules[i];
    }
    return NULL;
}

ringfx_proc calls_load(const char *name) {
    const ringfx_proc real = headless_load(name);
    const Rule *rule = real ? find_rule(name) : NULL;
    for (size_t i = 0; rule && i < COUNT_OF(functions); i++) {
        if (strcmp(name, functions[i].name) == 0) {
            *functions[i].entry = (Entry){functions[i].name, rule, real};
            return functions[i].wrapper;
        }
    }
    return real;
}

CallTally calls_take_tally(void) {
    const CallTally taken = tally;
    tally = (CallTally){0};
    return taken;
}

void calls_profile_into(Profile *profile) {
    active_profile = profile;
}
