/* The command line, checked. One table drives both the parsing and the help. */
#ifndef RINGFX_TOOL_OPTIONS_H
#define RINGFX_TOOL_OPTIONS_H

#include <stdbool.h>
#include <stdint.h>

/* Bits, so that an option can name the commands that take it. */
typedef enum CommandId {
    COMMAND_VIEW = 1,
    COMMAND_RENDER = 2,
    COMMAND_SIMULATE = 4,
    COMMAND_CHECK = 8,
    COMMAND_INFO = 16,
    COMMAND_FORMAT = 32,
    COMMAND_IMPORT = 64
} CommandId;

enum {
    MOST_TIMES = 64,
    LARGEST_PICTURE = 16384 /* pixels each way */
};

typedef struct Times {
    double seconds[MOST_TIMES]; /* rising */
    uint32_t count;
} Times;

typedef struct Background {
    bool scene;
    float color[3]; /* linear */
} Background;

typedef struct Options {
    char **files;
    uint32_t file_count;

    double time, fps;
    Times times;       /* with any, time is the last */
    uint32_t capacity; /* 0: whatever the effect needs */
    uint32_t budget, instances, seed;
    float move[3];
    double ground;

    uint32_t size[2];
    float eye[3], target[3];
    double fov_degrees, exposure, overdraw_budget;
    bool overdraw, half_resolution, flat;
    Background background;
    const char *layer;

    const char *project, *only;
    double scale;
    bool json;

    const char *output, *dump;
    bool sequence, debug, help;
    bool has_time, has_ground, has_eye, has_target, has_size;
} Options;

/* Reads the arguments after the command's name, and gathers the files at their front. Complains
 * and returns false on wrong usage. */
bool options_parse(CommandId command, int count, char **arguments, Options *options);

/* Lists the options of a command on standard output. */
void options_print(CommandId command);

/* round(time x fps). */
uint32_t options_step_count(const Options *options);

/* The step after which one of the times is drawn: the nearest, and at least the first. */
uint32_t options_step_at(const Options *options, uint32_t index);

#endif
