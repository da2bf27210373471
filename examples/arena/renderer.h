/* A forward renderer with a sun's shadows, point lights and TAA, in each of which the particles
 * take part. */
#ifndef ARENA_RENDERER_H
#define ARENA_RENDERER_H

#include "game.h"

enum {
    LIGHTS = 8
};

/* As lighting.glsl has it. */
typedef struct Frame {
    mat4 to_shadow;
    vec4 eye, to_sun;
} Frame;

typedef struct Renderer {
    int width, height;
    ringfx_stream *stream; /* with uniform slots for a Frame */
    GLuint scene_program, resolve_program, present_program;
    GLuint vertex_array, empty_array, cube, lights;
    GLuint color, motion, depth, history[2], shadow, transmittance;
    GLuint scene_target, color_target, motion_target, history_targets[2], shadow_target;
    uint64_t frame;
    uint32_t since_cut; /* frames; the host sets it to 0 when the picture jumps */
} Renderer;

void renderer_create(ringfx_stream *stream, int width, int height, Renderer *renderer);

/* `dt` is that of the last update. */
void renderer_draw(Renderer *renderer, const Game *game, float dt);

/* The last frame, tone-mapped, into a framebuffer of this size. */
void renderer_present(const Renderer *renderer, GLuint framebuffer, int width, int height);

#endif
