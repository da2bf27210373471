#include "scene.h"

LAYER_TEST(steady_frame_refuses_stalls) {
    GLsync fence = gl.FenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    gl.Finish();
    layer_steady_begin();
    gl.ClientWaitSync(fence, 0, 0);
    ASSERT_NO_PROBLEM();
    gl.ClientWaitSync(fence, 0, 1);
    ASSERT_PROBLEM("glClientWaitSync: a stall");
    gl.Finish();
    ASSERT_PROBLEM("glFinish: a stall");
    gl.GetNamedBufferSubData(first, 0, 4, &(GLuint){0});
    ASSERT_PROBLEM("glGetNamedBufferSubData: a stall");
    layer_steady_end();
    gl.Finish();
    gl.DeleteSync(fence);
    ck_assert_uint_eq(layer_counts().stalls, 5);
}

LAYER_TEST(query_result_stalls_until_seen_available) {
    GLuint query = 0;
    GLuint64 value = 0;
    gl.CreateQueries(GL_TIMESTAMP, 1, &query);
    layer_steady_begin();
    gl.QueryCounter(query, GL_TIMESTAMP);
    gl.GetQueryObjectui64v(query, GL_QUERY_RESULT, &value);
    ASSERT_PROBLEM("a stall");
    gl.GetQueryObjectui64v(query, GL_QUERY_RESULT_AVAILABLE, &value);
    gl.GetQueryObjectui64v(query, GL_QUERY_RESULT, &value);
    ASSERT_NO_PROBLEM();
    gl.DeleteQueries(1, &query);
}

LAYER_TEST(steady_frame_refuses_allocations_and_compiles) {
    layer_steady_begin();
    make_buffer(0);
    ASSERT_PROBLEM("glNamedBufferStorage: an allocation");
    make_texture();
    ASSERT_PROBLEM("glTextureStorage3D: an allocation");
    make_program(GL_COMPUTE_SHADER, WRITES_FIRST);
    ASSERT_PROBLEM("glCompileShader: an allocation or a compile");
    const ringfx_allocator allocator = gpu.desc.allocator;
    allocator.free(allocator.user, allocator.allocate(allocator.user, 1));
    ASSERT_PROBLEM("an allocation");
}

LAYER_TEST(gl_error_is_a_problem_and_stays_in_the_flag) {
    gl.Enable(GL_BUFFER);
    ASSERT_PROBLEM("glEnable: GL error");
    ck_assert_uint_eq(glGetError(), GL_INVALID_ENUM);
}

LAYER_TEST(error_flag_and_debug_callback_are_the_hosts) {
    gl.GetError();
    ASSERT_PROBLEM("glGetError");
    gl.DebugMessageCallback(NULL, NULL);
    ASSERT_PROBLEM("glDebugMessageCallback");
}

LAYER_TEST(leaks_are_named) {
    gl.ObjectLabel(GL_BUFFER, first, -1, "pool");
    GLsync fence = gl.FenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    layer_check_leaks();
    const char *problems = layer_take_problems();
    ASSERT_CONTAINS(problems, "buffer \"pool\" has leaked");
    ASSERT_CONTAINS(problems, "1 syncs have leaked");
    gl.DeleteSync(fence);
}

LAYER_TEST(deleting_an_object_of_the_host_is_a_problem) {
    GLuint sampler = 0;
    glCreateSamplers(1, &sampler);
    gl.DeleteSamplers(1, &sampler);
    ASSERT_PROBLEM("is the host's");
}

LAYER_TEST(calls_are_counted_by_kind) {
    const LayerCounts before = layer_counts();
    dispatch_once(make_program(GL_COMPUTE_SHADER, WRITES_FIRST));
    gl.IsEnabled(GL_BLEND);
    gl.GetIntegerv(GL_CURRENT_PROGRAM, &(GLint){0});
    const LayerCounts after = layer_counts();
    ck_assert_uint_eq(after.dispatches - before.dispatches, 1);
    ck_assert_uint_eq(after.compiles - before.compiles, 1);
    ck_assert_uint_eq(after.state_queries - before.state_queries, 2);
    ck_assert_uint_eq(after.draws, 0);
    ck_assert_uint_eq(layer_calls("glIsEnabled"), 1);
}

LAYER_TEST(only_guaranteed_limits_are_reported) {
    GLint value = 0;
    gl.GetIntegerv(GL_SHADER_STORAGE_BUFFER_OFFSET_ALIGNMENT, &value);
    ck_assert_int_eq(value, 256);
    gl.GetIntegerv(GL_MAX_SHADER_STORAGE_BUFFER_BINDINGS, &value);
    ck_assert_int_eq(value, 8);
    gl.BindBufferBase(GL_SHADER_STORAGE_BUFFER, 8, first);
    ASSERT_PROBLEM("storage binding 8");
    make_program(GL_COMPUTE_SHADER, ONE_INVOCATION
                 "layout(std430, binding = 8) buffer A { uint a; }; void main() { a = 1u; }");
    ASSERT_PROBLEM("past the guaranteed bindings");
}

LAYER_TEST(bad_ranges_are_caught_where_they_are_used) {
    const GLuint program = make_program(GL_COMPUTE_SHADER, WRITES_FIRST);
    gl.BindBufferRange(GL_SHADER_STORAGE_BUFFER, 0, first, 128, 16);
    ASSERT_NO_PROBLEM();
    dispatch_once(program);
    ASSERT_PROBLEM("not a multiple of 256");
    gl.BindBufferRange(GL_SHADER_STORAGE_BUFFER, 0, first, 256, BUFFER_SIZE);
    dispatch_once(program);
    ASSERT_PROBLEM("past the end");
    gl.BindBufferBase(GL_SHADER_STORAGE_BUFFER, 0, 0);
    gl.DispatchCompute(0, 0, 0);
    ASSERT_PROBLEM("has no buffer");
}

LAYER_TEST(too_many_groups_are_caught) {
    gl.UseProgram(make_program(GL_COMPUTE_SHADER, ONE_INVOCATION "void main() {}"));
    gl.DispatchCompute(1, 65536, 1);
    ASSERT_PROBLEM("65536 groups");
    if (strncmp((const char *)glGetString(GL_RENDERER), "llvmpipe", 8) != 0)
        return;
    gl.NamedBufferSubData(first, 0, 12, (const GLuint[]){65536, 1, 1});
    gl.BindBuffer(GL_DISPATCH_INDIRECT_BUFFER, first);
    gl.DispatchComputeIndirect(0);
    ASSERT_PROBLEM("65536 groups");
}
