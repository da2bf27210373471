/* Small pictures, and a painter on the CPU that works out what they should be. */
#ifndef RINGFX_TESTS_PICTURE_H
#define RINGFX_TESTS_PICTURE_H

enum {
    SIDE = 64
};

/* Premultiplied. */
typedef struct Color {
    float r, g, b, a;
} Color;

#define RGBA(r, g, b, a) ((Color){r, g, b, a})
#define GREY(level, a) RGBA(level, level, level, a)

/* Rows count from the bottom. In an expected picture, NaN stands for a pixel whose centre is so
 * near an edge that GL may put it on either side. */
typedef struct Picture {
    Color at[SIDE][SIDE];
} Picture;

/* A rectangle, in pixels. */
typedef struct Patch {
    float x, y;          /* its centre */
    float width, height; /* height 0: a square */
    float degrees;       /* counter-clockwise */
    Color color;
    Color (*shade)(float u, float v); /* multiplies the colour; both run from -1 to 1 */
} Patch;

Color scaled(Color color, float factor);

/* The default sprite. */
Color soft_disc(float u, float v);

Picture filled(Color color);

/* Lays it over the picture. */
void paint(Picture *picture, Patch patch);

#define PAINT(picture, ...) paint(picture, (Patch){__VA_ARGS__})

/* The sum of all pixels. */
Color total(const Picture *picture);

/* In red: the sum of the pixels' errors, over the sum of the expected pixels. */
float share_that_differs(const Picture *actual, const Picture *expected);

/* A tolerance is absolute up to a value of 1, and relative above. */
#define ASSERT_COLOR(actual, expected, tolerance)                                                  \
    assert_color(actual, expected, tolerance, __FILE__, __LINE__)
#define ASSERT_PICTURE(actual, expected, tolerance)                                                \
    assert_picture(actual, expected, tolerance, __FILE__, __LINE__)

#define CLOSE 1e-4F

void assert_color(Color actual, Color expected, float tolerance, const char *file, int line);
void assert_picture(const Picture *actual, const Picture *expected, float tolerance,
                    const char *file, int line);

#endif
