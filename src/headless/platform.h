/* What differs between EGL and GLFW. Each also defines the functions of headless.h that remain. */
#ifndef RINGFX_HEADLESS_PLATFORM_H
#define RINGFX_HEADLESS_PLATFORM_H

struct HeadlessDesc;

enum {
    WANTED_MAJOR = 4,
    WANTED_MINOR = 6,
    OLDEST_MINOR = 5
};

/* A current context, or NULL after printing why. */
struct Headless *headless_open(const struct HeadlessDesc *desc);

#endif
