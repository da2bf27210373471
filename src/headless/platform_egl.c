/* Before glad, whose own copy of khrplatform.h lacks what EGL needs. */
#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include "headless.h"
#include "platform.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_DEVICES = 16,
    FOUND_SIZE = 256
};

struct Headless {
    EGLDisplay display;
    EGLContext context;
};

/* The search for a display that gives a context. */
typedef struct Search {
    const HeadlessDesc *desc;
    Headless *made;
    char found[FOUND_SIZE]; /* the first driver that was too old */
} Search;

static EGLContext create_context(EGLDisplay display, const HeadlessDesc *desc, EGLint minor) {
    const EGLint profile = desc->compatibility ? EGL_CONTEXT_OPENGL_COMPATIBILITY_PROFILE_BIT
                                               : EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT;
    const EGLint attributes[][2] = {{EGL_CONTEXT_MAJOR_VERSION, WANTED_MAJOR},
                                    {EGL_CONTEXT_MINOR_VERSION, minor},
                                    {EGL_CONTEXT_OPENGL_PROFILE_MASK, profile},
                                    {EGL_CONTEXT_OPENGL_DEBUG, desc->debug},
                                    {EGL_NONE, EGL_NONE}};
    return eglCreateContext(display, EGL_NO_CONFIG_KHR,
                            desc->share ? desc->share->context : EGL_NO_CONTEXT,
                            (const EGLint *)attributes);
}

static void note_old_driver(Search *search, EGLDisplay display) {
    EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, NULL);
    if (!context)
        return;
    if (!search->found[0] && eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context)) {
        const PFNGLGETSTRINGPROC get = (PFNGLGETSTRINGPROC)headless_load("glGetString");
        (void)snprintf(search->found, sizeof search->found, "\"%s\" on %s",
                       (const char *)get(GL_VERSION), (const char *)get(GL_RENDERER));
        headless_make_current(NULL);
    }
    eglDestroyContext(display, context);
}

/* A display is never terminated: it is shared by all the contexts of the process. */
static bool try_display(Search *search, EGLDisplay display) {
    if (!display || !eglInitialize(display, NULL, NULL) || !eglBindAPI(EGL_OPENGL_API))
        return false;
    for (EGLint minor = WANTED_MINOR; minor >= OLDEST_MINOR; minor--) {
        EGLContext context = create_context(display, search->desc, minor);
        if (!context)
            continue;
        if (eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context)) {
            *search->made = (Headless){display, context};
            return true;
        }
        eglDestroyContext(display, context);
    }
    note_old_driver(search, display);
    return false;
}

static bool try_devices(Search *search, bool software) {
    const PFNEGLQUERYDEVICESEXTPROC list =
        (PFNEGLQUERYDEVICESEXTPROC)headless_load("eglQueryDevicesEXT");
    const PFNEGLQUERYDEVICESTRINGEXTPROC describe =
        (PFNEGLQUERYDEVICESTRINGEXTPROC)headless_load("eglQueryDeviceStringEXT");
    EGLDeviceEXT devices[MAX_DEVICES];
    EGLint count = 0;
    if (!list || !describe || !list(MAX_DEVICES, devices, &count))
        return false;
    for (EGLint i = 0; i < count; i++) {
        const char *extensions = describe(devices[i], EGL_EXTENSIONS);
        if (software == (extensions && strstr(extensions, "EGL_MESA_device_software")) &&
            try_display(search, eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, devices[i], NULL)))
            return true;
    }
    return false;
}

/* Mesa obeys this variable by itself, but another vendor's device would not. */
static bool software_is_forced(void) {
    const char *value = getenv("LIBGL_ALWAYS_SOFTWARE");
    return value && (strcmp(value, "1") == 0 || strcmp(value, "true") == 0);
}

static bool try_everything(Search *search) {
    if (search->desc->share)
        return try_display(search, search->desc->share->display);
    return (!software_is_forced() && try_devices(search, false)) ||
           try_display(search, eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL)) ||
           try_devices(search, true);
}

Headless *headless_open(const HeadlessDesc *desc) {
    Search search = {.desc = desc, .made = malloc(sizeof(Headless))};
    if (search.made && try_everything(&search))
        return search.made;
    (void)fprintf(stderr, "EGL has no OpenGL 4.5 or 4.6 context; found %s\n",
                  search.found[0] ? search.found : "no OpenGL driver");
    free(search.made);
    return NULL;
}

void headless_make_current(Headless *headless) {
    eglBindAPI(EGL_OPENGL_API);
    eglMakeCurrent(headless ? headless->display : eglGetCurrentDisplay(), EGL_NO_SURFACE,
                   EGL_NO_SURFACE, headless ? headless->context : EGL_NO_CONTEXT);
}

void headless_destroy(Headless *headless) {
    if (!headless)
        return;
    if (eglGetCurrentContext() == headless->context)
        headless_make_current(NULL);
    eglDestroyContext(headless->display, headless->context);
    free(headless);
}

GLADapiproc headless_load(const char *name) {
    return eglGetProcAddress(name);
}
