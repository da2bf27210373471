#include "subjects/stage.h"

#include "harness/require.h"
#include "subjects/gl_objects.h"

#include <stdlib.h>

enum {
    TOWN_BOXES = 25, /* the ground, then the houses */
    BOX_VERTICES = 36
};

static const ringfx_lighting dusk = {.ambient = {0.2F, 0.24F, 0.32F},
                                     .sun_direction = {0.6F, -0.6F, -0.4F},
                                     .sun_color = {0.7F, 0.6F, 0.5F}};

static Canvas plain_canvas(void) {
    Canvas canvas;
    if (!canvas_create(&(CanvasDesc){PICTURE_WIDTH, PICTURE_HEIGHT, GL_RGBA16F, false}, &canvas))
        give_up("no target to draw into");
    return canvas;
}

static GLuint attach_samples(GLuint framebuffer, GLenum attachment, GLenum format, int samples) {
    GLuint texture = 0;
    glCreateTextures(GL_TEXTURE_2D_MULTISAMPLE, 1, &texture);
    glTextureStorage2DMultisample(texture, samples, format, PICTURE_WIDTH, PICTURE_HEIGHT, GL_TRUE);
    glNamedFramebufferTexture(framebuffer, attachment, texture, 0);
    return texture;
}

static Canvas multisampled_canvas(int samples) {
    Canvas canvas = {.width = PICTURE_WIDTH, .height = PICTURE_HEIGHT};
    glCreateFramebuffers(1, &canvas.framebuffer);
    canvas.color = attach_samples(canvas.framebuffer, GL_COLOR_ATTACHMENT0, GL_RGBA16F, samples);
    canvas.depth = attach_samples(canvas.framebuffer, GL_DEPTH_STENCIL_ATTACHMENT,
                                  GL_DEPTH32F_STENCIL8, samples);
    if (glCheckNamedFramebufferStatus(canvas.framebuffer, GL_FRAMEBUFFER) !=
        GL_FRAMEBUFFER_COMPLETE)
        give_up("no target with %d samples to draw into", samples);
    return canvas;
}

static void build_town(Stage *stage) {
    mat4 to_clip;
    glm_lookat((vec3){0, 11, 46}, (vec3){0, 5, 0}, GLM_YUP, stage->view);
    glm_mat4_mul(stage->projection, stage->view, to_clip);
    stage->town_program = raster_program("town.vert", "quads.frag", (ShaderChoices){0});
    glProgramUniformMatrix4fv(stage->town_program, 0, 1, GL_FALSE, to_clip[0]);
    glCreateVertexArrays(1, &stage->vertex_array);
}

void stage_create(const StageDesc *desc, Stage *stage) {
    *stage = (Stage){.desc = *desc,
                     .canvas = desc->samples ? multisampled_canvas(desc->samples) : plain_canvas()};
    glm_translate_make(stage->view, (vec3){0, -EYE_HEIGHT, -EYE_DISTANCE});
    glm_perspective(glm_rad(FOV_DEGREES), (float)PICTURE_WIDTH / PICTURE_HEIGHT, 0.05F, 100,
                    stage->projection);
    if (desc->town)
        build_town(stage);
}

void stage_destroy(Stage *stage) {
    glDeleteProgram(stage->town_program);
    glDeleteVertexArrays(1, &stage->vertex_array);
    canvas_destroy(&stage->canvas);
}

void stage_clear(const Stage *stage) {
    canvas_bind(&stage->canvas);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    if (!stage->desc.town)
        return;
    glDisable(GL_BLEND);
    glEnable(GL_DEPTH_TEST);
    glUseProgram(stage->town_program);
    glBindVertexArray(stage->vertex_array);
    glDrawArraysInstanced(GL_TRIANGLES, 0, BOX_VERTICES, TOWN_BOXES);
}

ringfx_view stage_view(const Stage *stage) {
    return (ringfx_view){.view = stage->view[0],
                         .projection = stage->projection[0],
                         .depth_texture = stage->canvas.depth,
                         .lighting = &dusk};
}

static float *read_canvas(const Canvas *canvas) {
    float *pixels = canvas_read(canvas);
    if (!pixels)
        give_up("no memory for the picture");
    return pixels;
}

float *stage_read(const Stage *stage) {
    if (!stage->desc.samples)
        return read_canvas(&stage->canvas);
    Canvas resolved = plain_canvas();
    glBlitNamedFramebuffer(stage->canvas.framebuffer, resolved.framebuffer, 0, 0, PICTURE_WIDTH,
                           PICTURE_HEIGHT, 0, 0, PICTURE_WIDTH, PICTURE_HEIGHT, GL_COLOR_BUFFER_BIT,
                           GL_NEAREST);
    float *pixels = read_canvas(&resolved);
    canvas_destroy(&resolved);
    return pixels;
}

double light_of(const float *pixels) {
    double light = 0;
    for (size_t i = 0; i < (size_t)PICTURE_WIDTH * PICTURE_HEIGHT; i++)
        light += pixels[4 * i];
    return light;
}

double stage_light(const Stage *stage) {
    float *pixels = stage_read(stage);
    const double light = light_of(pixels);
    free(pixels);
    return light;
}

float focal_length(void) {
    return PICTURE_HEIGHT / 2.0F / tanf(glm_rad(FOV_DEGREES) / 2);
}
