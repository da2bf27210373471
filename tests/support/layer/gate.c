/* A wrapper for every GL function, which does what follows from the function's name alone. */
#include "support/layer/state.h"

#include <string.h>

typedef enum Kind {
    KIND_PLAIN,
    KIND_DISPATCH,
    KIND_DRAW,
    KIND_STATE_QUERY,
    KIND_STALL,
    KIND_ALLOCATION,
    KIND_FORBIDDEN,
    KIND_SURVIVES_LOSS
} Kind;

/* The first match counts. */
static const struct {
    const char *pattern;
    Kind kind;
} patterns[] = {
    {"glGetError", KIND_FORBIDDEN},
    {"glDebugMessageC*", KIND_FORBIDDEN},
    {"glGetDebugMessageLog", KIND_FORBIDDEN},
    {"glDelete*", KIND_SURVIVES_LOSS},
    {"glUnmapNamedBuffer", KIND_SURVIVES_LOSS},
    {"gl*Sync", KIND_SURVIVES_LOSS},
    {"glGetSynciv", KIND_SURVIVES_LOSS},
    {"glGetQueryObject*", KIND_SURVIVES_LOSS},
    {"glGetGraphicsResetStatus", KIND_SURVIVES_LOSS},
    {"glDispatch*", KIND_DISPATCH},
    {"gl*DrawArrays*", KIND_DRAW},
    {"gl*Draw*Elements*", KIND_DRAW},
    {"glFinish", KIND_STALL},
    {"glGet*BufferSubData", KIND_STALL},
    {"glGet*Tex*Image", KIND_STALL},
    {"glRead*Pixels", KIND_STALL},
    {"glMap*", KIND_STALL},
    {"glGet*", KIND_STATE_QUERY},
    {"glIs*", KIND_STATE_QUERY},
    {"glCreate*", KIND_ALLOCATION},
    {"glGen[A-Z]*", KIND_ALLOCATION},
    {"gl*[rxe]Storage", KIND_ALLOCATION},
    {"gl*Storage[123M]*", KIND_ALLOCATION},
    {"glTexImage*", KIND_ALLOCATION},
    {"glBufferData", KIND_ALLOCATION},
    {"glNamedBufferData", KIND_ALLOCATION},
    {"glCompileShader", KIND_ALLOCATION},
    {"glLinkProgram", KIND_ALLOCATION},
    {"glProgramBinary", KIND_ALLOCATION},
};

static const char *const names[] = {
#define PROCEDURE(name, parameters, arguments) "gl" #name,
#define FUNCTION(Result, name, parameters, arguments) "gl" #name,
#include "gl_prototypes.inc"
#undef PROCEDURE
#undef FUNCTION
};

static Kind kinds[FUNCTION_COUNT];

/* `set` is what follows a [: letters and ranges, up to the ]. */
static bool is_in_set(const char *set, char letter) {
    for (; *set != ']'; set++) {
        const char first = *set;
        if (set[1] == '-')
            set += 2;
        if (first <= letter && letter <= *set)
            return true;
    }
    return false;
}

/* With * and [...] as in a shell. Windows has no fnmatch. */
static bool matches(const char *pattern, const char *name) {
    if (*pattern == '*')
        return matches(pattern + 1, name) || (*name && matches(pattern, name + 1));
    if (*pattern == '[')
        return is_in_set(pattern + 1, *name) && matches(strchr(pattern, ']') + 1, name + 1);
    return *pattern == *name && (!*name || matches(pattern + 1, name + 1));
}

__attribute__((constructor)) static void classify_functions(void) {
    for (size_t i = 0; i < FUNCTION_COUNT; i++) {
        for (size_t j = 0; j < sizeof patterns / sizeof *patterns && !kinds[i]; j++) {
            if (matches(patterns[j].pattern, names[i]))
                kinds[i] = patterns[j].kind;
        }
    }
}

static void count_call(Layer *layer, Kind kind) {
    layer->counts.dispatches += kind == KIND_DISPATCH;
    layer->counts.draws += kind == KIND_DRAW;
    layer->counts.state_queries += kind == KIND_STATE_QUERY;
    if (kind == KIND_STALL)
        note_stall();
    else if (kind == KIND_ALLOCATION)
        layer_note_allocation();
    else if (kind == KIND_FORBIDDEN)
        problem("the error flag and debug output belong to the host");
}

/* The table to call, or NULL if the call is lost with its context. */
static const GladGLContext *enter(Function function, bool answers, const void *caller) {
    Layer *layer = current_layer();
    pthread_mutex_lock(&layer->mutex);
    layer->function = names[function];
    layer->caller = caller;
    layer->calls[function]++;
    layer->counts.calls++;
    count_call(layer, kinds[function]);
    answers |= kinds[function] == KIND_STATE_QUERY;
    layer->counts.catch_ups += answers && !layer->caught_up;
    layer->caught_up = answers;
    if (countdown_ends(&layer->faults.lose_context_in))
        layer->lost = true;
    if (layer->lost && kinds[function] != KIND_SURVIVES_LOSS)
        return NULL;
    if (kinds[function] == KIND_DRAW)
        note_draw();
    /* An indirect command reads its arguments before its shaders run, so its hook does this. */
    if ((kinds[function] == KIND_DISPATCH || kinds[function] == KIND_DRAW) &&
        !strstr(names[function], "Indirect"))
        check_bound_resources();
    return &layer->hooked;
}

static void leave(void) {
    Layer *layer = current_layer();
    layer->function = NULL;
    pthread_mutex_unlock(&layer->mutex);
}

#define PROCEDURE(name, parameters, arguments)                                                     \
    static void GLAD_API_PTR gate_##name parameters {                                              \
        const GladGLContext *next = enter(CALL_##name, false, __builtin_return_address(0));        \
        if (next)                                                                                  \
            next->name arguments;                                                                  \
        leave();                                                                                   \
    }
#define FUNCTION(Result, name, parameters, arguments)                                              \
    static Result GLAD_API_PTR gate_##name parameters {                                            \
        const GladGLContext *next = enter(CALL_##name, true, __builtin_return_address(0));         \
        Result result = next ? next->name arguments : 0;                                           \
        leave();                                                                                   \
        return result;                                                                             \
    }
#include "gl_prototypes.inc"
#undef PROCEDURE
#undef FUNCTION

static const ringfx_proc gates[] = {
#define PROCEDURE(name, parameters, arguments) (ringfx_proc) gate_##name,
#define FUNCTION(Result, name, parameters, arguments) (ringfx_proc) gate_##name,
#include "gl_prototypes.inc"
};

/* FUNCTION_COUNT if there is none. */
static size_t find_function(const char *name) {
    size_t i = 0;
    while (i < FUNCTION_COUNT && (names[i][2] != name[2] || strcmp(names[i], name) != 0))
        i++;
    return i;
}

ringfx_proc layer_load(const char *name) {
    const char *hidden = layer_faults()->hidden_function;
    const size_t function = find_function(name);
    if (function == FUNCTION_COUNT || (hidden && strcmp(name, hidden) == 0))
        return NULL;
    return gates[function];
}

uint64_t layer_calls(const char *name) {
    const size_t function = find_function(name);
    if (function < FUNCTION_COUNT)
        return current_layer()->calls[function];
    problem("there is no function %s to count", name);
    return 0;
}
