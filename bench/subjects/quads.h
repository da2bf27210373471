/* How the textbook and CPU baselines draw: two triangles for each particle, as ringfx does. */
#ifndef RINGFX_BENCH_QUADS_H
#define RINGFX_BENCH_QUADS_H

#include "subjects/fountain.h"
#include "subjects/gl_objects.h"

enum {
    QUAD_VERTICES = 6
};

typedef struct Quads {
    const Stage *stage;
    GLuint program, vertex_array;
} Quads;

/* Positions are read from storage binding 0 or texture unit 0, stride vec4s apart. */
Quads quads_create(const Stage *stage, ShaderChoices choices, uint32_t stride);
void quads_destroy(const Quads *quads);

/* From now on, what lies beyond EYE_DISTANCE is black. */
void quads_blacken_far_half(const Quads *quads);

/* Draws go between these. The first also clears the stage. */
void quads_begin(const Quads *quads);
void quads_end(void);

#endif
