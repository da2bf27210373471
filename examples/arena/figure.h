/* A swordsman of five limbs, each with two bones, who walks in a circle and is skinned on the GPU.
 */
#ifndef ARENA_FIGURE_H
#define ARENA_FIGURE_H

#include "plumbing.h"

enum {
    LIMBS = 5,
    BONES = 2 * LIMBS,
    RINGS = 17,
    SIDES = 12,
    FIGURE_VERTICES = LIMBS * RINGS * SIDES,
    FIGURE_INDICES = LIMBS * (RINGS - 1) * SIDES * 6
};

/* As skin.comp writes it, and scene.vert reads it. */
typedef struct Vertex {
    float position[4], normal[4], previous[4];
} Vertex;

typedef struct Stance {
    mat4 bones[BONES];
    mat4 sword; /* its blade lies along +Y */
} Stance;

typedef struct Figure {
    GLuint program, rest, skinned, indices;
    ringfx_mesh mesh;
} Figure;

Figure figure_create(ringfx_world *world);

void figure_stance(float time, Stance *stance);

/* Also has ringfx follow the new vertices. */
void figure_skin(const Figure *figure, ringfx_world *world, ringfx_stream *stream, float time,
                 float dt);

#endif
