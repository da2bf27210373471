#include "particles/describe/phrase.h"

#include <float.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    ROUND_TRIP_DIGITS = 9,
    MANY_ZEROS = 5
};

ringfx_phrase ringfx_phrase_format(const char *format, ...) {
    ringfx_phrase phrase;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(phrase.text, sizeof phrase.text, format, arguments);
    va_end(arguments);
    return phrase;
}

ringfx_phrase ringfx_phrase_number(float value) {
    ringfx_phrase phrase;
    int digits = FLT_DIG;
    do
        phrase = ringfx_phrase_format("%.*g", digits, (double)value);
    while (strtof(phrase.text, NULL) != value && ++digits <= ROUND_TRIP_DIGITS);
    char *comma = strchr(phrase.text, ',');
    if (comma)
        *comma = '.';
    return phrase;
}

ringfx_phrase ringfx_phrase_numbers(const float *values, uint32_t count) {
    ringfx_phrase list = ringfx_phrase_number(values[0]);
    for (uint32_t i = 1; i < count; i++)
        list = ringfx_phrase_format("%s, %s", list.text, ringfx_phrase_number(values[i]).text);
    return ringfx_phrase_format("[%s]", list.text);
}

/* A whole number, with a long run of zeros as an exponent. */
static ringfx_phrase limit(double value) {
    const ringfx_phrase digits = ringfx_phrase_format("%.0f", value);
    size_t kept = strlen(digits.text), zeros = 0;
    for (; kept > 1 && digits.text[kept - 1] == '0'; kept--)
        zeros++;
    return zeros < MANY_ZEROS ? digits
                              : ringfx_phrase_format("%.*se%zu", (int)kept, digits.text, zeros);
}

static ringfx_phrase choices(const ringfx_property *property) {
    ringfx_phrase list = ringfx_phrase_format("\"%s\"", property->choices[0]);
    for (uint32_t i = 1; i <= (uint32_t)property->max; i++)
        list = ringfx_phrase_format("%s, \"%s\"", list.text, property->choices[i]);
    return list;
}

ringfx_phrase ringfx_property_allowed(const ringfx_property *property) {
    if (!property)
        return (ringfx_phrase){""};
    const ringfx_phrase bounds =
        ringfx_phrase_format("%s to %s", limit(property->min).text, limit(property->max).text);
    switch (property->type) {
    case RINGFX_PROPERTY_BOOL:
        return (ringfx_phrase){"true or false"};
    case RINGFX_PROPERTY_FLOAT:
        return ringfx_phrase_format("a number from %s", bounds.text);
    case RINGFX_PROPERTY_UINT:
        return ringfx_phrase_format("a whole number from %s", bounds.text);
    case RINGFX_PROPERTY_ENUM:
        return choices(property);
    case RINGFX_PROPERTY_VEC2:
        return ringfx_phrase_format("two numbers, [x, y], each from %s", bounds.text);
    case RINGFX_PROPERTY_VEC3:
        return ringfx_phrase_format("[x, y, z], each from %s", bounds.text);
    case RINGFX_PROPERTY_VEC4:
        return ringfx_phrase_format("up to 4 numbers from %s", bounds.text);
    case RINGFX_PROPERTY_RANGE:
        return ringfx_phrase_format("a number from %s, or [min, max] with min <= max", bounds.text);
    case RINGFX_PROPERTY_COLOR:
        return ringfx_phrase_format("[r, g, b] from %s, [r, g, b, a] with a from 0 to 1, "
                                    "\"#rrggbb\" in sRGB, or a pair of those",
                                    bounds.text);
    case RINGFX_PROPERTY_CURVE:
        return ringfx_phrase_format(
            "up to %d of [time, value], with times rising from 0 to 1 and values from %s",
            RINGFX_MAX_CURVE_KEYS, bounds.text);
    case RINGFX_PROPERTY_GRADIENT:
        return ringfx_phrase_format(
            "up to %d of [time, [r, g, b, a]] or [time, \"#rrggbb\"], with times rising from 0 to "
            "1, r, g and b from %s, and a from 0 to 1",
            RINGFX_MAX_CURVE_KEYS, bounds.text);
    case RINGFX_PROPERTY_PALETTE:
        return ringfx_phrase_format("a list of up to %d colours, each [r, g, b] from %s, "
                                    "[r, g, b, a] with a from 0 to 1, or \"#rrggbb\" in sRGB",
                                    RINGFX_MAX_PALETTE, bounds.text);
    case RINGFX_PROPERTY_NAME:
        return ringfx_phrase_format("a string of %s bytes", bounds.text);
    case RINGFX_PROPERTY_SOURCE:
        return ringfx_phrase_format("a string or a list of lines, of %s bytes", bounds.text);
    case RINGFX_PROPERTY_PATH:
        return (ringfx_phrase){"a path"};
    case RINGFX_PROPERTY_TEXTURE:
        return (ringfx_phrase){"an image's path, or {\"host\": \"name\"}"};
    case RINGFX_PROPERTY_MESH:
        return ringfx_phrase_format("%s, {\"file\": \"path\"}, or {\"host\": \"name\"}",
                                    choices(property).text);
    case RINGFX_PROPERTY_FIELD:
        return (ringfx_phrase){"{\"host\": \"name\"}"};
    case RINGFX_PROPERTY_GROUP:
        return (ringfx_phrase){"an object"};
    case RINGFX_PROPERTY_LIST:
        return ringfx_phrase_format("a list of %s objects", bounds.text);
    }
    return (ringfx_phrase){""};
}
