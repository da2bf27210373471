/* Solids of the world, met by the particles of layers with `collision`. */
#ifndef RINGFX_COLLIDER_H
#define RINGFX_COLLIDER_H

#include <ringfx/resource.h>

RINGFX_BEGIN

#define RINGFX_MAX_COLLIDERS 64

typedef struct ringfx_collider {
    uint64_t id;
} ringfx_collider;

typedef enum ringfx_collider_type {
    RINGFX_COLLIDER_PLANE = 0, /* through position, solid behind normal */
    RINGFX_COLLIDER_SPHERE,    /* radius */
    RINGFX_COLLIDER_CAPSULE,   /* radius, around a segment of length along its own Y */
    RINGFX_COLLIDER_BOX,       /* size */
    RINGFX_COLLIDER_FIELD,     /* a signed distance field that fills a box of size */
    RINGFX_COLLIDER_DEPTH      /* what a camera saw; at most one in a world */
} ringfx_collider_type;

typedef struct ringfx_depth_collider {
    uint32_t gl_texture;            /* a GL_TEXTURE_2D of depth, read at each update */
    const float *view, *projection; /* that it was drawn with, over the whole texture */
    float thickness;                /* how far behind a surface is still solid */
    bool reversed_z, zero_to_one;   /* as in ringfx_view */
} ringfx_depth_collider;

typedef struct ringfx_collider_desc {
    ringfx_collider_type type;
    float position[3];
    float rotation[4]; /* quaternion x, y, z, w; zero: none */
    float normal[3];   /* zero: +Y */
    float radius, length;
    float size[3]; /* whole widths */
    ringfx_field field;
    ringfx_depth_collider depth;
    uint32_t mask; /* meets layers whose collision.mask shares a bit; 0: all bits */
    bool teleport; /* for ringfx_collider_set: it did not travel here, so it strikes nothing */
} ringfx_collider_desc;

/* RINGFX_FULL past RINGFX_MAX_COLLIDERS. */
RINGFX_API ringfx_result ringfx_collider_create(ringfx_world *world,
                                                const ringfx_collider_desc *desc,
                                                ringfx_collider *collider);

/* Replaces the whole description. A change of position is swept over the next update, and gives
 * its speed to what it strikes. */
RINGFX_API ringfx_result ringfx_collider_set(ringfx_world *world, ringfx_collider collider,
                                             const ringfx_collider_desc *desc);

RINGFX_API ringfx_result ringfx_collider_release(ringfx_world *world, ringfx_collider collider);

RINGFX_END

#endif
