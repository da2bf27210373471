/* The faults and warnings that a log has heard about one file, a line each. */
#ifndef RINGFX_EDITOR_PROBLEMS_H
#define RINGFX_EDITOR_PROBLEMS_H

#include <ringfx/base.h>

enum {
    MOST_PROBLEMS = 128,
    NO_LAYER = -1
};

typedef struct Problem {
    char text[512]; /* without the file's name */
    bool warning;
    int32_t layer; /* or NO_LAYER */
    uint32_t line; /* of the GLSL or the JSON; 0: none is named */
} Problem;

/* Set path; the rest starts as zero. */
typedef struct Problems {
    const char *path;
    uint32_t count, faults;
    Problem items[MOST_PROBLEMS];
} Problems;

ringfx_log problems_log(Problems *problems);

void problems_clear(Problems *problems);

/* "" if there is none. */
const char *problems_first_fault(const Problems *problems);

#endif
