/* The arena with no display: a fixed script, its pictures, and checks on them. */
#include "arena.h"

#include <EGL/egl.h>
#include <EGL/eglext.h>

#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>

#include <stdio.h>
#include <stdlib.h>

#define STEP (1.0F / 60)

enum {
    SETTLING_FRAMES = 6 /* that are drawn for each picture */
};

static void make_context(void) {
    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
    display = display ? display : eglGetDisplay(EGL_DEFAULT_DISPLAY);
    require(eglInitialize(display, NULL, NULL) && eglBindAPI(EGL_OPENGL_API), "starting EGL");
    const EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION, 4, EGL_CONTEXT_MINOR_VERSION, 5, EGL_NONE};
    EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, version);
    require(context && eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context),
            "making a context of OpenGL 4.5");
}

static size_t picture_size(const Arena *arena) {
    return 4 * (size_t)arena->renderer.width * (size_t)arena->renderer.height;
}

/* The caller frees the picture. */
static uint8_t *play_until(Arena *arena, float time) {
    arena->renderer.since_cut = 0;
    for (long left = lroundf((time - arena->game.round.time) / STEP); left > 0; left--) {
        game_update(&arena->game, STEP);
        if (left <= SETTLING_FRAMES)
            renderer_draw(&arena->renderer, &arena->game, STEP);
        REQUIRE(ringfx_stream_submit_all(arena->stream));
        glFinish(); /* stands in for the swap that paces a game */
    }
    const int width = arena->renderer.width, height = arena->renderer.height;
    const GLuint texture = make_texture(GL_RGBA8, width, height, 1);
    const GLuint framebuffer = make_framebuffer(texture, 0, 0);
    renderer_present(&arena->renderer, framebuffer, width, height);
    uint8_t *pixels = malloc(picture_size(arena));
    require(pixels, "allocating a picture");
    glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    glDeleteFramebuffers(1, &framebuffer);
    glDeleteTextures(1, &texture);
    return pixels;
}

/* In levels of 255. It frees the second. */
static double mean_difference(const Arena *arena, const uint8_t *first, uint8_t *second) {
    double sum = 0;
    for (size_t i = 0; i < picture_size(arena); i++)
        sum += abs(first[i] - second[i]);
    free(second);
    return sum / (double)picture_size(arena);
}

static uint8_t *photograph(Arena *arena, float time, const char *prefix, int number) {
    uint8_t *pixels = play_until(arena, time);
    char path[4096];
    snprintf(path, sizeof path, "%s-%d.png", prefix, number);
    stbi_flip_vertically_on_write(1);
    require(stbi_write_png(path, arena->renderer.width, arena->renderer.height, 4, pixels, 0),
            path);
    printf("%s: %.2f s, %u hits\n", path, time, arena->game.round.hits);
    return pixels;
}

void run_headless(int width, int height, const char *prefix) {
    make_context();
    Arena arena;
    arena_create(eglGetProcAddress, width, height, &arena);
    Game *game = &arena.game;
    uint8_t *first = photograph(&arena, 1.12F, prefix, 1);
    free(photograph(&arena, 1.65F, prefix, 2));
    game_save(game);
    uint8_t *original = photograph(&arena, 2.62F, prefix, 3);
    free(photograph(&arena, 3.75F, prefix, 4));
    require(game->round.hits == 3, "each shell's event plays a hit");

    game_restore(game);
    require(mean_difference(&arena, original, play_until(&arena, 2.62F)) < 0.02,
            "a replay gives the same picture");
    game_restore(game);
    game_show_smoke(game, false);
    REQUIRE(ringfx_world_set_quality(game->world, 0.25F));
    require(mean_difference(&arena, original, play_until(&arena, 2.62F)) > 0.2,
            "a lower quality with no smoke gives another");
    REQUIRE(ringfx_world_set_quality(game->world, 1));
    game_start_round(game);
    require(mean_difference(&arena, first, play_until(&arena, 1.12F)) < 0.02,
            "a new round plays as the first did");
    require(glGetError() == GL_NO_ERROR, "OpenGL reports no error");
    free(first);
    free(original);
    arena_destroy(&arena);
}
