#include "picture.h"

#include "program.h"
#include "shaders.h"
#include "system/message.h"
#include "system/output.h"

#include <string.h>

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

enum {
    GAIN,
    COUNTS,
    BLOOM,
    KEEPS_ALPHA
};

bool picture_create(Picture *picture, const PictureSettings *settings, int width, int height) {
    *picture = (Picture){.settings = *settings,
                         .backdrop_program = program_link(screen_vert, backdrop_frag),
                         .tone_map_program = program_link(screen_vert, tone_map_frag)};
    glCreateVertexArrays(1, &picture->vertex_array);
    return picture->backdrop_program && picture->tone_map_program &&
           picture_resize(picture, width, height);
}

void picture_destroy(Picture *picture) {
    canvas_destroy(&picture->behind);
    canvas_destroy(&picture->light);
    canvas_destroy(&picture->display);
    bloom_destroy(&picture->bloom);
    glDeleteProgram(picture->backdrop_program);
    glDeleteProgram(picture->tone_map_program);
    glDeleteVertexArrays(1, &picture->vertex_array);
}

bool picture_resize(Picture *picture, int width, int height) {
    if (width == picture->light.width && height == picture->light.height)
        return true;
    canvas_destroy(&picture->behind);
    canvas_destroy(&picture->light);
    canvas_destroy(&picture->display);
    const CanvasDesc light = {.width = width, .height = height, .color_format = GL_RGBA32F};
    const CanvasDesc display = {
        .width = width, .height = height, .color_format = GL_RGBA8, .no_depth = true};
    const CanvasDesc behind = {
        .width = width, .height = height, .color_format = GL_RGBA32F, .no_depth = true};
    return canvas_create(&behind, &picture->behind) && canvas_create(&light, &picture->light) &&
           canvas_create(&display, &picture->display);
}

static const ringfx_lighting *lighting_of(const Picture *picture) {
    return picture->settings.lighting ? picture->settings.lighting : &day_lighting;
}

static void cover_viewport(const Picture *picture, GLuint program) {
    glUseProgram(program);
    glBindVertexArray(picture->vertex_array);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

/* A heat map counts from zero, but what the scene hides is still not counted. */
static void draw_backdrop(const Picture *picture, const Camera *camera) {
    const Canvas *light = &picture->light;
    backdrop_set_uniforms(picture->settings.backdrop, picture->backdrop_program, *camera,
                          (float)light->width / (float)light->height, lighting_of(picture));
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_ALWAYS);
    cover_viewport(picture, picture->backdrop_program);
    glDepthFunc(GL_GREATER);
    glDisable(GL_DEPTH_TEST);
    if (picture->settings.overdraw)
        glClear(GL_COLOR_BUFFER_BIT);
    glBlitNamedFramebuffer(light->framebuffer, picture->behind.framebuffer, 0, 0, light->width,
                           light->height, 0, 0, light->width, light->height, GL_COLOR_BUFFER_BIT,
                           GL_NEAREST);
}

/* It points at the matrices, which it fills in. */
static ringfx_view view_of(const Picture *picture, const Camera *camera, mat4 view,
                           mat4 projection) {
    const Canvas *light = &picture->light;
    camera_get_matrices(*camera, (float)light->width / (float)light->height, view, projection);
    return (ringfx_view){.view = view[0],
                         .projection = projection[0],
                         .depth_texture = light->depth,
                         .color_texture = picture->behind.color,
                         .view_mask = picture->settings.view_mask,
                         .reversed_z = true,
                         .lighting = lighting_of(picture),
                         .overdraw_budget = picture->settings.overdraw_budget,
                         .half_resolution = picture->settings.half_resolution,
                         .show_overdraw = picture->settings.overdraw};
}

