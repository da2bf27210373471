#ifndef RINGFX_TESTS_GUEST_HOSTILE_H
#define RINGFX_TESTS_GUEST_HOSTILE_H

#include "gl_state.h"

/* Sets all the state that ringfx does not honour to something that would spoil its work, and binds
 * an object of the host's everywhere. Those objects go with the context. Returns the program. */
GLuint set_hostile_state(void);

/* Undoes enough of that for the host to read its canvas. */
void allow_reading_pixels(void);

#endif
