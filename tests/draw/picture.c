#include "picture.h"

#include "support/test.h"

#include <cglm/util.h>
#include <math.h>

/* Pixels. GL may snap a vertex to a sixteenth of one. */
#define DOUBT 0.07F

Color scaled(Color color, float factor) {
    return RGBA(color.r * factor, color.g * factor, color.b * factor, color.a * factor);
}

Color soft_disc(float u, float v) {
    const float ball = fmaxf(1 - u * u - v * v, 0);
    return scaled(GREY(1, 1), ball * ball);
}

Picture filled(Color color) {
    Picture picture;
    for (int i = 0; i < SIDE * SIDE; i++)
        picture.at[i / SIDE][i % SIDE] = color;
    return picture;
}

static Color over(Color front, Color back) {
    back = scaled(back, 1 - front.a);
    return RGBA(front.r + back.r, front.g + back.g, front.b + back.b, front.a + back.a);
}

static Color patch_color(const Patch *patch, float u, float v) {
    const Color own = patch->color, shade = patch->shade ? patch->shade(u, v) : GREY(1, 1);
    return RGBA(own.r * shade.r, own.g * shade.g, own.b * shade.b, own.a * shade.a);
}

void paint(Picture *picture, Patch patch) {
    const float cosine = cosf(glm_rad(patch.degrees)), sine = sinf(glm_rad(patch.degrees));
    const float right = patch.width / 2, up = patch.height > 0 ? patch.height / 2 : right;
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            const float dx = x + 0.5F - patch.x, dy = y + 0.5F - patch.y;
            const float u = cosine * dx + sine * dy, v = cosine * dy - sine * dx;
            const float outside = fmaxf(fabsf(u) - right, fabsf(v) - up);
            Color *pixel = &picture->at[y][x];
            if (outside < -DOUBT)
                *pixel = over(patch_color(&patch, u / right, v / up), *pixel);
            else if (outside < DOUBT)
                *pixel = GREY(NAN, NAN);
        }
    }
}

Color total(const Picture *picture) {
    double sum[4] = {0};
    for (int i = 0; i < SIDE * SIDE; i++) {
        const Color pixel = picture->at[i / SIDE][i % SIDE];
        sum[0] += pixel.r;
        sum[1] += pixel.g;
        sum[2] += pixel.b;
        sum[3] += pixel.a;
    }
    return RGBA(sum[0], sum[1], sum[2], sum[3]);
}

float share_that_differs(const Picture *actual, const Picture *expected) {
    float difference = 0;
    for (int i = 0; i < SIDE * SIDE; i++)
        difference += fabsf(actual->at[i / SIDE][i % SIDE].r - expected->at[i / SIDE][i % SIDE].r);
    return difference / total(expected).r;
}

static bool is_near(float actual, float expected, float tolerance) {
    return fabsf(actual - expected) <= tolerance * fmaxf(fabsf(expected), 1);
}

static bool matches(Color actual, Color expected, float tolerance) {
    return is_near(actual.r, expected.r, tolerance) && is_near(actual.g, expected.g, tolerance) &&
           is_near(actual.b, expected.b, tolerance) && is_near(actual.a, expected.a, tolerance);
}

#define COLORS_FORMAT "(%g, %g, %g, %g), not (%g, %g, %g, %g)"
#define CHANNELS(color) (color).r, (color).g, (color).b, (color).a

void assert_color(Color actual, Color expected, float tolerance, const char *file, int line) {
    if (!matches(actual, expected, tolerance))
        _ck_assert_failed(file, line, "", COLORS_FORMAT, CHANNELS(actual), CHANNELS(expected));
}

void assert_picture(const Picture *actual, const Picture *expected, float tolerance,
                    const char *file, int line) {
    int doubtful = 0;
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            const Color got = actual->at[y][x], wanted = expected->at[y][x];
            if (isnan(wanted.r))
                doubtful++;
            else if (!matches(got, wanted, tolerance))
                _ck_assert_failed(file, line, "", "pixel %d, %d is " COLORS_FORMAT, x, y,
                                  CHANNELS(got), CHANNELS(wanted));
        }
    }
    if (doubtful > SIDE * SIDE / 8)
        _ck_assert_failed(file, line, "", "%d pixels were not checked", doubtful);
}
