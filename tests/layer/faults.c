#include "scene.h"

#define WRITE_MAPPING (GL_MAP_WRITE_BIT | GL_MAP_PERSISTENT_BIT | GL_MAP_COHERENT_BIT)

static GLint size_of(GLuint buffer) {
    GLint size = 0;
    glGetNamedBufferParameteriv(buffer, GL_BUFFER_SIZE, &size);
    return size;
}

static bool links(void) {
    GLint linked = 0;
    glGetProgramiv(make_program(GL_COMPUTE_SHADER, WRITES_FIRST), GL_LINK_STATUS, &linked);
    return linked;
}

static GLsync make_fence(void) {
    return gl.FenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
}

static bool has_signalled(GLsync fence, GLbitfield flags) {
    glFinish();
    return gl.ClientWaitSync(fence, flags, 0) != GL_TIMEOUT_EXPIRED;
}

LAYER_TEST(only_the_chosen_storage_and_mapping_fail) {
    *layer_faults() =
        (LayerFaults){.buffer_storage_in = 2, .mapping_in = 1, .texture_storage_in = 1};
    const GLuint buffer = make_buffer(WRITE_MAPPING);
    ck_assert_int_eq(size_of(buffer), BUFFER_SIZE);
    ck_assert_int_eq(size_of(make_buffer(0)), 0);
    ck_assert_int_eq(size_of(make_buffer(0)), BUFFER_SIZE);
    ck_assert_ptr_null(gl.MapNamedBufferRange(buffer, 0, 4, WRITE_MAPPING));
    ck_assert_ptr_nonnull(gl.MapNamedBufferRange(buffer, 0, 4, WRITE_MAPPING));
    GLint width = -1;
    glGetTextureLevelParameteriv(make_texture(), 0, GL_TEXTURE_WIDTH, &width);
    ck_assert_int_eq(width, 0);
}

LAYER_TEST(only_the_chosen_compile_and_link_fail) {
    *layer_faults() = (LayerFaults){.compile_in = 2, .link_in = 4};
    for (int i = 0; i < 5; i++)
        ck_assert_int_eq(links(), i % 2 == 0);
}

LAYER_TEST(driver_can_be_made_to_look_unfit) {
    ringfx_context *context = NULL;
    *layer_faults() = (LayerFaults){.version = "3.3 Old"};
    ASSERT_RESULT(ringfx_context_create(&gpu.desc, &context), RINGFX_UNSUPPORTED);
    ASSERT_CONTAINS(gpu.log.last, "3.3 Old");
    *layer_faults() = (LayerFaults){.hidden_function = "glClientWaitSync"};
    ASSERT_RESULT(ringfx_context_create(&gpu.desc, &context), RINGFX_UNSUPPORTED);
    ASSERT_CONTAINS(gpu.log.last, "glClientWaitSync");
    *layer_faults() = (LayerFaults){.no_vertex_blocks = true};
    gpu_recreate_context();
    ringfx_context_info info;
    ASSERT_OK(ringfx_context_get_info(gpu.context, &info));
    ck_assert_uint_eq(info.vertex_storage_blocks, 0);
}

LAYER_TEST(unflushed_fence_does_not_signal) {
    GLsync fence = make_fence();
    ck_assert(!has_signalled(fence, 0));
    gl.Flush();
    ck_assert(has_signalled(fence, 0));
    gl.DeleteSync(fence);
}

LAYER_TEST(held_fences_signal_oldest_first) {
    layer_faults()->hold_fences = true;
    GLsync older = make_fence(), newer = make_fence();
    ck_assert(!has_signalled(older, GL_SYNC_FLUSH_COMMANDS_BIT));
    layer_release_fences(1);
    ck_assert(has_signalled(older, 0));
    ck_assert(!has_signalled(newer, 0));
    layer_faults()->hold_fences = false;
    ck_assert(has_signalled(newer, 0));
    gl.DeleteSync(older);
    gl.DeleteSync(newer);
}

LAYER_LOOP_TEST(write_is_caught_once_the_loss_was_told, 2) {
    const GLuint buffer = make_buffer(WRITE_MAPPING);
    char *mapping = gl.MapNamedBufferRange(buffer, 0, BUFFER_SIZE, WRITE_MAPPING);
    layer_faults()->lose_context_in = 2;
    GLsync fence = make_fence();
    ck_assert_ptr_nonnull(fence);
    gl.Enable(GL_BLEND);
    ck_assert(!glIsEnabled(GL_BLEND));
    mapping[7] = 1;
    ck_assert_uint_eq(gl.ClientWaitSync(fence, 0, 0), 0);
    ck_assert_ptr_null(make_fence());
    if (_i)
        mapping[7] = 1;
    gl.UnmapNamedBuffer(buffer);
    gl.DeleteSync(fence);
    if (_i)
        ASSERT_PROBLEM("written after its context was lost");
    ASSERT_NO_PROBLEM();
}
