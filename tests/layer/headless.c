#include "support/gpu.h"

#include <stdlib.h>

GPU_TEST(canvas_reads_back_its_clear_colour) {
    const float color[4] = {0.25F, 2.0F, -1.0F, 0.5F};
    Canvas canvas;
    ck_assert(canvas_create(&(CanvasDesc){.width = 3, .height = 2}, &canvas));
    canvas_clear(&canvas, color);
    float *pixels = canvas_read(&canvas);
    for (int i = 0; i < 3 * 2 * 4; i++)
        ck_assert_float_eq(pixels[i], color[i % 4]);
    free(pixels);
    canvas_destroy(&canvas);
}

GPU_LOOP_TEST(second_context_sees_objects_only_when_shared, 2) {
    GLuint buffer = 0;
    glCreateBuffers(1, &buffer);
    Headless *second = headless_create(&(HeadlessDesc){.share = _i ? gpu.headless : NULL});
    ck_assert_ptr_nonnull(second);
    ck_assert_int_eq(glIsBuffer(buffer), _i);
    headless_destroy(second);
    headless_make_current(gpu.headless);
    ck_assert(glIsBuffer(buffer));
}

FIXTURE_TEST(compatibility_profile_is_given_on_request, 1, gpu_setup_compatibility, gpu_teardown) {
    GLint mask = 0;
    glGetIntegerv(GL_CONTEXT_PROFILE_MASK, &mask);
    ck_assert_int_eq(mask, GL_CONTEXT_COMPATIBILITY_PROFILE_BIT);
}
