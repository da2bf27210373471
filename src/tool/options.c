/* Options are read as getopt_long reads them, which MSVC lacks, but are never abbreviated: a new
 * option must not change the meaning of an old command line. */
#include "options.h"

#include "system/message.h"

#include <ringfx/ringfx.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef enum ValueKind {
    VALUE_NONE,
    VALUE_PATH,
    VALUE_NUMBER,
    VALUE_COUNT,
    VALUE_VECTOR,
    VALUE_SIZE,
    VALUE_NAME,
    VALUE_TIMES,
    VALUE_BACKGROUND
} ValueKind;

typedef struct Option {
    const char *name, *value_name;
    uint32_t commands;
    ValueKind kind;
    size_t offset;
    double min, max;
    const char *help;
    const char *letter;
} Option;

enum {
    SHOWING = COMMAND_VIEW | COMMAND_RENDER,
    HEADLESS = COMMAND_RENDER | COMMAND_SIMULATE,
    PLAYING = SHOWING | HEADLESS,
    ALL = PLAYING | COMMAND_CHECK | COMMAND_INFO | COMMAND_FORMAT | COMMAND_IMPORT
};

#define AT(field) offsetof(Options, field)
#define FAR_AWAY 1e9
#define MAX_STEPS 1e9

static const Option table[] = {
    {"--output", "OUT.png", COMMAND_RENDER, VALUE_PATH, AT(output), 0, 0,
     "the picture to write (required)", "-o"},
    {"--output", "OUT.json", COMMAND_FORMAT, VALUE_PATH, AT(output), 0, 0,
     "the file to write, which may be FILE (required)", "-o"},
    {"--output", "OUT.json", COMMAND_IMPORT, VALUE_PATH, AT(output), 0, 0,
     "the file to write; images and meshes go beside it (required)", "-o"},
    {"--only", "NAME", COMMAND_IMPORT, VALUE_NAME, AT(only), 0, 0,
     "take this node or object, and what is below it (all)", NULL},
    {"--scale", "FACTOR", COMMAND_IMPORT, VALUE_NUMBER, AT(scale), 1e-6, 1e6,
     "multiply all lengths; in 2D a pixel is a unit (1)", NULL},
    {"--project", "FOLDER", COMMAND_IMPORT, VALUE_PATH, AT(project), 0, 0,
     "the folder that may be read (the project around FILE)", NULL},
    {"--json", "", COMMAND_IMPORT, VALUE_NONE, AT(json), 0, 0, "print the report as JSON", NULL},
    {"--sequence", "", COMMAND_RENDER, VALUE_NONE, AT(sequence), 0, 0,
     "write every frame: OUT_0001.png, OUT_0002.png and so on", NULL},
    {"--times", "T1,T2,...", COMMAND_RENDER, VALUE_TIMES, AT(times), 0, 1e6,
     "write a contact sheet of these moments, in seconds", NULL},
    {"--dump", "OUT.csv", COMMAND_SIMULATE, VALUE_PATH, AT(dump), 0, 0,
     "write a row for each living particle", NULL},
    {"--debug", "", COMMAND_SIMULATE, VALUE_NONE, AT(debug), 0, 0,
     "list the values that GLSL gave to ringfx_debug", NULL},
    {"--time", "SECONDS", HEADLESS, VALUE_NUMBER, AT(time), 0, 1e6, "how long to play (1)", NULL},
    {"--time", "SECONDS", COMMAND_VIEW, VALUE_NUMBER, AT(time), 0, 1e6,
     "close after playing this long (never)", NULL},
    {"--fps", "N", PLAYING, VALUE_NUMBER, AT(fps), 0.001, 1e6, "steps a second (60)", NULL},
    {"--capacity", "N", PLAYING, VALUE_COUNT, AT(capacity), 1, UINT32_MAX,
     "particles in the pool (as many as the effect needs)", NULL},
    {"--budget", "N", PLAYING, VALUE_COUNT, AT(budget), 0, UINT32_MAX,
     "particles that emitters may spawn in a step (no limit)", NULL},
    {"--instances", "N", PLAYING, VALUE_COUNT, AT(instances), 1, RINGFX_MAX_EMITTERS,
     "emitters, all starting at the origin (1)", NULL},
    {"--seed", "N", PLAYING, VALUE_COUNT, AT(seed), 0, UINT32_MAX, "the world's seed (0)", NULL},
    {"--move", "X,Y,Z", PLAYING, VALUE_VECTOR, AT(move), -FAR_AWAY, FAR_AWAY,
     "the emitters' velocity (0,0,0)", NULL},
    {"--ground", "Y", PLAYING, VALUE_NUMBER, AT(ground), -FAR_AWAY, FAR_AWAY,
     "a level plane collider at this height (none)", NULL},
    {"--size", "WxH", SHOWING, VALUE_SIZE, AT(size), 1, LARGEST_PICTURE,
     "pixels (1280x720; with --times, 640x360 each)", NULL},
    {"--eye", "X,Y,Z", SHOWING, VALUE_VECTOR, AT(eye), -FAR_AWAY, FAR_AWAY,
     "where the camera is (where it frames the effect)", NULL},
    {"--target", "X,Y,Z", SHOWING, VALUE_VECTOR, AT(target), -FAR_AWAY, FAR_AWAY,
     "what it looks at (the effect; with --eye, the origin)", NULL},
    {"--fov", "DEGREES", SHOWING, VALUE_NUMBER, AT(fov_degrees), 0.1, 179,
     "its field of view, from top to bottom (45)", NULL},
    {"--2d", "", SHOWING, VALUE_NONE, AT(flat), 0, 0, "look straight along -Z, with no perspective",
     NULL},
    {"--background", "WHAT", SHOWING, VALUE_BACKGROUND, AT(background), 0, 1e6,
     "scene, '#rrggbb', or a linear R,G,B (0,0,0)", NULL},
    {"--layer", "NAME", SHOWING, VALUE_NAME, AT(layer), 0, 0, "show this layer alone (all)", NULL},
    {"--exposure", "STOPS", SHOWING, VALUE_NUMBER, AT(exposure), -20, 20,
     "each stop doubles the light before tone mapping (0)", NULL},
    {"--overdraw", "", SHOWING, VALUE_NONE, AT(overdraw), 0, 0,
     "show a heat map of overdraw, and each layer's share", NULL},
    {"--overdraw-budget", "SCREENS", SHOWING, VALUE_NUMBER, AT(overdraw_budget), 0, 10000,
     "thin what covers more than this (0: no limit)", NULL},
    {"--half-resolution", "", SHOWING, VALUE_NONE, AT(half_resolution), 0, 0,
     "for the layers that leave their resolution to the view", NULL},
    {"--help", "", ALL, VALUE_NONE, AT(help), 0, 0, "show this text", "-h"},
};

