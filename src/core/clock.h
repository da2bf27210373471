#ifndef RINGFX_CORE_CLOCK_H
#define RINGFX_CORE_CLOCK_H

#include <stdint.h>

/* Nanoseconds from some fixed moment. C11's own clock can be set back, so this is the system's. */
uint64_t ringfx_clock_ns(void);

#endif
