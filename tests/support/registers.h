/* Records what a driver's compiler says of each program, for scripts/check-registers. The record is
 * appended to the file that RINGFX_TEST_REGISTERS names. With that set, every GPU test keeps one.
 */
#ifndef RINGFX_TESTS_REGISTERS_H
#define RINGFX_TESTS_REGISTERS_H

#include "headless.h"

/* Puts registers_load behind GL's plain names. Without the variable, does nothing and is false. */
bool registers_watch(void);

/* The headless context's loader, with the calls that make, label, link and dispatch recorded. */
GLADapiproc registers_load(const char *name);

/* Dispatches are recorded only from now on. */
void registers_watch_dispatches(void);

#endif