static const Option *const table_end = table + COUNT_OF(table);

/* Reads decimal numbers within the option's range, and nothing else but their separators. */
static bool read_numbers(const Option *option, const char *text, int count, char separator,
                         double *numbers) {
    const bool whole = option->kind == VALUE_COUNT || option->kind == VALUE_SIZE;
    for (int i = 0; i < count; i++) {
        const size_t length = strspn(text, "0123456789+-.eE");
        char *end = NULL;
        numbers[i] = strtod(text, &end);
        if (length == 0 || end != text + length || *end != (i + 1 < count ? separator : '\0'))
            return false;
        if (numbers[i] < option->min || numbers[i] > option->max)
            return false;
        if (whole && numbers[i] != floor(numbers[i]))
            return false;
        text = end + 1;
    }
    return true;
}

static bool refuse(const Option *option, const char *text, const char *wanted) {
    return complain("%s needs %s from %.10g to %.10g, not '%s'", option->name, wanted, option->min,
                    option->max, text);
}

static bool store_times(const Option *option, const char *text, Times *times) {
    times->count = 1;
    for (const char *c = text; *c; c++)
        times->count += *c == ',';
    if (times->count > MOST_TIMES)
        return complain("%s takes up to %d moments", option->name, MOST_TIMES);
    bool good = read_numbers(option, text, (int)times->count, ',', times->seconds);
    for (uint32_t i = 1; good && i < times->count; i++)
        good = times->seconds[i] > times->seconds[i - 1];
    return good || refuse(option, text, "rising numbers, with commas between them,");
}

static bool read_hex_color(const char *text, double linear[3]) {
    if (text[0] != '#' || strspn(text + 1, "0123456789abcdefABCDEF") != 6 || text[7])
        return false;
    const unsigned long bytes = strtoul(text + 1, NULL, 16);
    for (int i = 0; i < 3; i++) {
        const double srgb = (double)(bytes >> (16 - 8 * i) & 0xFF) / 255;
        linear[i] = srgb <= 0.04045 ? srgb / 12.92 : pow((srgb + 0.055) / 1.055, 2.4);
    }
    return true;
}

static bool store_background(const Option *option, const char *text, Background *background) {
    double color[3] = {0};
    const bool scene = strcmp(text, "scene") == 0;
    if (!scene && !read_hex_color(text, color) && !read_numbers(option, text, 3, ',', color))
        return refuse(option, text, "scene, '#rrggbb', or R,G,B, three numbers");
    *background = (Background){scene, {(float)color[0], (float)color[1], (float)color[2]}};
    return true;
}

