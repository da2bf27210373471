/* Has the compiler check the arguments of a function against its format. */
#ifndef RINGFX_PRINTF_LIKE_H
#define RINGFX_PRINTF_LIKE_H

#if defined(__MINGW32__)
#define PRINTF_LIKE(string, first) __attribute__((format(gnu_printf, string, first)))
#elif defined(__GNUC__)
#define PRINTF_LIKE(string, first) __attribute__((format(printf, string, first)))
#else
#define PRINTF_LIKE(string, first)
#endif

#endif
