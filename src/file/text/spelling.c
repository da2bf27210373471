#include "spelling.h"

#include "hex_color.h"

#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    /* Powers of ten between which a number is written without an exponent. */
    SMALLEST_PLAIN = -6,
    LARGEST_PLAIN = 9,
    /* Keys that a new curve or gradient has on one line. */
    CURVE_KEYS_IN_LINE = 5,
    GRADIENT_KEYS_IN_LINE = 2,
    COLORS_IN_LINE = 4,
    NUMBER_SIZE = 48
};

/* digits x 10^exponent, which can be printed and read without the locale's decimal point. */
typedef struct Decimal {
    uint32_t digits;
    int exponent;
} Decimal;

static Decimal rounded(float value, int digit_count) {
    char printed[NUMBER_SIZE];
    (void)snprintf(printed, sizeof printed, "%.*e", digit_count - 1, (double)value);
    const char *exponent = strrchr(printed, 'e');
    Decimal decimal = {.exponent = (int)strtol(exponent + 1, NULL, 10) - (digit_count - 1)};
    for (const char *c = printed; c < exponent; c++)
        if (*c >= '0' && *c <= '9')
            decimal.digits = decimal.digits * 10 + (uint32_t)(*c - '0');
    return decimal;
}

/* By way of a double, as the reader takes it. */
static bool reads_as(Decimal decimal, float value) {
    char printed[NUMBER_SIZE];
    (void)snprintf(printed, sizeof printed, "%" PRIu32 "e%d", decimal.digits, decimal.exponent);
    return (float)strtod(printed, NULL) == value;
}

static Decimal shortest(float positive) {
    for (int digit_count = 1; digit_count < FLT_DECIMAL_DIG; digit_count++) {
        Decimal decimal = rounded(positive, digit_count);
        if (reads_as(decimal, positive))
            return decimal;
        /* A power of two has twice the room above it that it has below. */
        decimal.digits++;
        if (reads_as(decimal, positive))
            return decimal;
    }
    return rounded(positive, FLT_DECIMAL_DIG);
}

static void spell_positive(Text *text, float value) {
    static const char zeros[] = "0000000000";
    const Decimal decimal = shortest(value);
    char digits[sizeof "4294967295"], number[NUMBER_SIZE];
    const int count = snprintf(digits, sizeof digits, "%" PRIu32, decimal.digits);
    const int power = decimal.exponent + count - 1;
    if (power < SMALLEST_PLAIN || power > LARGEST_PLAIN)
        (void)snprintf(number, sizeof number, "%c%s%se%d", digits[0], count > 1 ? "." : "",
                       digits + 1, power);
    else if (decimal.exponent >= 0)
        (void)snprintf(number, sizeof number, "%s%.*s", digits, decimal.exponent, zeros);
    else if (power >= 0)
        (void)snprintf(number, sizeof number, "%.*s.%s", power + 1, digits, digits + power + 1);
    else
        (void)snprintf(number, sizeof number, "0.%.*s%s", -power - 1, zeros, digits);
    ringfx_text_add(text, number);
}

static void spell_number(Text *text, float value) {
    if (!isfinite(value)) {
        ringfx_text_add(text, isnan(value) ? "\"NaN\"" : "1e999");
    } else if (value == 0) {
        ringfx_text_add(text, "0");
    } else {
        ringfx_text_add(text, value < 0 ? "-" : "");
        spell_positive(text, fabsf(value));
    }
}

static void spell_whole(Text *text, uint32_t value) {
    char number[NUMBER_SIZE];
    (void)snprintf(number, sizeof number, "%" PRIu32, value);
    ringfx_text_add(text, number);
}

static void spell_numbers(Text *text, const float *values, int count) {
    for (int i = 0; i < count; i++) {
        ringfx_text_add(text, i == 0 ? "[" : ", ");
        spell_number(text, values[i]);
    }
    ringfx_text_add(text, "]");
}

static void spell_characters(Text *text, const char *start, const char *end) {
    static const char escaped[] = "\"\\\n\r\t", letters[] = "\"\\nrt";
    ringfx_text_add(text, "\"");
    for (const char *c = start; c < end; c++) {
        const char *special = strchr(escaped, *c);
        char spelt[sizeof "\\u0000"] = {*c};
        if (special)
            (void)snprintf(spelt, sizeof spelt, "\\%c", letters[special - escaped]);
        else if ((unsigned char)*c < ' ')
            (void)snprintf(spelt, sizeof spelt, "\\u%04x", (unsigned char)*c);
        ringfx_text_add(text, spelt);
    }
    ringfx_text_add(text, "\"");
}

