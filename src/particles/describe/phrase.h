/* Pieces of messages, held by value so that they can be made inside an argument list. */
#ifndef RINGFX_PARTICLES_DESCRIBE_PHRASE_H
#define RINGFX_PARTICLES_DESCRIBE_PHRASE_H

#include <ringfx/property.h>

#include "core/host.h"

/* Cut short if it does not fit. */
ringfx_phrase ringfx_phrase_format(const char *format, ...) PRINTF_LIKE(1, 2);

/* The fewest digits that give the value back, with a decimal point in every locale. */
ringfx_phrase ringfx_phrase_number(float value);

/* "[1, 2.5, 3]" */
ringfx_phrase ringfx_phrase_numbers(const float *values, uint32_t count);

#endif
