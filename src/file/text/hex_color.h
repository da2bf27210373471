/* Colours as paint programs and the web spell them: sRGB digits, and a linear alpha. */
#ifndef RINGFX_FILE_HEX_COLOR_H
#define RINGFX_FILE_HEX_COLOR_H

#include <stdbool.h>

typedef struct HexColor {
    char text[sizeof "#rrggbbaa"];
} HexColor;

/* From "#rgb", "#rgba", "#rrggbb" or "#rrggbbaa", in either case, to a linear colour. False for
 * anything else, NULL included. */
bool ringfx_hex_color_read(const char *text, float color[4]);

/* False if no digits read as exactly this colour. */
bool ringfx_hex_color_spell(const float color[4], HexColor *hex);

#endif
