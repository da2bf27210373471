#include "support/gpu.h"

#include "readme_example.inc"

#include <cglm/cglm.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    SIDE = 64
};

static float light_in_column(const float *pixels, size_t column) {
    float sum = 0;
    for (size_t row = 0; row < SIDE; row++)
        sum += pixels[4 * (row * SIDE + column)];
    return sum;
}

GPU_TEST(example_draws_an_explosion_where_it_was_asked_for) {
    Canvas canvas;
    ck_assert(canvas_create(&(CanvasDesc){.width = SIDE, .height = SIDE}, &canvas));
    ck_assert_int_eq(chdir(SOURCE_DIR), 0);
    ck_assert(start(gpu.desc.load));
    mat4 view = GLM_MAT4_IDENTITY_INIT;
    mat4 projection;
    glm_ortho(-20, 20, -20, 20, -50, 50, projection);
    explode(10, 0, 0);
    frame(0.15F, *view, *projection);

    float *pixels = canvas_read(&canvas);
    ck_assert_float_gt(light_in_column(pixels, SIDE * 3 / 4), 0.5F);
    ck_assert_float_eq(light_in_column(pixels, SIDE / 4), 0);
    free(pixels);
    stop();
    canvas_destroy(&canvas);
}
