#include "particles/gpu/records.h"

#include "core/budget.h"
#include "gl/bindings.h"

#include <assert.h>
#include <stddef.h>

#define WHOLE_ROWS(record)                                                                         \
    static_assert(sizeof(record) % 16 == 0, #record " must be rows of 16 bytes")
#define AGREE(a, b) static_assert((int)(a) == (int)(b), #a " must equal " #b)
#define SAME_NAME(name) AGREE(name, RINGFX_##name)

WHOLE_ROWS(ForceRecord);
WHOLE_ROWS(ColliderRecord);
WHOLE_ROWS(ChildRule);
WHOLE_ROWS(LayerRecord);
WHOLE_ROWS(EmitterRecord);
WHOLE_ROWS(SpawnRecord);
WHOLE_ROWS(Layout);
WHOLE_ROWS(Step);
WHOLE_ROWS(SceneRecord);
WHOLE_ROWS(View);
WHOLE_ROWS(Counters);
WHOLE_ROWS(Grant);
WHOLE_ROWS(Kind);
WHOLE_ROWS(Tally);
WHOLE_ROWS(PoolState);
WHOLE_ROWS(SortState);

#define AT_TEXEL(member) AGREE(offsetof(LayerRecord, member), 16 * TEXEL_##member)
AT_TEXEL(gravity);
AT_TEXEL(lifetime_min);
AT_TEXEL(options);
AT_TEXEL(shape_vertices);
AT_TEXEL(size_min);
AT_TEXEL(color_min);
AT_TEXEL(color_span);
AT_TEXEL(blend);
AT_TEXEL(strand_duration);
AT_TEXEL(color_curve);
AT_TEXEL(strand_color_curve);
AT_TEXEL(scalar_curves);
AGREE(sizeof(Steering), 16 * STEERING_ROWS);
AGREE(sizeof(Style), 16 * STYLE_ROWS);
AGREE(sizeof(LayerRecord), 16 * LAYER_TEXELS);
AGREE(offsetof(EmitterRecord, pose), 16 * TEXEL_pose);
AGREE(sizeof(EmitterRecord), 16 * EMITTER_TEXELS);
AGREE(sizeof(SpawnRecord), 16 * SPAWN_RECORD_ROWS);
AGREE(sizeof(Pose), sizeof(SpawnRecord));
AGREE(sizeof(Periods), sizeof(SpawnRecord));
AGREE(sizeof(Flow), sizeof(SpawnRecord));
AGREE(sizeof(PoolState), 16 * POOL_STATE_TEXELS);

/* Enums only grow at their end, so the last of each stands for its order. */
SAME_NAME(SHAPE_TORUS);
SAME_NAME(BLEND_DISTORT);
SAME_NAME(SPRITE_NONE);
SAME_NAME(FACING_HIT);
SAME_NAME(ON_INTERVAL);
SAME_NAME(FORCE_FIELD);
SAME_NAME(FRONT_NEWEST);
SAME_NAME(COLLIDER_DEPTH);

AGREE(RANKS, RINGFX_PRIORITY_COUNT);
AGREE(RANKS, BUDGET_RANKS);
AGREE(1 << OWNER_LAYER_BITS, RINGFX_MAX_LAYERS);
AGREE(LAYER_FORCE_ROWS, RINGFX_MAX_LAYER_FORCES);
AGREE(CHILD_RULE_ROWS, RINGFX_MAX_CHILDREN);
AGREE(PARAMETER_ROWS, RINGFX_MAX_PARAMETERS);
AGREE(COLLIDER_ROWS, RINGFX_MAX_COLLIDERS);
AGREE(FORCE_ROWS, RINGFX_MAX_FORCES);
AGREE(LIGHT_ROWS, RINGFX_MAX_POINT_LIGHTS);
AGREE(STYLE_IMAGES - IMAGE_OF_HOOK, RINGFX_MAX_PIXEL_IMAGES);
AGREE(APARTS - APART_FIRST_HOOK, RINGFX_MAX_PIXEL_HOOKS);
AGREE(RAMP_KEYS, RINGFX_MAX_CURVE_KEYS);
AGREE(FIELD_UNITS, RINGFX_MAX_FIELDS);
AGREE(BUCKET_BLENDED, RINGFX_MAX_MESHES + 1);
AGREE(STORAGE_BINDINGS, SAVED_STORAGE);
AGREE(UNIFORM_BINDINGS, SAVED_UNIFORMS);
AGREE(TEXTURE_UNITS, SAVED_UNITS);
AGREE(IMAGE_UNITS, SAVED_IMAGES);

/* In doubles, so that a tiny vector still has a direction. `unit_axis` stands in for zero. */
static void normalize(const float *given, float *unit, int count, int unit_axis) {
    double squared = 0;
    for (int i = 0; i < count; i++)
        squared += (double)given[i] * (double)given[i];
    for (int i = 0; i < count; i++)
        unit[i] = squared > 0 ? (float)((double)given[i] / sqrt(squared)) : (float)(i == unit_axis);
}

void ringfx_direction_or_up(const float given[3], vec3 direction) {
    normalize(given, direction, 3, 1);
}

void ringfx_rotation_or_none(const float given[4], vec4 rotation) {
    normalize(given, rotation, 4, 3);
}
