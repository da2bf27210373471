/* The one file with glad's code. It is static here, so it cannot clash with the host's loader. */
#define GLAD_API_CALL static inline
#define GLAD_GL_IMPLEMENTATION
#include "gl/context.h"

typedef struct Loading {
    ringfx_proc (*load)(const char *name);
} Loading;

static GLADapiproc load_function(void *user, const char *name) {
    return ((const Loading *)user)->load(name);
}

/* glad calls these while it loads, and trusts them to exist. */
static const char *const needed_by_glad[] = {"glGetString", "glGetStringi", "glGetIntegerv"};

static const char *first_missing(const GladGLContext *gl) {
#define USED(name) {"gl" #name, offsetof(GladGLContext, name)},
    static const struct {
        const char *name;
        size_t offset;
    } used[] = {
#include "gl_functions_used.inc"
    };
#undef USED
    for (size_t i = 0; i < COUNT_OF(used); i++) {
        ringfx_proc function;
        memcpy(&function, (const char *)gl + used[i].offset, sizeof function);
        if (!function)
            return used[i].name;
    }
    return NULL;
}

ringfx_result ringfx_load_gl(ringfx_context *context, ringfx_proc (*load)(const char *name)) {
    Host *host = &context->host;
    for (size_t i = 0; i < COUNT_OF(needed_by_glad); i++) {
        if (!load(needed_by_glad[i]))
            return FAIL(host, RINGFX_UNSUPPORTED,
                        "the loader has no %s; is an OpenGL 4.5 or 4.6 context current?",
                        needed_by_glad[i]);
    }
    const char *version = (const char *)((PFNGLGETSTRINGPROC)load("glGetString"))(GL_VERSION);
    if (!version)
        return FAIL(host, RINGFX_UNSUPPORTED,
                    "no OpenGL context is current on this thread; ringfx needs 4.5 or 4.6");

    (void)gladLoadGLContextUserPtr(&context->gl, load_function, &(Loading){load});
    if (!context->gl.VERSION_4_5)
        return FAIL(host, RINGFX_UNSUPPORTED, "ringfx needs OpenGL 4.5 or 4.6, and found \"%s\"",
                    version);
    const char *missing = first_missing(&context->gl);
    if (missing)
        return FAIL(host, RINGFX_UNSUPPORTED, "the loader has no %s", missing);
    return RINGFX_OK;
}
