#include "studio.h"

#include "support/dice.h"

#include <stdlib.h>

Studio studio;

static Canvas resolved; /* only with multisampling */

void use_world(ringfx_world_desc desc) {
    ringfx_world_destroy(studio.world);
    desc.capacity = desc.capacity ? desc.capacity : 1024;
    studio.world = make_world(&desc);
}

void use_canvas(CanvasDesc desc) {
    canvas_destroy(&studio.canvas);
    desc.width = desc.height = SIDE;
    ck_assert(canvas_create(&desc, &studio.canvas));
}

static GLuint attach_samples(GLenum attachment, GLenum format) {
    GLuint texture = 0;
    glCreateTextures(GL_TEXTURE_2D_MULTISAMPLE, 1, &texture);
    glTextureStorage2DMultisample(texture, 4, format, SIDE, SIDE, GL_TRUE);
    glNamedFramebufferTexture(studio.canvas.framebuffer, attachment, texture, 0);
    return texture;
}

void use_multisampling(void) {
    resolved = studio.canvas;
    glCreateFramebuffers(1, &studio.canvas.framebuffer);
    studio.canvas.color = attach_samples(GL_COLOR_ATTACHMENT0, GL_RGBA32F);
    studio.canvas.depth = attach_samples(GL_DEPTH_STENCIL_ATTACHMENT, GL_DEPTH32F_STENCIL8);
    canvas_bind(&studio.canvas);
}

void use_lens(int lens) {
    ringfx_view *view = &studio.view;
    view->reversed_z = lens & LENS_REVERSED_Z;
    view->zero_to_one = lens & LENS_ZERO_TO_ONE;
    view->upper_left = lens & LENS_UPPER_LEFT;
    glClipControl(view->upper_left ? GL_UPPER_LEFT : GL_LOWER_LEFT,
                  view->zero_to_one ? GL_ZERO_TO_ONE : GL_NEGATIVE_ONE_TO_ONE);

    if (lens & LENS_PERSPECTIVE)
        glm_perspective(glm_rad(90), 1, NEAR_PLANE, FAR_PLANE, studio.projection);
    else
        glm_ortho(-MIDDLE, MIDDLE, -MIDDLE, MIDDLE, NEAR_PLANE, FAR_PLANE, studio.projection);
    for (int column = 0; column < 4; column++) {
        float *z = &studio.projection[column][2];
        *z = view->reversed_z ? -*z : *z;
        *z = view->zero_to_one ? (*z + studio.projection[column][3]) / 2 : *z;
    }
}

void studio_setup(void) {
    gpu_setup();
    resolved = (Canvas){0};
    studio = (Studio){.view = {.view = studio.eye[0], .projection = studio.projection[0]}};
    glm_translate_make(studio.eye, (vec3){-MIDDLE, -MIDDLE, 0});
    use_lens(0);
    use_canvas((CanvasDesc){0});
    use_world((ringfx_world_desc){0});
}

void studio_teardown(void) {
    ringfx_world_destroy(studio.world);
    canvas_destroy(&studio.canvas);
    canvas_destroy(&resolved);
    gpu_teardown();
}

void put_moving(ringfx_emitter emitter, uint32_t layer, ringfx_explicit_particle particle) {
    ASSERT_OK(ringfx_emitter_spawn(studio.world, emitter, layer, &particle, 1));
}

void put(ringfx_emitter emitter, uint32_t layer, float x, float y, float depth) {
    PUT_MOVING(emitter, layer, .position = {x, y, -depth});
}

void step(float dt) {
    run_frames(studio.world, 1, dt);
}

ringfx_texture make_texture(const uint32_t *texels, ringfx_texture_desc desc) {
    ringfx_texture texture = {0};
    desc.pixels = (const uint8_t *)texels;
    ASSERT_OK(ringfx_texture_create(studio.world, &desc, &texture));
    return texture;
}

static void clear_depth(float value) {
    if (studio.canvas.depth)
        glClearNamedFramebufferfv(studio.canvas.framebuffer, GL_DEPTH, 0, &value);
}

void clear(void) {
    const Color color = studio.background;
    canvas_clear(&studio.canvas, (float[]){color.r, color.g, color.b, color.a});
    clear_depth(studio.view.reversed_z ? 0 : 1);
}

void build_wall(int x, int y, int width, int height, float depth) {
    vec4 clip;
    glm_mat4_mulv(studio.projection, (vec4){0, 0, -depth, 1}, clip);
    const float z = clip[2] / clip[3];
    glEnable(GL_SCISSOR_TEST);
    glScissor(x, studio.view.upper_left ? SIDE - y - height : y, width, height);
    clear_depth(studio.view.zero_to_one ? z : (z + 1) / 2);
    glDisable(GL_SCISSOR_TEST);
}

void draw(void) {
    layer_note_host_drawing();
    ASSERT_OK(ringfx_world_draw(studio.world, &studio.view));
}

Picture take_picture(void) {
    if (resolved.framebuffer)
        glBlitNamedFramebuffer(studio.canvas.framebuffer, resolved.framebuffer, 0, 0, SIDE, SIDE, 0,
                               0, SIDE, SIDE, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    float *pixels = canvas_read(resolved.framebuffer ? &resolved : &studio.canvas);
    ck_assert_ptr_nonnull(pixels);
    Picture picture;
    for (int y = 0; y < SIDE; y++) {
        const int row = studio.view.upper_left ? SIDE - 1 - y : y;
        memcpy(picture.at[y], pixels + row * SIDE * 4, sizeof picture.at[y]);
    }
    free(pixels);
    return picture;
}

Picture shoot(void) {
    clear();
    draw();
    return take_picture();
}

static uint32_t count_in_a_draw(GLenum what) {
    GLuint query = 0, count = 0;
    glCreateQueries(what, 1, &query);
    glBeginQuery(what, query);
    draw();
    glEndQuery(what);
    glGetQueryObjectuiv(query, GL_QUERY_RESULT, &count);
    glDeleteQueries(1, &query);
    return count;
}

uint32_t count_triangles(void) {
    return count_in_a_draw(GL_PRIMITIVES_GENERATED);
}

uint32_t count_fragments(void) {
    return count_in_a_draw(GL_SAMPLES_PASSED);
}

float random_between(uint64_t *state, float low, float high) {
    return low + (high - low) * (float)roll(state, 1 << 20) / 0x1p20F;
}
