#include "hex_color.h"

#include <math.h>
#include <string.h>

enum {
    ALPHA = 3,
    FULL = 255
};

static const char digits[] = "0123456789abcdefABCDEF";

static int digit_value(char digit) {
    const int place = (int)(strchr(digits, digit) - digits);
    return place < 16 ? place : place - 6;
}

/* The curve is that of IEC 61966-2-1. */
static float channel_value(size_t channel, int byte) {
    const double share = (double)byte / FULL;
    if (channel == ALPHA)
        return (float)share;
    return (float)(share <= 0.04045 ? share / 12.92 : pow((share + 0.055) / 1.055, 2.4));
}

bool ringfx_hex_color_read(const char *text, float color[4]) {
    if (!text || *text++ != '#')
        return false;
    const size_t count = strspn(text, digits), width = count > 4 ? 2 : 1;
    if (text[count] || (count != 3 * width && count != 4 * width))
        return false;
    color[ALPHA] = 1;
    for (size_t i = 0; *text; i++, text += width)
        color[i] = channel_value(i, 16 * digit_value(text[0]) + digit_value(text[width - 1]));
    return true;
}

bool ringfx_hex_color_spell(const float color[4], HexColor *hex) {
    *hex = (HexColor){"#"};
    for (size_t i = 0; i < (color[ALPHA] == 1 ? 3U : 4U); i++) {
        int byte = 0;
        while (byte < FULL && channel_value(i, byte) < color[i])
            byte++;
        if (channel_value(i, byte) != color[i])
            return false;
        hex->text[1 + 2 * i] = digits[byte / 16];
        hex->text[2 + 2 * i] = digits[byte % 16];
    }
    return true;
}