void ringfx_spell_string(Text *text, const char *string) {
    spell_characters(text, string, string + strlen(string));
}

static void start_item(Text *text, bool first, bool on_lines) {
    if (!first)
        ringfx_text_add(text, on_lines ? "," : ", ");
    ringfx_text_add(text, on_lines ? "\n" : "");
}

static void spell_source(Text *text, const char *source, const cJSON *old) {
    const bool as_lines = old ? cJSON_IsArray(old) : strchr(source, '\n') != NULL;
    if (!as_lines && *source) {
        ringfx_spell_string(text, source);
        return;
    }
    ringfx_text_add(text, "[");
    for (const char *line = source; *line;) {
        const char *end = line + strcspn(line, "\n");
        start_item(text, line == source, true);
        spell_characters(text, line, end);
        line = end + (*end == '\n');
    }
    ringfx_text_add(text, *source ? "\n]" : "]");
}

static void spell_vec4(Text *text, const float vector[4], const cJSON *old) {
    const int old_count = cJSON_IsArray(old) ? cJSON_GetArraySize(old) : 0;
    int count = 4;
    while (count > MAX(old_count, 1) && vector[count - 1] == 0)
        count--;
    if (count == 1 && old_count == 0)
        spell_number(text, vector[0]);
    else
        spell_numbers(text, vector, count);
}

static void spell_range(Text *text, ringfx_range range, const cJSON *old) {
    const float ends[] = {range.min, range.min > 0 && range.max == 0 ? range.min : range.max};
    if (ends[0] == ends[1] && !cJSON_IsArray(old))
        spell_number(text, ends[0]);
    else
        spell_numbers(text, ends, 2);
}

static bool same_color(const float a[4], const float b[4]) {
    return a[0] == b[0] && a[1] == b[1] && a[2] == b[2] && a[3] == b[3];
}

/* Hexadecimal digits stay so while they can say the colour exactly. */
static void spell_color(Text *text, const float color[4], const cJSON *old) {
    float before[4];
    HexColor hex;
    const bool was_hex = ringfx_hex_color_read(cJSON_GetStringValue(old), before);
    if (was_hex && ringfx_hex_color_spell(color, &hex))
        ringfx_spell_string(text, same_color(before, color) ? old->valuestring : hex.text);
    else
        spell_numbers(text, color, color[3] == 1 ? 3 : 4);
}

static bool is_clear(const cJSON *color) {
    float channels[4];
    return ringfx_hex_color_read(cJSON_GetStringValue(color), channels)
               ? channels[3] == 0
               : cJSON_GetNumberValue(cJSON_GetArrayItem(color, 3)) == 0;
}

static void spell_color_range(Text *text, const ringfx_color_range *range, const cJSON *old) {
    static const float zero[4] = {0};
    const float *min = range->min, *max = same_color(range->max, zero) ? min : range->max;
    const bool was_pair = old && old->child && !cJSON_IsNumber(old->child);
    if (same_color(min, max) && !was_pair) {
        spell_color(text, min, old);
        return;
    }
    const cJSON *old_first = was_pair ? old->child : old;
    const cJSON *old_last = was_pair ? old->child->next : old;
    /* The reader swaps a pair that ends in zeros, so this is how that file reads already. */
    const bool swapped = same_color(min, zero) && was_pair && is_clear(old_last);
    ringfx_text_add(text, "[");
    spell_color(text, swapped ? max : min, old_first);
    ringfx_text_add(text, ", ");
    spell_color(text, swapped ? min : max, old_last);
    ringfx_text_add(text, "]");
}

static void spell_curve(Text *text, ringfx_curve curve) {
    const bool on_lines = curve.key_count > CURVE_KEYS_IN_LINE;
    ringfx_text_add(text, "[");
    for (uint32_t i = 0; i < curve.key_count; i++) {
        start_item(text, i == 0, on_lines);
        spell_numbers(text, (const float[]){curve.keys[i].time, curve.keys[i].value}, 2);
    }
    ringfx_text_add(text, on_lines ? "\n]" : "]");
}

/* The colour of the key at this time, or else of the first. The index tells a step's keys apart. */
static const cJSON *old_color_at(const cJSON *old, float time, uint32_t index) {
    const cJSON *found = old ? old->child : NULL;
    uint32_t i = 0;
    for (const cJSON *key = found; key; key = key->next, i++)
        if ((float)cJSON_GetNumberValue(key->child) == time &&
            (i <= index || (float)cJSON_GetNumberValue(found->child) != time))
            found = key;
    return cJSON_GetArrayItem(found, 1);
}

