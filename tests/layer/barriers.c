#include "scene.h"

static GLuint texture;

static void run(const char *source) {
    dispatch_once(make_program(GL_COMPUTE_SHADER, source));
}

static void write_buffer(void) {
    run(WRITES_FIRST);
}

static void write_image(void) {
    texture = texture ? texture : make_texture();
    gl.BindImageTexture(0, texture, 0, GL_TRUE, 0, GL_WRITE_ONLY, GL_R32F);
    run(ONE_INVOCATION "layout(binding = 0) writeonly uniform image2DArray image;"
                       "void main() { imageStore(image, ivec3(0), vec4(1)); }");
}

static void fetch_texture(void) {
    texture = texture ? texture : make_texture();
    gl.BindTextureUnit(3, texture);
    run(ONE_INVOCATION "layout(binding = 3) uniform sampler2DArray image;"
                       "layout(std430, binding = 1) buffer B { vec4 b; };"
                       "void main() { b = texelFetch(image, ivec3(0), 0); }");
}

static void copy_image(void) {
    gl.CopyImageSubData(texture, GL_TEXTURE_2D_ARRAY, 0, 0, 0, 0, make_texture(),
                        GL_TEXTURE_2D_ARRAY, 0, 0, 0, 0, 1, 1, 1);
}

static void read_storage(void) {
    run(READS_FIRST);
}

static void read_uniform(void) {
    gl.BindBufferBase(GL_UNIFORM_BUFFER, 2, first);
    run(ONE_INVOCATION "layout(std140, binding = 2) uniform A { uint a; };"
                       "layout(std430, binding = 1) buffer B { uint b; }; void main() { b = a; }");
}

static void copy_out(void) {
    gl.CopyNamedBufferSubData(first, second, 0, 0, 4);
}

static void clear(void) {
    gl.ClearNamedBufferSubData(first, GL_R32UI, 0, 4, GL_RED_INTEGER, GL_UNSIGNED_INT, NULL);
}

static void upload(void) {
    gl.NamedBufferSubData(first, 0, 4, &(GLuint){0});
}

static void download(void) {
    gl.GetNamedBufferSubData(first, 0, 4, &(GLuint){0});
}

static void dispatch_from(GLintptr offset) {
    gl.UseProgram(make_program(GL_COMPUTE_SHADER, ONE_INVOCATION "void main() {}"));
    gl.BindBuffer(GL_DISPATCH_INDIRECT_BUFFER, first);
    gl.DispatchComputeIndirect(offset);
}

static void dispatch_indirect(void) {
    dispatch_from(0);
}

static void draw_indirect(void) {
    Canvas canvas;
    ck_assert(canvas_create(&(CanvasDesc){.width = 1, .height = 1}, &canvas));
    GLuint array = 0;
    glCreateVertexArrays(1, &array);
    glBindVertexArray(array);
    gl.UseProgram(make_program(GL_VERTEX_SHADER, "void main() { gl_Position = vec4(0); }"));
    gl.BindBuffer(GL_DRAW_INDIRECT_BUFFER, first);
    gl.DrawArraysIndirect(GL_TRIANGLES, NULL);
}

static void copy_to_mapping(void) {
    const GLbitfield flags = GL_MAP_READ_BIT | GL_MAP_PERSISTENT_BIT;
    const GLuint buffer = make_buffer(flags);
    ck_assert_ptr_nonnull(gl.MapNamedBufferRange(buffer, 0, BUFFER_SIZE, flags));
    gl.CopyNamedBufferSubData(first, buffer, 0, 0, 4);
}

static void fence(void) {
    gl.DeleteSync(gl.FenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0));
}

#define NEEDS(bit) GL_##bit##_BARRIER_BIT, "GL_" #bit "_BARRIER_BIT is missing"

static const struct {
    void (*before)(void), (*after)(void);
    GLbitfield bit;
    const char *complaint;
} pairs[] = {
    {write_buffer, read_storage, NEEDS(SHADER_STORAGE)},
    {write_buffer, write_buffer, NEEDS(SHADER_STORAGE)},
    {read_storage, write_buffer, NEEDS(SHADER_STORAGE)},
    {write_buffer, read_uniform, NEEDS(UNIFORM)},
    {write_buffer, copy_out, NEEDS(BUFFER_UPDATE)},
    {write_buffer, clear, NEEDS(BUFFER_UPDATE)},
    {write_buffer, upload, NEEDS(BUFFER_UPDATE)},
    {write_buffer, download, NEEDS(BUFFER_UPDATE)},
    {write_buffer, dispatch_indirect, NEEDS(COMMAND)},
    {write_buffer, draw_indirect, NEEDS(COMMAND)},
    {write_image, fetch_texture, NEEDS(TEXTURE_FETCH)},
    {write_image, write_image, NEEDS(SHADER_IMAGE_ACCESS)},
    {fetch_texture, write_image, NEEDS(SHADER_IMAGE_ACCESS)},
    {write_image, copy_image, NEEDS(TEXTURE_UPDATE)},
    {copy_to_mapping, fence, NEEDS(CLIENT_MAPPED_BUFFER)},
};

