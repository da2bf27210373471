#include "problems.h"

#include "files/paths.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Moves past the start, if the text has it. */
static bool skip(const char **text, const char *start) {
    const bool found = strncmp(*text, start, strlen(start)) == 0;
    *text += found ? strlen(start) : 0;
    return found;
}

/* From "line 3, column 1: ..." or a compiler's "swarm.glsl:3: ...". */
static uint32_t line_named(const char *text) {
    if (skip(&text, "line "))
        return (uint32_t)strtoul(text, NULL, 10);
    for (const char *colon = text; (colon = strchr(colon, ':')) != NULL; colon++) {
        const size_t digits = strspn(colon + 1, "0123456789");
        if (digits > 0 && colon[1 + digits] == ':')
            return (uint32_t)strtoul(colon + 1, NULL, 10);
    }
    return 0;
}

static void add(Problems *problems, const char *text) {
    if (!skip(&text, path_format("%s: ", problems->path).text))
        skip(&text, path_format("%s/", path_folder(problems->path).text).text);
    Problem problem = {.warning = skip(&text, "warning: "), .layer = NO_LAYER};
    snprintf(problem.text, sizeof problem.text, "%.*s", (int)strcspn(text, "\n"), text);
    problem.line = line_named(problem.text);
    if (skip(&text, "layers["))
        problem.layer = (int32_t)strtol(text, NULL, 10);
    if (problem.text[0] && problems->count < MOST_PROBLEMS) {
        problems->items[problems->count++] = problem;
        problems->faults += !problem.warning;
    }
}

static void hear(void *problems, const char *message) {
    for (const char *line = message; line; line = strchr(line, '\n')) {
        line += *line == '\n';
        add(problems, line);
    }
}

ringfx_log problems_log(Problems *problems) {
    return (ringfx_log){hear, problems};
}

void problems_clear(Problems *problems) {
    problems->count = problems->faults = 0;
}

const char *problems_first_fault(const Problems *problems) {
    for (uint32_t i = 0; i < problems->count; i++)
        if (!problems->items[i].warning)
            return problems->items[i].text;
    return "";
}
