/* glsl/records, as C. */
#ifndef RINGFX_PARTICLES_GPU_RECORDS_H
#define RINGFX_PARTICLES_GPU_RECORDS_H

#include <ringfx/ringfx.h>

#include "core/hash.h"

#include <cglm/cglm.h>
#include <string.h>

typedef uint32_t uint;
typedef uint32_t uvec4[4];

typedef struct ForceRecord ForceRecord;
typedef struct ColliderRecord ColliderRecord;
typedef struct ChildRule ChildRule;
typedef struct Cells Cells;
typedef struct Steering Steering;
typedef struct Style Style;
typedef struct LayerRecord LayerRecord;
typedef struct Pose Pose;
typedef struct EmitterRecord EmitterRecord;
typedef struct SpawnRecord SpawnRecord;
typedef struct Periods Periods;
typedef struct Flow Flow;
typedef struct Layout Layout;
typedef struct Step Step;
typedef struct SceneRecord SceneRecord;
typedef struct View View;
typedef struct Counters Counters;
typedef struct Grant Grant;
typedef struct Kind Kind;
typedef struct Tally Tally;
typedef struct PoolState PoolState;
typedef struct SortState SortState;

#include "records/all.h"

/* The GPU orders the priority classes by rank, best first. */
static inline uint32_t rank_of(ringfx_priority priority) {
    static const uint32_t ranks[] = {[RINGFX_PRIORITY_CRITICAL] = 0,
                                     [RINGFX_PRIORITY_HIGH] = 1,
                                     [RINGFX_PRIORITY_NORMAL] = 2,
                                     [RINGFX_PRIORITY_LOW] = 3};
    return ranks[priority];
}

/* A mask of zero means all bits. */
static inline uint32_t mask_or_all(uint32_t mask) {
    return mask ? mask : UINT32_MAX;
}

/* A fraction of NOISE_PERIOD, in 32 bits. */
static inline uint32_t noise_phase(double value) {
    const double periods = value / NOISE_PERIOD;
    return (uint32_t)llround((periods - floor(periods)) * 4294967296.0);
}

static inline void set_range(ringfx_range range, float unit, float *min, float *span) {
    *min = range.min * unit;
    *span = (range.max - range.min) * unit;
}

/* cglm's own copies take no const. */
static inline void copy3(const float from[3], float to[3]) {
    memmove(to, from, sizeof(vec3));
}

static inline void copy4(const float from[4], float to[4]) {
    memmove(to, from, sizeof(vec4));
}

static inline void shift_point(float point[3], const float origin[3]) {
    for (size_t i = 0; i < 3; i++)
        point[i] -= origin[i];
}

/* A unit vector; +Y for zero. */
void ringfx_direction_or_up(const float given[3], vec3 direction);

/* A unit quaternion; no rotation for zero. */
void ringfx_rotation_or_none(const float given[4], vec4 rotation);

#endif
