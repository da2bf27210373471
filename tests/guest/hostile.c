#include "hostile.h"

#include "support/stage.h"

enum {
    RANGE_STEP = 256
};

static GLuint use_program(void) {
    const char *source = "#version 450\nvoid main() { gl_Position = vec4(0); }";
    const GLuint program = glCreateShaderProgramv(GL_VERTEX_SHADER, 1, &source);
    GLuint pipeline = 0, vertex_array = 0;
    glCreateProgramPipelines(1, &pipeline);
    glBindProgramPipeline(pipeline);
    glUseProgram(program);
    glCreateVertexArrays(1, &vertex_array);
    glBindVertexArray(vertex_array);
    glEnableVertexAttribArray(0);
    return program;
}

static GLuint make_buffer(void) {
    GLuint buffer = 0;
    glCreateBuffers(1, &buffer);
    glNamedBufferStorage(buffer, 2 * STATE_INDICES * RANGE_STEP, NULL, 0);
    return buffer;
}

static void bind_buffers(void) {
    static const GLenum targets[] = {
        GL_SHADER_STORAGE_BUFFER, GL_UNIFORM_BUFFER,           GL_ATOMIC_COUNTER_BUFFER,
        GL_ARRAY_BUFFER,          GL_ELEMENT_ARRAY_BUFFER,     GL_COPY_READ_BUFFER,
        GL_COPY_WRITE_BUFFER,     GL_DISPATCH_INDIRECT_BUFFER, GL_DRAW_INDIRECT_BUFFER,
        GL_PIXEL_PACK_BUFFER,     GL_PIXEL_UNPACK_BUFFER,      GL_QUERY_BUFFER,
        GL_TEXTURE_BUFFER};
    for (GLuint index = 0; index < STATE_INDICES; index++) {
        for (int i = 0; i < 3; i++) {
            if (index % 2)
                glBindBufferBase(targets[i], index, make_buffer());
            else
                glBindBufferRange(targets[i], index, make_buffer(), (index + 1) * RANGE_STEP, 16);
        }
    }
    for (size_t i = 0; i < COUNT(targets); i++)
        glBindBuffer(targets[i], make_buffer());
}

static void bind_textures(GLuint unit) {
    static const GLenum targets[] = {
        GL_TEXTURE_1D,       GL_TEXTURE_2D,     GL_TEXTURE_2D_MULTISAMPLE, GL_TEXTURE_3D,
        GL_TEXTURE_CUBE_MAP, GL_TEXTURE_BUFFER, GL_TEXTURE_2D_ARRAY};
    GLuint texture = 0, sampler = 0;
    glActiveTexture(GL_TEXTURE0 + unit);
    for (size_t i = 0; i < COUNT(targets); i++) {
        glCreateTextures(targets[i], 1, &texture);
        glBindTexture(targets[i], texture);
    }
    glTextureStorage3D(texture, 2, GL_R32F, 2, 2, 3);
    if (unit < STATE_INDICES)
        glBindImageTexture(unit, texture, 1, unit % 2, 2, GL_READ_ONLY, GL_R32UI);
    glCreateSamplers(1, &sampler);
    glSamplerParameteri(sampler, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glSamplerParameteri(sampler, GL_TEXTURE_COMPARE_FUNC, GL_NEVER);
    glBindSampler(unit, sampler);
}

static void spoil_pixel_store(void) {
    static const GLenum names[] = {
        GL_UNPACK_ROW_LENGTH,  GL_UNPACK_IMAGE_HEIGHT, GL_UNPACK_SKIP_PIXELS, GL_UNPACK_SKIP_ROWS,
        GL_UNPACK_SKIP_IMAGES, GL_UNPACK_SWAP_BYTES,   GL_PACK_ROW_LENGTH};
    for (size_t i = 0; i < COUNT(names); i++)
        glPixelStorei(names[i], 7);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 8);
}

static void spoil_rasterising(void) {
    static const GLenum switches[] = {
        GL_CULL_FACE,       GL_RASTERIZER_DISCARD,  GL_DEPTH_CLAMP,
        GL_COLOR_LOGIC_OP,  GL_POLYGON_OFFSET_FILL, GL_POLYGON_SMOOTH,
        GL_SAMPLE_COVERAGE, GL_SAMPLE_MASK,         GL_SAMPLE_ALPHA_TO_COVERAGE,
        GL_CLIP_DISTANCE0,  GL_CLIP_DISTANCE7,      GL_SAMPLE_ALPHA_TO_ONE,
        GL_BLEND,           GL_PRIMITIVE_RESTART,   GL_PROGRAM_POINT_SIZE};
    for (size_t i = 0; i < COUNT(switches); i++)
        glEnable(switches[i]);
    glCullFace(GL_FRONT_AND_BACK);
    glFrontFace(GL_CW);
    glProvokingVertex(GL_FIRST_VERTEX_CONVENTION);
    glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
    glPolygonOffset(1000, 1e6F);
    glSampleCoverage(0, GL_FALSE);
    glSampleMaski(0, 0);
    glLogicOp(GL_CLEAR);
    glDepthFunc(GL_NEVER);
    glDepthMask(GL_FALSE);
    glViewport(3, 5, 7, 11);
    glViewportIndexedf(1, 1, 2, 3, 4);
    glBlendEquationSeparate(GL_MIN, GL_FUNC_REVERSE_SUBTRACT);
    glBlendEquationi(1, GL_MAX);
    glBlendFuncSeparate(GL_DST_COLOR, GL_ZERO, GL_CONSTANT_ALPHA, GL_SRC_COLOR);
    glBlendFunci(2, GL_ZERO, GL_ONE);
    glColorMask(GL_FALSE, GL_TRUE, GL_FALSE, GL_FALSE);
}

static void spoil_the_old_pipeline(void) {
    typedef void(GLAD_API_PTR * AlphaFunc)(GLenum function, GLfloat reference);
    typedef void(GLAD_API_PTR * PolygonStipple)(const GLubyte *mask);
    static const GLubyte nothing[128];
    ((AlphaFunc)headless_load("glAlphaFunc"))(GL_NEVER, 0);
    ((PolygonStipple)headless_load("glPolygonStipple"))(nothing);
    glEnable(GL_ALPHA_TEST);
    glEnable(GL_POLYGON_STIPPLE);
    glEnable(GL_FOG);
    glEnable(GL_LIGHTING);
    glClampColor(GL_CLAMP_FRAGMENT_COLOR, GL_TRUE);
    glPolygonMode(GL_BACK, GL_POINT);
}

GLuint set_hostile_state(void) {
    spoil_rasterising();
    if (is_compatibility_profile())
        spoil_the_old_pipeline();
    const GLuint program = use_program();
    for (GLuint unit = 0; unit < STATE_UNITS; unit++)
        bind_textures(unit);
    glActiveTexture(GL_TEXTURE5);
    bind_buffers();
    spoil_pixel_store();
    glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
    return program;
}

void allow_reading_pixels(void) {
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    glPixelStorei(GL_PACK_ROW_LENGTH, 0);
}