static bool store(const Option *option, const char *text, Options *options) {
    void *field = (char *)options + option->offset;
    double numbers[3] = {0};
    switch (option->kind) {
    case VALUE_NONE:
        *(bool *)field = true;
        return !text || complain("%s takes no value", option->name);
    case VALUE_TIMES:
        return store_times(option, text, field);
    case VALUE_BACKGROUND:
        return store_background(option, text, field);
    case VALUE_PATH:
    case VALUE_NAME:
        *(const char **)field = text;
        return *text || complain("%s needs a %s, not ''", option->name,
                                 option->kind == VALUE_PATH ? "path" : "name");
    case VALUE_NUMBER:
        if (!read_numbers(option, text, 1, '\0', numbers))
            return refuse(option, text, "a number");
        *(double *)field = numbers[0];
        break;
    case VALUE_COUNT:
        if (!read_numbers(option, text, 1, '\0', numbers))
            return refuse(option, text, "a whole number");
        *(uint32_t *)field = (uint32_t)numbers[0];
        break;
    case VALUE_VECTOR:
        if (!read_numbers(option, text, 3, ',', numbers))
            return refuse(option, text, "X,Y,Z, three numbers");
        for (int i = 0; i < 3; i++)
            ((float *)field)[i] = (float)numbers[i];
        break;
    case VALUE_SIZE:
        if (!read_numbers(option, text, 2, 'x', numbers))
            return refuse(option, text, "WxH, two whole numbers");
        for (int i = 0; i < 2; i++)
            ((uint32_t *)field)[i] = (uint32_t)numbers[i];
        break;
    }
    options->has_time |= option->offset == AT(time);
    options->has_ground |= option->offset == AT(ground);
    options->has_size |= option->offset == AT(size);
    options->has_eye |= option->offset == AT(eye);
    options->has_target |= option->offset == AT(target);
    return true;
}

/* Sets value to what follows the name in "--name=value" or "-ovalue", and otherwise to NULL. */
static const Option *find(uint32_t commands, const char *argument, const char **value) {
    for (const Option *option = table; option < table_end; option++) {
        if (!(option->commands & commands))
            continue;
        const size_t length = strlen(option->name);
        if (strcspn(argument, "=") == length && strncmp(argument, option->name, length) == 0) {
            *value = argument[length] ? argument + length + 1 : NULL;
            return option;
        }
        if (option->letter && strncmp(argument, option->letter, 2) == 0) {
            *value = argument[2] ? argument + 2 : NULL;
            return option;
        }
    }
    return NULL;
}

/* What one option implies for others. */
static bool complete(Options *options) {
    options->has_ground |= options->background.scene;
    if (options->times.count == 0)
        return true;
    if (options->has_time || options->sequence)
        return complain("--times cannot go with %s", options->has_time ? "--time" : "--sequence");
    options->time = fmax(options->times.seconds[options->times.count - 1], 1 / options->fps);
    if (!options->has_size)
        memcpy(options->size, (const uint32_t[]){640, 360}, sizeof options->size);
    return true;
}

static bool agree(CommandId command, const Options *options) {
    if (command == COMMAND_RENDER && !options->output)
        return complain("render needs -o OUT.png");
    if (command == COMMAND_FORMAT && !options->output)
        return complain("format needs -o OUT.json");
    if (command == COMMAND_IMPORT && !options->output)
        return complain("import needs -o OUT.json");
    if (options->time * options->fps > MAX_STEPS)
        return complain("--time times --fps is more than %.0f steps", MAX_STEPS);
    if (options->sequence && options_step_count(options) == 0)
        return complain("--sequence needs a --time of at least one frame");
    const float *eye = options->eye, *target = options->target;
    if (options->has_eye &&
        hypotf(hypotf(eye[0] - target[0], eye[1] - target[1]), eye[2] - target[2]) < 1e-6F)
        return complain("--eye and --target are the same point");
    return true;
}

bool options_parse(CommandId command, int count, char **arguments, Options *options) {
    *options = (Options){.files = arguments,
                         .time = 1,
                         .fps = 60,
                         .budget = RINGFX_UNLIMITED,
                         .instances = 1,
                         .size = {1280, 720},
                         .fov_degrees = 45};
    bool only_files = false;
    for (int i = 0; i < count && !options->help; i++) {
        char *argument = arguments[i];
        if (only_files || argument[0] != '-') {
            options->files[options->file_count++] = argument;
            continue;
        }
        only_files = strcmp(argument, "--") == 0;
        if (only_files)
            continue;
        const char *value = NULL;
        const Option *option = find(command, argument, &value);
        if (!option && find(ALL, argument, &value))
            return complain("'%s' is an option of another command", argument);
        if (!option)
            return complain("unknown option '%s'", argument);
        if (option->kind != VALUE_NONE && !value) {
            if (++i == count)
                return complain("%s needs a value: %s", argument, option->value_name);
            value = arguments[i];
        }
        if (!store(option, value, options))
            return false;
    }
    return options->help || (complete(options) && agree(command, options));
}

void options_print(CommandId command) {
    for (const Option *option = table; option < table_end; option++) {
        if (!(option->commands & command))
            continue;
        const int width = printf("  %2s%s %s %s", option->letter ? option->letter : "",
                                 option->letter ? "," : " ", option->name, option->value_name);
        printf("%*s%s\n", 25 - width, "", option->help);
    }
}

uint32_t options_step_count(const Options *options) {
    return (uint32_t)round(options->time * options->fps);
}

uint32_t options_step_at(const Options *options, uint32_t index) {
    return (uint32_t)fmax(round(options->times.seconds[index] * options->fps), 1);
}
