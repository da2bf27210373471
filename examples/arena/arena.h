#ifndef ARENA_ARENA_H
#define ARENA_ARENA_H

#include "renderer.h"

typedef struct Arena {
    ringfx_context *context;
    ringfx_stream *stream;
    Game game;
    Renderer renderer;
} Arena;

/* On the current GL context. */
void arena_create(GLADloadfunc load, int width, int height, Arena *arena);
void arena_destroy(Arena *arena);

/* Plays a fixed script with no display, checks it, and saves PREFIX-1.png and so on. */
void run_headless(int width, int height, const char *prefix);

#endif
