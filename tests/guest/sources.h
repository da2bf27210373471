/* Reads the checkout, so that a test which claims to cover all of something notices new things. */
#ifndef RINGFX_TESTS_GUEST_SOURCES_H
#define RINGFX_TESTS_GUEST_SOURCES_H

#include <stddef.h>

/* Counts the lines that hold `text` in the files that match a pattern, such as "glsl/hash.*".
 * `visit` may be NULL, or gets the rest of each such line. */
size_t search_sources(const char *pattern, const char *text, void (*visit)(const char *rest));

/* Notes the function at the start of the text of a call. */
void note_call(const char *call);

/* Fails the test unless each public function that returns a ringfx_result was noted. */
void assert_every_function_was_called(void);

#endif
