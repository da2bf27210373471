/* What the layer's own tests act with: a table that goes through it, and small programs. */
#ifndef RINGFX_TESTS_LAYER_SCENE_H
#define RINGFX_TESTS_LAYER_SCENE_H

#include "support/gpu.h"

enum {
    BUFFER_SIZE = 1024
};

extern GladGLContext gl;

/* Buffers of zeros, bound to storage bindings 0 and 1. */
extern GLuint first, second;

void scene_setup(void);
void scene_teardown(void);

#define LAYER_LOOP_TEST(name, count) FIXTURE_TEST(name, count, scene_setup, scene_teardown)
#define LAYER_TEST(name) LAYER_LOOP_TEST(name, 1)

#define ASSERT_PROBLEM(part) ASSERT_CONTAINS(layer_take_problems(), part)
#define ASSERT_NO_PROBLEM() ck_assert_str_eq(layer_take_problems(), "")

/* These last until the teardown. A program is given without its #version, and may fail to link. */
GLuint make_buffer(GLbitfield flags);
GLuint make_texture(void); /* an array of two layers of GL_R32F */
GLuint make_program(GLenum stage, const char *source);

void dispatch_once(GLuint program);

#define ONE_INVOCATION "layout(local_size_x = 1) in;\n"

/* Programs that use storage bindings 0 and 1. */
#define WRITES_FIRST                                                                               \
    ONE_INVOCATION "layout(std430, binding = 0) buffer A { uint a; }; void main() { a = 1u; }"
#define READS_FIRST                                                                                \
    ONE_INVOCATION "layout(std430, binding = 0) readonly buffer A { uint a; };"                    \
                   "layout(std430, binding = 1) buffer B { uint b; }; void main() { b = a; }"

#endif
