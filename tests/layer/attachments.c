#include "scene.h"

#define MISSING "glTextureBarrier is missing"

static GLuint reader;

/* Binds a canvas of the host's, and the vertex array that a draw needs. */
static Canvas begin(void) {
    Canvas canvas;
    GLuint array = 0;
    ck_assert(canvas_create(&(CanvasDesc){.width = 1, .height = 1}, &canvas));
    glCreateVertexArrays(1, &array);
    glBindVertexArray(array);
    reader = make_program(GL_COMPUTE_SHADER,
                          ONE_INVOCATION "layout(binding = 3) uniform sampler2D image;"
                                         "layout(std430, binding = 1) buffer B { vec4 b; };"
                                         "void main() { b = texelFetch(image, ivec2(0), 0); }");
    return canvas;
}

static void read_in_a_dispatch(GLuint texture) {
    gl.MemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_TEXTURE_FETCH_BARRIER_BIT |
                     GL_FRAMEBUFFER_BARRIER_BIT);
    gl.BindTextureUnit(3, texture);
    dispatch_once(reader);
}

static void draw_with(const char *vertex_shader) {
    gl.UseProgram(make_program(GL_VERTEX_SHADER, vertex_shader));
    gl.DrawArrays(GL_TRIANGLES, 0, 3);
}

static void draw(void) {
    draw_with("void main() { gl_Position = vec4(0); }");
}

LAYER_LOOP_TEST(attachment_that_the_host_drew_into_needs_a_texture_barrier, 2) {
    const Canvas canvas = begin();
    const GLuint texture = _i ? canvas.depth : canvas.color;
    read_in_a_dispatch(texture);
    ASSERT_PROBLEM(MISSING);
    gl.TextureBarrier();
    read_in_a_dispatch(texture);
    ASSERT_NO_PROBLEM();
    layer_note_host_drawing();
    read_in_a_dispatch(texture);
    ASSERT_PROBLEM(MISSING);
}

LAYER_TEST(texture_of_another_framebuffer_needs_no_texture_barrier) {
    const Canvas canvas = begin();
    Canvas other;
    draw();
    ck_assert(canvas_create(&(CanvasDesc){.width = 1, .height = 1}, &other));
    read_in_a_dispatch(canvas.color);
    ASSERT_NO_PROBLEM();
}

LAYER_TEST(draw_needs_a_texture_barrier_only_for_what_it_writes) {
    const Canvas canvas = begin();
    gl.TextureBarrier();
    gl.Enable(GL_DEPTH_TEST);
    gl.DepthMask(GL_FALSE);
    draw();
    read_in_a_dispatch(canvas.depth);
    ASSERT_NO_PROBLEM();
    read_in_a_dispatch(canvas.color);
    ASSERT_PROBLEM(MISSING);
    gl.DepthMask(GL_TRUE);
    draw();
    read_in_a_dispatch(canvas.depth);
    ASSERT_PROBLEM(MISSING);
}

LAYER_TEST(no_texture_barrier_lets_a_draw_read_what_it_writes) {
    gl.BindTextureUnit(3, begin().color);
    gl.TextureBarrier();
    draw_with("layout(binding = 3) uniform sampler2D image;"
              "void main() { gl_Position = texelFetch(image, ivec2(0), 0); }");
    ASSERT_PROBLEM(MISSING);
}