static void spell_gradient(Text *text, ringfx_gradient gradient, const cJSON *old) {
    const bool on_lines = gradient.key_count > GRADIENT_KEYS_IN_LINE;
    ringfx_text_add(text, "[");
    for (uint32_t i = 0; i < gradient.key_count; i++) {
        start_item(text, i == 0, on_lines);
        ringfx_text_add(text, "[");
        spell_number(text, gradient.keys[i].time);
        ringfx_text_add(text, ", ");
        spell_color(text, gradient.keys[i].color, old_color_at(old, gradient.keys[i].time, i));
        ringfx_text_add(text, "]");
    }
    ringfx_text_add(text, on_lines ? "\n]" : "]");
}

static bool says(const cJSON *json, const float color[4]) {
    float said[4] = {0, 0, 0, 1};
    if (!ringfx_hex_color_read(cJSON_GetStringValue(json), said))
        for (int i = 0; i < MIN(cJSON_GetArraySize(json), 4); i++)
            said[i] = (float)cJSON_GetNumberValue(cJSON_GetArrayItem(json, i));
    return same_color(said, color);
}

/* The one that says this colour, or else the nearest to its index. */
static const cJSON *old_entry_for(const cJSON *old, const float color[4], uint32_t index) {
    const cJSON *first = old ? old->child : NULL, *near = first;
    for (uint32_t i = 0; i < index && near && near->next; i++)
        near = near->next;
    if (says(near, color))
        return near;
    for (const cJSON *entry = first; entry; entry = entry->next)
        if (says(entry, color))
            return entry;
    return near;
}

static void spell_palette(Text *text, const float (*colors)[4], uint32_t count, const cJSON *old) {
    const bool on_lines = count > COLORS_IN_LINE;
    ringfx_text_add(text, "[");
    for (uint32_t i = 0; i < count; i++) {
        start_item(text, i == 0, on_lines);
        spell_color(text, colors[i], old_entry_for(old, colors[i], i));
    }
    ringfx_text_add(text, on_lines ? "\n]" : "]");
}

static void spell_name(Text *text, const ringfx_value *value) {
    if (value->host || (value->type == RINGFX_PROPERTY_MESH && value->file)) {
        ringfx_text_add(text, value->host ? "{ \"host\": " : "{ \"file\": ");
        ringfx_spell_string(text, value->host ? value->host : value->file);
        ringfx_text_add(text, " }");
    } else if (value->text) {
        ringfx_spell_string(text, value->text);
    } else {
        ringfx_text_add(text, "null");
    }
}

void ringfx_spell_value(Text *text, const ringfx_property *property, const ringfx_value *value,
                        const cJSON *old) {
    switch (property->type) {
    case RINGFX_PROPERTY_BOOL:
        ringfx_text_add(text, value->on ? "true" : "false");
        break;
    case RINGFX_PROPERTY_FLOAT:
        spell_number(text, value->number);
        break;
    case RINGFX_PROPERTY_UINT:
    case RINGFX_PROPERTY_ENUM:
        if (property->choices && value->whole <= property->max)
            ringfx_spell_string(text, property->choices[value->whole]);
        else
            spell_whole(text, value->whole);
        break;
    case RINGFX_PROPERTY_PALETTE:
        spell_palette(text, value->palette, value->palette_count, old);
        break;
    case RINGFX_PROPERTY_VEC2:
        spell_numbers(text, value->vector, 2);
        break;
    case RINGFX_PROPERTY_VEC3:
        spell_numbers(text, value->vector, 3);
        break;
    case RINGFX_PROPERTY_VEC4:
        spell_vec4(text, value->vector, old);
        break;
    case RINGFX_PROPERTY_RANGE:
        spell_range(text, value->range, old);
        break;
    case RINGFX_PROPERTY_COLOR:
        spell_color_range(text, &value->color, old);
        break;
    case RINGFX_PROPERTY_CURVE:
        spell_curve(text, value->curve);
        break;
    case RINGFX_PROPERTY_GRADIENT:
        spell_gradient(text, value->gradient, old);
        break;
    default:
        if (property->type == RINGFX_PROPERTY_SOURCE && value->text)
            spell_source(text, value->text, old);
        else
            spell_name(text, value);
    }
}
