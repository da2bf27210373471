/* A 2D game with SDL2 and epoxy, measured in pixels. The pointer leaves a trail, and a click fires
 * a burst that cleans up after itself. */
#include <epoxy/gl.h>

#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <cglm/cglm.h>
#include <ringfx/ringfx.h>

#include <stdio.h>

enum {
    WIDTH = 800,
    HEIGHT = 600
};

static const ringfx_curve_key fade[] = {{0, 1}, {0.6F, 1}, {1, 0}};

static const ringfx_layer_desc trail = {
    .spawn = {.rate = 100, .per_distance = 2},
    .lifetime = {1, 2},
    .velocity = {.spread_degrees = 180, .speed = {2, 20}},
    .size = {4, 10},
    .color = {.min = {0.1F, 0.9F, 0.3F, 0.7F}},
    .opacity_over_life = {fade, 3},
};

static const ringfx_layer_desc burst = {
    .spawn = {.bursts = &(const ringfx_burst){.count = 1500}, .burst_count = 1},
    .lifetime = {1.5F, 2.5F},
    .velocity = {.spread_degrees = 180, .speed = {250, 350}},
    .gravity = {0, -80, 0},
    .drag = 3,
    .size = {3, 7},
    .color = {.min = {1, 0.15F, 0.1F, 1}, .max = {1, 0.5F, 0.1F, 1}},
    .opacity_over_life = {fade, 3},
};

typedef struct Game {
    ringfx_world *world;
    ringfx_effect burst;
    ringfx_emitter pointer;
    bool over;
} Game;

/* SDL gives functions as data pointers, which ISO C cannot cast. */
static ringfx_proc load(const char *name) {
    const union {
        void *address;
        ringfx_proc function;
    } found = {SDL_GL_GetProcAddress(name)};
    return found.function;
}

static void print(void *file, const char *message) {
    fprintf(file, "%s\n", message);
}

static bool start(Game *game, ringfx_context *context) {
    const ringfx_effect_desc trail_effect = {.layers = &trail, .layer_count = 1};
    const ringfx_effect_desc burst_effect = {.layers = &burst, .layer_count = 1};
    ringfx_emitter_desc desc = {.position = {WIDTH / 2.0F, HEIGHT / 2.0F, 0}};
    return !ringfx_world_create(context, &(ringfx_world_desc){.capacity = 50000}, &game->world) &&
           !ringfx_effect_create(game->world, &burst_effect, &game->burst) &&
           !ringfx_effect_create(game->world, &trail_effect, &desc.effect) &&
           !ringfx_emitter_create(game->world, &desc, &game->pointer);
}

static ringfx_result handle(Game *game, const SDL_Event *event) {
    if (event->type == SDL_MOUSEMOTION) {
        const ringfx_transform place = {
            .position = {(float)event->motion.x, (float)(HEIGHT - event->motion.y), 0}};
        return ringfx_emitter_move(game->world, game->pointer, &place);
    }
    if (event->type == SDL_MOUSEBUTTONDOWN) {
        const ringfx_emitter_desc desc = {
            .effect = game->burst,
            .position = {(float)event->button.x, (float)(HEIGHT - event->button.y), 0},
            .one_shot = true};
        return ringfx_emitter_create(game->world, &desc, NULL);
    }
    game->over |= event->type == SDL_QUIT ||
                  (event->type == SDL_KEYDOWN && event->key.keysym.sym == SDLK_ESCAPE);
    return RINGFX_OK;
}

static bool play(Game *game, SDL_Window *window) {
    mat4 view = GLM_MAT4_IDENTITY_INIT, projection;
    glm_ortho(0, WIDTH, 0, HEIGHT, -1000, 1000, projection);
    for (Uint64 last = SDL_GetTicks64(); !game->over;) {
        for (SDL_Event event; SDL_PollEvent(&event);)
            if (handle(game, &event))
                return false;
        const Uint64 now = SDL_GetTicks64();
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        if (ringfx_world_update(game->world, fminf((float)(now - last) / 1000, 0.1F)) ||
            ringfx_world_draw(game->world,
                              &(ringfx_view){.view = *view, .projection = *projection}))
            return false;
        last = now;
        SDL_GL_SwapWindow(window);
    }
    return true;
}

int main(void) {
    SDL_Init(SDL_INIT_VIDEO);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 4);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 5);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_Window *window = SDL_CreateWindow("Move and click", SDL_WINDOWPOS_CENTERED,
                                          SDL_WINDOWPOS_CENTERED, WIDTH, HEIGHT, SDL_WINDOW_OPENGL);
    SDL_GLContext gl = window ? SDL_GL_CreateContext(window) : NULL;
    if (!gl) {
        fprintf(stderr, "cannot open a window with OpenGL 4.5: %s\n", SDL_GetError());
        return 1;
    }

    const ringfx_context_desc host = {.load = load, .log = {print, stderr}};
    ringfx_context *context = NULL;
    Game game = {0};
    const bool played =
        !ringfx_context_create(&host, &context) && start(&game, context) && play(&game, window);

    ringfx_world_destroy(game.world);
    ringfx_context_destroy(context);
    SDL_GL_DeleteContext(gl);
    SDL_DestroyWindow(window);
    SDL_Quit();
    return !played;
}
