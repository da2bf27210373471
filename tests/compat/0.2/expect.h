/* The checks of the programs here. A failure prints its place and ends the program. */
#ifndef EXPECT_H
#define EXPECT_H

#include <ringfx/base.h>

#include <stdio.h>
#include <stdlib.h>

#define EXPECT(condition) expect(condition, #condition, __FILE__, __LINE__)
#define EXPECT_OK(call) EXPECT((call) == RINGFX_OK)

static inline void expect(bool holds, const char *text, const char *file, int line) {
    if (!holds) {
        fprintf(stderr, "%s:%d: expected %s\n", file, line, text);
        exit(EXIT_FAILURE);
    }
}

static inline void print_message(void *user, const char *message) {
    (void)user;
    fprintf(stderr, "log: %s\n", message);
}

#endif