LAYER_LOOP_TEST(each_use_needs_its_own_bit_and_no_other, sizeof pairs / sizeof *pairs) {
    const GLbitfield every_bit = 0xFFEF;
    texture = 0;
    pairs[_i].before();
    gl.MemoryBarrier(every_bit & ~pairs[_i].bit);
    pairs[_i].after();
    ASSERT_PROBLEM(pairs[_i].complaint);

    gl.MemoryBarrier(every_bit);
    pairs[_i].before();
    gl.MemoryBarrier(pairs[_i].bit);
    pairs[_i].after();
    ASSERT_NO_PROBLEM();
}

LAYER_TEST(disjoint_ranges_need_no_barrier) {
    const GLuint program = make_program(GL_COMPUTE_SHADER, WRITES_FIRST);
    gl.BindBufferRange(GL_SHADER_STORAGE_BUFFER, 0, first, 0, 256);
    dispatch_once(program);
    gl.BindBufferRange(GL_SHADER_STORAGE_BUFFER, 0, first, 256, 256);
    dispatch_once(program);
    gl.CopyNamedBufferSubData(first, second, 512, 0, 4);
    ASSERT_NO_PROBLEM();
    gl.CopyNamedBufferSubData(first, second, 508, 0, 4);
    ASSERT_PROBLEM("GL_BUFFER_UPDATE_BARRIER_BIT");
}

LAYER_TEST(arguments_that_a_copy_wrote_need_no_command_bit) {
    write_buffer();
    gl.MemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
    gl.CopyNamedBufferSubData(second, first, 0, 16, 12);
    dispatch_from(16);
    ASSERT_NO_PROBLEM();
    dispatch_from(12);
    ASSERT_PROBLEM("GL_COMMAND_BARRIER_BIT");
    dispatch_from(20);
    ASSERT_PROBLEM("GL_COMMAND_BARRIER_BIT");
}

LAYER_TEST(block_that_is_declared_but_unused_does_not_count) {
    run(ONE_INVOCATION "layout(std430, binding = 0) buffer A { uint a; };"
                       "layout(std430, binding = 1) buffer B { uint b; }; void main() { b = 1u; }");
    download();
    ASSERT_NO_PROBLEM();
}

LAYER_TEST(program_from_a_binary_keeps_what_it_writes) {
    const GLuint source = make_program(GL_COMPUTE_SHADER, READS_FIRST);
    static char binary[1 << 16];
    GLsizei size = 0;
    GLenum format = 0;
    gl.GetProgramBinary(source, sizeof binary, &size, &format, binary);
    const GLuint loaded = gl.CreateProgram();
    gl.ProgramBinary(loaded, format, binary, size);
    dispatch_once(loaded);
    gl.DeleteProgram(loaded);
    download();
    ASSERT_NO_PROBLEM();
    copy_out();
    ASSERT_PROBLEM("GL_BUFFER_UPDATE_BARRIER_BIT");
}

LAYER_TEST(all_barrier_bits_is_refused) {
    gl.MemoryBarrier(GL_ALL_BARRIER_BITS);
    ASSERT_PROBLEM("GL_ALL_BARRIER_BITS");
}

__attribute__((noinline)) static void write_then_download(void) {
    gl.MemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
    write_buffer();
    gl.MemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
    download();
}

LAYER_TEST(dropping_a_site_drops_only_its_barrier) {
    write_then_download();
    const void *const *sites = NULL;
    ck_assert_uint_eq(layer_barrier_sites(&sites), 2);
    layer_faults()->dropped_barrier = sites[1];
    write_then_download();
    const char *problems = layer_take_problems();
    ASSERT_CONTAINS(problems, "GL_BUFFER_UPDATE_BARRIER_BIT");
    ck_assert_ptr_null(strstr(problems, "GL_SHADER_STORAGE_BARRIER_BIT"));
}
