/* Shows in a moment whether ringfx works on this driver. A failure says what it found. */
#ifndef RINGFX_TOOL_SELF_TEST_H
#define RINGFX_TOOL_SELF_TEST_H

#include <ringfx/ringfx.h>

/* The GPU reads what was written, through many turns of a small ring. */
bool self_test_stream(ringfx_context *context);

/* A full pool counts its drops, falls as the formula says, and serves again once all have died. */
bool self_test_simulation(ringfx_context *context);

/* Two blended particles are sorted and mixed into the right colour. */
bool self_test_drawing(ringfx_context *context);

#endif
