/* One Particle System that is being imported, and the two kinds of value that its modules have. */
#ifndef RINGFX_IMPORT_UNITY_SYSTEM_H
#define RINGFX_IMPORT_UNITY_SYSTEM_H

#include "unity/scene.h"

typedef struct System {
    Job *job;
    Draft *draft;
    Library *library;
    Layer *layer;
    const Value *own, *initial;
    const Value *renderer; /* NULL if it has none that is enabled */
    mat4s rotation;        /* in Unity's axes */
    vec3s scale;           /* of its particles */
    float duration;
    bool gamma; /* the project blends sRGB values */
} System;

/* NULL unless it is enabled. */
const Value *module_of(const System *system, const char *name);

/* A MinMaxCurve, or in old files a number. */
Amount amount_at(Job *job, const Value *map, const char *key, float absent);

/* A value of the main module, whose curves run over the system's duration. */
ringfx_range start_range(const System *system, Aspect aspect, const char *key, float absent);

typedef enum ColorMode {
    ONE_COLOR,
    ONE_GRADIENT,
    TWO_COLORS,
    TWO_GRADIENTS,
    RANDOM_COLOR /* from a gradient */
} ColorMode;

/* A MinMaxGradient. */
Amount colors_at(Job *job, const Value *map, const char *key);

/* Unity is left-handed, and this takes its axes to ours or back. */
static inline mat4s flip_z(void) {
    return glms_scale_make(xyz(1, 1, -1));
}

#endif
