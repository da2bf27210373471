#include "picture.h"

#include "shaders.h"
#include "stage/device.h"
#include "system/message.h"
#include "system/output.h"

#include <string.h>

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

/* Warm sun from the upper left of the default camera, and a cool sky. */
static const ringfx_lighting daylight = {
    .ambient = {0.22F, 0.25F, 0.31F},
    .sun_direction = {0.48F, -0.72F, -0.5F},
    .sun_color = {0.95F, 0.87F, 0.74F},
};

bool picture_create(Picture *picture, const Options *options, int width, int height) {
    *picture = (Picture){.options = options,
                         .shows_overdraw = options->overdraw,
                         .ground_program = device_link_program(screen_vert, ground_frag),
                         .tone_map_program = device_link_program(screen_vert, tone_map_frag)};
    glCreateVertexArrays(1, &picture->vertex_array);
    return picture->ground_program && picture->tone_map_program &&
           picture_resize(picture, width, height);
}

void picture_destroy(Picture *picture) {
    canvas_destroy(&picture->light);
    canvas_destroy(&picture->display);
    glDeleteProgram(picture->ground_program);
    glDeleteProgram(picture->tone_map_program);
    glDeleteVertexArrays(1, &picture->vertex_array);
}

bool picture_resize(Picture *picture, int width, int height) {
    if (width == picture->light.width && height == picture->light.height)
        return true;
    canvas_destroy(&picture->light);
    canvas_destroy(&picture->display);
    const CanvasDesc light = {.width = width, .height = height, .color_format = GL_RGBA32F};
    const CanvasDesc display = {
        .width = width, .height = height, .color_format = GL_RGBA8, .no_depth = true};
    return canvas_create(&light, &picture->light) && canvas_create(&display, &picture->display);
}

static void cover_viewport(const Picture *picture, GLuint program) {
    glUseProgram(program);
    glBindVertexArray(picture->vertex_array);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

static void draw_ground(const Picture *picture, mat4 view, mat4 projection) {
    /* Planes go to clip space by the inverse transpose of what takes points there. */
    vec4 plane = {0, 1, 0, (float)-picture->options->ground};
    vec4 *const matrices[] = {view, projection};
    for (int i = 0; i < 2; i++) {
        mat4 matrix;
        glm_mat4_inv(matrices[i], matrix);
        glm_mat4_transpose(matrix);
        glm_mat4_mulv(matrix, plane, plane);
    }
    glProgramUniform4fv(picture->ground_program, 0, 1, plane);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_GREATER);
    cover_viewport(picture, picture->ground_program);
    glDisable(GL_DEPTH_TEST);
}

/* It points at the matrices, which it fills in. */
static ringfx_view view_of(const Picture *picture, const Camera *camera, mat4 view,
                           mat4 projection) {
    const Canvas *light = &picture->light;
    camera_get_matrices(*camera, (float)light->width / (float)light->height, view, projection);
    return (ringfx_view){.view = view[0],
                         .projection = projection[0],
                         .depth_texture = light->depth,
                         .reversed_z = true,
                         .lighting = &daylight,
                         .overdraw_budget = (float)picture->options->overdraw_budget,
                         .half_resolution = picture->options->half_resolution,
                         .show_overdraw = picture->shows_overdraw};
}

bool picture_draw(Picture *picture, ringfx_world *world, const Camera *camera) {
    const Options *options = picture->options;
    const Canvas *light = &picture->light;
    mat4 view, projection;
    const ringfx_view scene = view_of(picture, camera, view, projection);

    canvas_bind(light);
    glClipControl(GL_LOWER_LEFT, GL_ZERO_TO_ONE);
    glClearDepth(0);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    /* From below, the ground would hide everything. */
    if (options->has_ground && camera->eye[1] > options->ground)
        draw_ground(picture, view, projection);
    if (ringfx_world_draw(world, &scene) != RINGFX_OK)
        return false;

    canvas_bind(&picture->display);
    glBindTextureUnit(0, light->color);
    glProgramUniform1f(picture->tone_map_program, 0, (float)exp2(options->exposure));
    glProgramUniform1i(picture->tone_map_program, 1, picture->shows_overdraw);
    cover_viewport(picture, picture->tone_map_program);
    glBindTextureUnit(0, 0);
    return true;
}

bool picture_describe_overdraw(const Picture *picture, ringfx_world *world, ringfx_effect effect,
                               const Camera *camera, char *text, size_t size) {
    mat4 view, projection;
    const ringfx_view scene = view_of(picture, camera, view, projection);
    float screens[RINGFX_MAX_EFFECT_LAYERS], sum = 0;
    ringfx_effect_info info;
    if (ringfx_effect_get_info(world, effect, &info) != RINGFX_OK ||
        ringfx_world_read_overdraw_blocking(world, &scene, effect, screens, COUNT_OF(screens)) !=
            RINGFX_OK)
        return false;
    text[0] = '\0';
    for (uint32_t i = 0; i <= info.layer_count; i++) {
        const char *name = "screens in all";
        if (i < info.layer_count &&
            ringfx_effect_get_layer_name(world, effect, i, &name) != RINGFX_OK)
            return false;
        const size_t used = strlen(text);
        snprintf(text + used, size - used, "%s%9.3f  %s", i ? "\n" : "",
                 i < info.layer_count ? screens[i] : sum, name);
        sum += i < info.layer_count ? screens[i] : 0;
    }
    return true;
}

uint8_t *picture_read(const Picture *picture) {
    const GLsizei size = picture->display.width * picture->display.height * PICTURE_CHANNELS;
    uint8_t *pixels = allocate((size_t)size, 1);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    if (pixels)
        glGetTextureImage(picture->display.color, 0, GL_RGB, GL_UNSIGNED_BYTE, size, pixels);
    return pixels;
}

static void write_bytes(void *file, void *bytes, int size) {
    fwrite(bytes, 1, (size_t)size, file);
}

static bool write_pixels(const Canvas *canvas, const uint8_t *pixels, const char *path) {
    Output output;
    if (!output_open(&output, path))
        return false;
    stbi_flip_vertically_on_write(1);
    if (stbi_write_png_to_func(write_bytes, output.file, canvas->width, canvas->height,
                               PICTURE_CHANNELS, pixels, 0))
        return output_commit(&output);
    output_discard(&output);
    return complain("cannot write %s: out of memory", path);
}

bool picture_save(const Picture *picture, const char *path) {
    uint8_t *pixels = picture_read(picture);
    const bool written = pixels && write_pixels(&picture->display, pixels, path);
    free(pixels);
    return written;
}
