#include "props.h"

#include <cglm/cglm.h>

enum {
    SIDE = 4
};

static const uint8_t pixels[2][4][4] = {
    {{255, 0, 0, 255}, {0, 255, 0, 255}, {0, 0, 255, 255}, {255, 255, 0, 128}},
    {{0, 255, 255, 255}, {255, 0, 255, 64}, {255, 255, 255, 255}, {90, 60, 30, 255}}};

const ringfx_texture_desc flipbook_pixels = {
    .pixels = &pixels[0][0][0], .width = 4, .height = 2, .columns = 2};

const ringfx_mesh_desc triangle = {.positions = (const float[]){0, 0, 0, 1, 0, 0, 0, 1, 0},
                                   .vertex_count = 3};

static GLuint make_texture(GLenum target) {
    GLuint texture = 0;
    glCreateTextures(target, 1, &texture);
    glObjectLabel(GL_TEXTURE, texture, -1, "host");
    return texture;
}

static void make_textures(Props *props) {
    props->image = make_texture(GL_TEXTURE_2D);
    glTextureStorage2D(props->image, 1, GL_RGBA8, 4, 2);
    glTextureSubImage2D(props->image, 0, 0, 0, 4, 2, GL_RGBA, GL_UNSIGNED_BYTE, pixels);

    /* As distances, a floor through the middle of its box; as vectors, a push along X. */
    float distances[SIDE * SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE * SIDE; i++)
        distances[i] = (float)(i / SIDE % SIDE) - 1.5F;
    props->field = make_texture(GL_TEXTURE_3D);
    glTextureStorage3D(props->field, 1, GL_RGBA32F, SIDE, SIDE, SIDE);
    glTextureSubImage3D(props->field, 0, 0, 0, 0, SIDE, SIDE, SIDE, GL_RED, GL_FLOAT, distances);

    /* A wall one unit behind the origin. */
    props->depth = make_texture(GL_TEXTURE_2D);
    glTextureStorage2D(props->depth, 1, GL_DEPTH_COMPONENT32F, CANVAS_SIZE, CANVAS_SIZE);
    const float wall = 0.5F + 0.5F * (props->projection[14] / 7 - props->projection[10]);
    glClearTexImage(props->depth, 0, GL_DEPTH_COMPONENT, GL_FLOAT, &wall);
}

void props_create(Props *props) {
    glm_lookat((vec3){0, 0, 6}, GLM_VEC3_ZERO, GLM_YUP, (vec4 *)props->view);
    glm_perspective(1, 1, 1, 20, (vec4 *)props->projection);
    make_textures(props);
    static const float corners[LIGHTS_OFFSET] = {0, 0, 0, 1, 0, 0, 0, 1, 0};
    glCreateBuffers(1, &props->buffer);
    glNamedBufferStorage(props->buffer, sizeof corners, corners, 0);
    glObjectLabel(GL_BUFFER, props->buffer, -1, "host");
    Canvas *canvas = &props->canvas;
    ck_assert(canvas_create(&(CanvasDesc){.width = CANVAS_SIZE, .height = CANVAS_SIZE}, canvas));
    glObjectLabel(GL_TEXTURE, canvas->color, -1, "host");
    glObjectLabel(GL_TEXTURE, canvas->depth, -1, "host");
}

void props_destroy(Props *props) {
    glDeleteTextures(3, (GLuint[]){props->image, props->field, props->depth});
    glDeleteBuffers(1, &props->buffer);
    canvas_destroy(&props->canvas);
}

ringfx_view props_view(const Props *props) {
    static const ringfx_point_light lamp = {{1, 1, 2}, 8, {1, 0.5F, 0.2F}};
    static const ringfx_lighting lighting = {{0.2F, 0.2F, 0.2F}, {0, -1, -1}, {1, 1, 1}, &lamp, 1};
    return (ringfx_view){
        .view = props->view,
        .projection = props->projection,
        .depth_texture = props->depth,
        .viewport = {0, 0, CANVAS_SIZE, CANVAS_SIZE},
        .target = {.enabled = true, .framebuffer = props->canvas.framebuffer, .has_depth = true},
        .lighting = &lighting,
        .fog = {.color = {0.1F, 0.1F, 0.2F}, .density = 0.02F}};
}

ringfx_collider_desc depth_collider(const Props *props) {
    return (ringfx_collider_desc){.type = RINGFX_COLLIDER_DEPTH,
                                  .depth = {props->depth, props->view, props->projection, 1}};
}
