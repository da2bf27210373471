/* What a world has besides emitters: colliders, force volumes, wind and the viewer. */
#ifndef RINGFX_PARTICLES_SURROUNDINGS_H
#define RINGFX_PARTICLES_SURROUNDINGS_H

#include "particles/resources.h"

typedef struct Obstacle {
    Collider record; /* as at the end of the last step */
    vec3 target;
    uint32_t field; /* a row, or NO_ROW */
} Obstacle;

typedef struct DepthSurface {
    GLuint texture; /* zero: the world has no depth collider */
    float thickness, nearer;
    mat4 to_depth, from_depth;
} DepthSurface;

typedef struct Volume {
    Force record;
    double remaining; /* seconds; may be infinite */
    uint32_t field;
} Volume;

typedef struct Surroundings {
    Table obstacles, volumes;
    DepthSurface depth;
    vec3 wind, viewer;
    bool has_viewer;
    double origin[3]; /* the sum of all shifts */
} Surroundings;

void ringfx_surroundings_init(Surroundings *surroundings);
void ringfx_surroundings_destroy(Host *host, Surroundings *surroundings);
void ringfx_surroundings_shift(Surroundings *surroundings, const float origin[3]);

/* Moves each collider by this share of its way, runs down the forces, and describes the step. */
void ringfx_surroundings_step(ringfx_world *world, float dt, float share, Step *step, Scene *scene);

/* After the step's work on the GPU: releases the forces that have run out. */
void ringfx_surroundings_retire(ringfx_world *world);

Force ringfx_force_record(const ringfx_force_desc *desc, uint32_t field_row);
void ringfx_volume_remove(ringfx_world *world, uint32_t row);

static inline Obstacle *obstacle_at(const Surroundings *surroundings, uint32_t row) {
    return table_item(&surroundings->obstacles, row);
}

static inline Volume *volume_at(const Surroundings *surroundings, uint32_t row) {
    return table_item(&surroundings->volumes, row);
}

#endif