bool picture_draw(Picture *picture, ringfx_world *world, const Camera *camera) {
    const PictureSettings *settings = &picture->settings;
    const Canvas *light = &picture->light;
    mat4 view, projection;
    const ringfx_view scene = view_of(picture, camera, view, projection);

    canvas_bind(light);
    glClipControl(GL_LOWER_LEFT, GL_ZERO_TO_ONE);
    draw_backdrop(picture, camera);
    if (world && ringfx_world_draw(world, &scene) != RINGFX_OK)
        return false;

    const float gain = exp2f(settings->exposure);
    const bool blooms = settings->bloom > 0 && !settings->overdraw;
    glBindVertexArray(picture->vertex_array);
    if (blooms && !bloom_spread(&picture->bloom, light, gain))
        return false;
    canvas_bind(&picture->display);
    glBindTextureUnit(0, light->color);
    glBindTextureUnit(1, blooms ? picture->bloom.levels[0].color : 0);
    glProgramUniform1f(picture->tone_map_program, GAIN, gain);
    glProgramUniform1i(picture->tone_map_program, COUNTS, settings->overdraw);
    glProgramUniform1f(picture->tone_map_program, BLOOM,
                       blooms ? settings->bloom / BLOOM_LEVELS : 0);
    glProgramUniform1i(picture->tone_map_program, KEEPS_ALPHA, settings->transparent);
    cover_viewport(picture, picture->tone_map_program);
    glBindTextures(0, 2, NULL);
    return true;
}

bool picture_warm_up(const Picture *picture, ringfx_world *world) {
    mat4 view, projection;
    const ringfx_view scene =
        view_of(picture, &(Camera){.eye = {0, 0, 1}, .fov_degrees = 60}, view, projection);
    canvas_bind(&picture->light);
    return ringfx_world_warm_up(world, &scene) == RINGFX_OK;
}

bool picture_measure_overdraw(const Picture *picture, ringfx_world *world, ringfx_effect effect,
                              const Camera *camera, float screens[RINGFX_MAX_EFFECT_LAYERS]) {
    mat4 view, projection;
    const ringfx_view scene = view_of(picture, camera, view, projection);
    return ringfx_world_read_overdraw_blocking(world, &scene, effect, screens,
                                               RINGFX_MAX_EFFECT_LAYERS,
                                               &(uint32_t){0}) == RINGFX_OK;
}

bool picture_describe_overdraw(const Picture *picture, ringfx_world *world, ringfx_effect effect,
                               const Camera *camera, char *text, size_t size) {
    float screens[RINGFX_MAX_EFFECT_LAYERS], sum = 0;
    ringfx_effect_info info;
    if (ringfx_effect_get_info(world, effect, &info) != RINGFX_OK ||
        !picture_measure_overdraw(picture, world, effect, camera, screens))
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

uint8_t *picture_read(const Canvas *display, bool with_alpha) {
    const GLsizei size = display->width * display->height * (PICTURE_CHANNELS + with_alpha);
    uint8_t *pixels = allocate((size_t)size, 1);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    if (pixels)
        glGetTextureImage(display->color, 0, with_alpha ? GL_RGBA : GL_RGB, GL_UNSIGNED_BYTE, size,
                          pixels);
    return pixels;
}

static void write_bytes(void *file, void *bytes, int size) {
    fwrite(bytes, 1, (size_t)size, file);
}

static bool write_pixels(const Canvas *canvas, bool with_alpha, const uint8_t *pixels,
                         const char *path) {
    Output output;
    if (!output_open(&output, path))
        return false;
    stbi_flip_vertically_on_write(1);
    if (stbi_write_png_to_func(write_bytes, output.file, canvas->width, canvas->height,
                               PICTURE_CHANNELS + with_alpha, pixels, 0))
        return output_commit(&output);
    output_discard(&output);
    return complain("cannot write %s: out of memory", path);
}

bool picture_save(const Canvas *display, bool with_alpha, const char *path) {
    uint8_t *pixels = picture_read(display, with_alpha);
    const bool written = pixels && write_pixels(display, with_alpha, pixels, path);
    free(pixels);
    return written;
}
