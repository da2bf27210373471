/* What a world has besides emitters: colliders, forces, wind and the viewer. */
#ifndef RINGFX_PARTICLES_SCENE_SCENE_H
#define RINGFX_PARTICLES_SCENE_SCENE_H

#include "particles/assets/resources.h"

typedef struct Collider {
    ColliderRecord record; /* as at the end of the last step */
    vec3 target;
    uint32_t field; /* a row, or NO_ROW */
} Collider;

typedef struct DepthSurface {
    GLuint texture; /* zero: the world has no depth collider */
    float thickness, nearer;
    mat4 to_depth, from_depth;
} DepthSurface;

typedef struct Force {
    ForceRecord record;
    double remaining; /* seconds; may be infinite */
    uint32_t field;
} Force;

typedef struct Scene {
    Resources *resources; /* for the fields */
    Table colliders, forces;
    DepthSurface depth;
    vec3 wind, viewer;
    bool has_viewer;
    double origin[3]; /* the sum of all shifts */
} Scene;

void ringfx_scene_init(Scene *scene, Resources *resources);
void ringfx_scene_destroy(Scene *scene);
void ringfx_scene_shift(Scene *scene, const float origin[3]);

/* Moves each collider by this share of its way, runs down the forces, and describes the step. */
void ringfx_scene_step(Scene *scene, float dt, float share, Step *step, SceneRecord *record);

/* After the step's work on the GPU: releases the forces that have run out. */
void ringfx_scene_retire(Scene *scene);

/* The work of the public functions. */
ringfx_result ringfx_colliders_add(Scene *scene, const ringfx_collider_desc *desc,
                                   ringfx_collider *collider);
ringfx_result ringfx_colliders_set(Scene *scene, ringfx_collider collider,
                                   const ringfx_collider_desc *desc);
ringfx_result ringfx_colliders_release(Scene *scene, ringfx_collider collider);
ringfx_result ringfx_forces_add(Scene *scene, const ringfx_force_desc *desc, ringfx_force *force);
ringfx_result ringfx_forces_set(Scene *scene, ringfx_force force, const ringfx_force_desc *desc);
ringfx_result ringfx_forces_release(Scene *scene, ringfx_force force);
bool ringfx_forces_contain(const Scene *scene, ringfx_force force);

/* For a layer's forces too. The descriptor has its defaults. */
ForceRecord ringfx_force_record(const ringfx_force_desc *desc, uint32_t field_row);
void ringfx_scene_remove_force(Scene *scene, uint32_t row);

static inline ringfx_context *scene_context(const Scene *scene) {
    return scene->resources->device->context;
}

/* NULL until the host has set one. */
static inline const float *viewer_of(const Scene *scene) {
    return scene->has_viewer ? scene->viewer : NULL;
}

static inline Collider *collider_at(const Scene *scene, uint32_t row) {
    return table_item(&scene->colliders, row);
}

static inline Force *force_at(const Scene *scene, uint32_t row) {
    return table_item(&scene->forces, row);
}

#endif
