/* A copy of the GL state that a host can see, taken without the library's help. */
#ifndef RINGFX_TESTS_GUEST_GL_STATE_H
#define RINGFX_TESTS_GUEST_GL_STATE_H

#include "support/gpu.h"

/* Of the compatibility profile. */
enum {
    GL_ALPHA_TEST = 0x0BC0,
    GL_POLYGON_STIPPLE = 0x0B42,
    GL_FOG = 0x0B60,
    GL_LIGHTING = 0x0B50,
    GL_CLAMP_VERTEX_COLOR = 0x891A,
    GL_CLAMP_FRAGMENT_COLOR = 0x891B
};

enum {
    STATE_INDICES = 8, /* of each indexed kind of state */
    STATE_UNITS = 16,  /* for textures */
    MAX_STATE_VALUES = 640
};

typedef struct StateValue {
    const char *name; /* such as "BLEND" */
    int index;        /* a binding point, unit or draw buffer; -1 if it has none */
    double parts[4];
} StateValue;

typedef struct GlState {
    StateValue values[MAX_STATE_VALUES];
    size_t count;
} GlState;

bool is_compatibility_profile(void);

void read_gl_state(GlState *state);

/* Fails the test, naming the call, if a value is not as it was, unless may_change (which may be
 * NULL) excuses it. */
void assert_gl_state(const GlState *before, const char *call,
                     bool (*may_change)(const StateValue *value));

#endif
