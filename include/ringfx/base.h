/* What every other header uses: the version, results, and the host's allocator and log.
 *
 * Rules for the whole API:
 * - Fill a descriptor with designated initialisers, or zero it first. A zero field is its default.
 *   ringfx copies what it needs before the call returns.
 * - A call that fails changes nothing, and the log gets a sentence that says why.
 * - Opaque pointers end with _destroy, which accepts NULL. Ids end with _release; a zero, stale or
 *   foreign id is RINGFX_INVALID.
 * - Seconds, right-handed axes, column-major float[16], linear colour. */
#ifndef RINGFX_BASE_H
#define RINGFX_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define RINGFX_VERSION_MAJOR 0
#define RINGFX_VERSION_MINOR 2
#define RINGFX_VERSION_PATCH 0

#if defined(_WIN32) && defined(RINGFX_EXPORTING)
#define RINGFX_API __declspec(dllexport)
#elif defined(RINGFX_EXPORTING)
#define RINGFX_API __attribute__((visibility("default")))
#else
#define RINGFX_API
#endif

#ifdef __cplusplus
#define RINGFX_BEGIN extern "C" {
#define RINGFX_END }
#else
#define RINGFX_BEGIN
#define RINGFX_END
#endif

RINGFX_BEGIN

/* Lifts a budget. */
#define RINGFX_UNLIMITED UINT32_MAX

typedef enum ringfx_result {
    RINGFX_OK = 0,
    RINGFX_FULL,          /* no room now; there may be later */
    RINGFX_TOO_LARGE,     /* past a limit; it can never fit */
    RINGFX_TIMEOUT,       /* the deadline passed */
    RINGFX_IN_FLIGHT,     /* the GPU has not finished with it */
    RINGFX_INVALID,       /* a wrong argument, id, order of calls or file */
    RINGFX_DEVICE_LOST,   /* the GL context is gone; all that is left is to destroy */
    RINGFX_UNSUBMITTED,   /* the caller's own open slice is in the way, so waiting cannot help */
    RINGFX_OUT_OF_MEMORY, /* on the CPU or the GPU */
    RINGFX_UNSUPPORTED,   /* the driver lacks something that ringfx needs */
    RINGFX_SHADER_ERROR,  /* GLSL did not compile or link */
    RINGFX_IO_ERROR,      /* a file could not be read or written */
    RINGFX_NOT_READY      /* a queued effect has not finished loading */
} ringfx_result;

/* Both callbacks or neither (malloc and free). Memory is aligned as malloc's is. */
typedef struct ringfx_allocator {
    void *(*allocate)(void *user, size_t size);
    void (*free)(void *user, void *memory);
    void *user;
} ringfx_allocator;

/* Called on the thread of the call that failed, or that warns: then the message has "warning: "
 * after the name of the file or effect. It must not call back into ringfx. */
typedef struct ringfx_log {
    void (*write)(void *user, const char *message);
    void *user;
} ringfx_log;

/* "RINGFX_OK" and so on. */
RINGFX_API const char *ringfx_result_name(ringfx_result result);

/* "0.2.0": the version of the library that is linked. */
RINGFX_API const char *ringfx_version(void);

RINGFX_END

#endif
