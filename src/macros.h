/* The macros that every part of src/ may use. */
#ifndef RINGFX_MACROS_H
#define RINGFX_MACROS_H

#include <ringfx/base.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

/* Returns from the calling function if the call fails. */
#define TRY(call)                                                                                  \
    do {                                                                                           \
        const ringfx_result tried = (call);                                                        \
        if (tried != RINGFX_OK)                                                                    \
            return tried;                                                                          \
    } while (0)

/* Has the compiler check the arguments of a function against its format. */
#if defined(__MINGW32__)
#define PRINTF_LIKE(string, first) __attribute__((format(gnu_printf, string, first)))
#elif defined(__GNUC__)
#define PRINTF_LIKE(string, first) __attribute__((format(printf, string, first)))
#else
#define PRINTF_LIKE(string, first)
#endif

#endif
