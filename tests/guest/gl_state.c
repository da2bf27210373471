#include "gl_state.h"

#include "support/stage.h"

typedef struct Query {
    const char *name;
    GLenum value;
} Query;

#define Q(name)                                                                                    \
    { #name, GL_##name }
#define RANGE(target) Q(target##_BINDING), Q(target##_START), Q(target##_SIZE)
#define PIXEL_STORE(way)                                                                           \
    Q(way##_ALIGNMENT), Q(way##_ROW_LENGTH), Q(way##_IMAGE_HEIGHT), Q(way##_SKIP_PIXELS),          \
        Q(way##_SKIP_ROWS), Q(way##_SKIP_IMAGES), Q(way##_SWAP_BYTES),                             \
        Q(PIXEL_##way##_BUFFER_BINDING)

/* clang-format off */
static const Query plain[] = {
    Q(CURRENT_PROGRAM), Q(PROGRAM_PIPELINE_BINDING), Q(VERTEX_ARRAY_BINDING), Q(ACTIVE_TEXTURE),
    Q(DRAW_FRAMEBUFFER_BINDING), Q(READ_FRAMEBUFFER_BINDING), Q(RENDERBUFFER_BINDING),
    Q(DRAW_BUFFER0), Q(DRAW_BUFFER1), Q(READ_BUFFER), Q(TRANSFORM_FEEDBACK_BINDING),
    Q(ARRAY_BUFFER_BINDING), Q(ELEMENT_ARRAY_BUFFER_BINDING), Q(COPY_READ_BUFFER_BINDING),
    Q(COPY_WRITE_BUFFER_BINDING), Q(DISPATCH_INDIRECT_BUFFER_BINDING), Q(QUERY_BUFFER_BINDING),
    Q(DRAW_INDIRECT_BUFFER_BINDING), Q(SHADER_STORAGE_BUFFER_BINDING), Q(UNIFORM_BUFFER_BINDING),
    Q(ATOMIC_COUNTER_BUFFER_BINDING), Q(TEXTURE_BUFFER_BINDING),
    PIXEL_STORE(PACK), PIXEL_STORE(UNPACK),
    Q(CULL_FACE), Q(CULL_FACE_MODE), Q(FRONT_FACE), Q(POLYGON_MODE), Q(POLYGON_SMOOTH),
    Q(POLYGON_OFFSET_FILL), Q(POLYGON_OFFSET_FACTOR), Q(POLYGON_OFFSET_UNITS), Q(PROVOKING_VERTEX),
    Q(RASTERIZER_DISCARD), Q(PRIMITIVE_RESTART), Q(PRIMITIVE_RESTART_FIXED_INDEX),
    Q(PROGRAM_POINT_SIZE), Q(CLIP_ORIGIN), Q(CLIP_DEPTH_MODE),
    Q(CLIP_DISTANCE0), Q(CLIP_DISTANCE1), Q(CLIP_DISTANCE2), Q(CLIP_DISTANCE3),
    Q(CLIP_DISTANCE4), Q(CLIP_DISTANCE5), Q(CLIP_DISTANCE6), Q(CLIP_DISTANCE7),
    Q(MULTISAMPLE), Q(SAMPLE_ALPHA_TO_COVERAGE), Q(SAMPLE_ALPHA_TO_ONE), Q(SAMPLE_COVERAGE),
    Q(SAMPLE_MASK), Q(SAMPLE_SHADING),
    Q(DEPTH_TEST), Q(DEPTH_FUNC), Q(DEPTH_WRITEMASK), Q(DEPTH_CLAMP), Q(DEPTH_CLEAR_VALUE),
    Q(STENCIL_TEST), Q(STENCIL_FUNC), Q(STENCIL_REF), Q(STENCIL_WRITEMASK),
    Q(STENCIL_PASS_DEPTH_PASS), Q(STENCIL_BACK_FUNC),
    Q(BLEND_COLOR), Q(COLOR_LOGIC_OP), Q(LOGIC_OP_MODE), Q(DITHER), Q(FRAMEBUFFER_SRGB),
    Q(COLOR_CLEAR_VALUE), Q(TEXTURE_CUBE_MAP_SEAMLESS), Q(DEBUG_GROUP_STACK_DEPTH),
};

static const Query of_compatibility[] = {
    Q(ALPHA_TEST), Q(POLYGON_STIPPLE), Q(FOG), Q(LIGHTING), Q(CLAMP_VERTEX_COLOR),
    Q(CLAMP_FRAGMENT_COLOR),
};

static const Query indexed[] = {
    RANGE(SHADER_STORAGE_BUFFER), RANGE(UNIFORM_BUFFER), RANGE(ATOMIC_COUNTER_BUFFER),
    Q(IMAGE_BINDING_NAME), Q(IMAGE_BINDING_LEVEL), Q(IMAGE_BINDING_LAYERED),
    Q(IMAGE_BINDING_LAYER), Q(IMAGE_BINDING_ACCESS), Q(IMAGE_BINDING_FORMAT),
    Q(BLEND), Q(BLEND_SRC_RGB), Q(BLEND_DST_RGB), Q(BLEND_SRC_ALPHA), Q(BLEND_DST_ALPHA),
    Q(BLEND_EQUATION_RGB), Q(BLEND_EQUATION_ALPHA), Q(COLOR_WRITEMASK),
    Q(VIEWPORT), Q(DEPTH_RANGE), Q(SCISSOR_BOX),
};

static const Query of_a_unit[] = {
    Q(SAMPLER_BINDING), Q(TEXTURE_BINDING_1D), Q(TEXTURE_BINDING_2D), Q(TEXTURE_BINDING_3D),
    Q(TEXTURE_BINDING_2D_ARRAY), Q(TEXTURE_BINDING_2D_MULTISAMPLE), Q(TEXTURE_BINDING_CUBE_MAP),
    Q(TEXTURE_BINDING_BUFFER),
};
/* clang-format on */

bool is_compatibility_profile(void) {
    GLint profile = 0;
    glGetIntegerv(GL_CONTEXT_PROFILE_MASK, &profile);
    return !(profile & GL_CONTEXT_CORE_PROFILE_BIT);
}

static double *add_value(GlState *state, const char *name, int index) {
    if (state->count == MAX_STATE_VALUES)
        ck_abort_msg("there are too many values of state");
    state->values[state->count] = (StateValue){name, index, {0}};
    return state->values[state->count++].parts;
}

static void read_values(GlState *state, const Query *queries, size_t count, int unit) {
    for (size_t i = 0; i < count; i++)
        glGetDoublev(queries[i].value, add_value(state, queries[i].name, unit));
}

void read_gl_state(GlState *state) {
    state->count = 0;
    read_values(state, plain, COUNT(plain), -1);
    if (is_compatibility_profile())
        read_values(state, of_compatibility, COUNT(of_compatibility), -1);
    GLint active_unit = 0;
    glGetIntegerv(GL_ACTIVE_TEXTURE, &active_unit);
    for (int index = 0; index < STATE_INDICES; index++) {
        for (size_t i = 0; i < COUNT(indexed); i++)
            glGetDoublei_v(indexed[i].value, index, add_value(state, indexed[i].name, index));
        *add_value(state, "SCISSOR_TEST", index) = glIsEnabledi(GL_SCISSOR_TEST, index);
    }
    for (int unit = 0; unit < STATE_UNITS; unit++) {
        glActiveTexture(GL_TEXTURE0 + unit);
        read_values(state, of_a_unit, COUNT(of_a_unit), unit);
    }
    glActiveTexture(active_unit);
}

void assert_gl_state(const GlState *before, const char *call,
                     bool (*may_change)(const StateValue *value)) {
    GlState after;
    read_gl_state(&after);
    for (size_t i = 0; i < after.count; i++) {
        const StateValue *was = &before->values[i], *is = &after.values[i];
        for (int part = 0; part < 4; part++) {
            if (was->parts[part] != is->parts[part] && !(may_change && may_change(is)))
                ck_abort_msg("%s changed part %d of GL_%s, index %d, from %g to %g", call, part,
                             is->name, is->index, was->parts[part], is->parts[part]);
        }
    }
}
