/* What a layer uses, and what that costs: which programs, and which memory. */
#ifndef RINGFX_PARTICLES_DESCRIBE_FEATURES_H
#define RINGFX_PARTICLES_DESCRIBE_FEATURES_H

#include <ringfx/effect.h>

#include "macros.h"

/* The kinds of program that vary with features. Each has a few fixed levels, and a level has the
 * features of all levels below it. So no mix of effects needs a program that none of them needs. */
typedef enum Stage {
    STAGE_MOTION,  /* moving particles; each layer runs at its own level, which is its kind */
    STAGE_LOOK,    /* a particle's quad and colour, outside the draw */
    STAGE_SURFACE, /* drawing */
    STAGES
} Stage;

enum {
    LEVELS = 6,
    NEVER = LEVELS /* in place of a level */
};

/* What is allocated only once a feature needs it. */
typedef enum Memory {
    MEMORY_SORT = 1 << 0,
    MEMORY_TRAILS = 1 << 1,
    MEMORY_RIBBONS = 1 << 2,
    MEMORY_CUSTOM_KINDS = 1 << 3,
    MEMORY_INHERITED_COLORS = 1 << 4,
    MEMORY_CUSTOM_COLORS = 1 << 5,
    MEMORY_GRID = 1 << 6,
    MEMORY_EVENTS = 1 << 7,
    MEMORY_DEBUG = 1 << 8,
    MEMORY_MOTIONS = 1 << 9,
    MEMORY_NOISES = 1 << 10,
    MEMORY_IMPACTS = 1 << 11,
    MEMORY_BIRTH_FRAMES = 1 << 12,
    MEMORY_HOOK_LOOKS = 1 << 13,
    MEMORY_TRIANGLES = 1 << 14,
    MEMORY_HOOK_INDICES = 1 << 15,
    MEMORY_HOOK_STORAGE = 1 << 16
} Memory;

/* A row has the name; the first level that has the feature, for each stage; and its memory. Shaders
 * get WITH_NAME as 0 or 1, and LAYER_NAME to test a particle's layer with. All 64 bits are taken,
 * so new code shares a row, and tests an OPTION_ bit of the layer.
 *
 * PARTICLES is set for every layer, and STEPPED for all but those of the coasting kind. PATTERN is
 * the spark and ring sprites. A blended layer is at HALF resolution, HALVABLE if a view asks, or
 * WHOLE. TILES belongs to a view whose draws read its tiles. WORLD_FORCES, FIELDS and DEBUG belong
 * to the world. A layer keeps its TRUE_MOTION where that is needed and is not its velocity.
 * SEEDS_REPEAT after a restart in a ribbon of children or of bursts. A CLOCKED layer reads its
 * emitter's clock.
 *
 * A SOFT layer fades by the scene's depth or by its angle, so its fragments need their place.
 * POSED is a pivot, a side, or sizes and turns by axis. MATERIAL is what changes the pixels of a
 * sprite. TRIANGLES is a mesh that blends. A DRIVEN layer has a drive for its size or colour. A
 * beam is a TRAIL, and a blade a RIBBON that keeps its span as its BIRTH_FRAME.
 */
// clang-format off
#define EACH_FEATURE(ROW)                                                                          \
    /*                  motion look   surface */                                                   \
    ROW(PARTICLES,      0,     0,     0,     0)                                                    \
    ROW(STEPPED,        NEVER, NEVER, NEVER, 0)                                                    \
    ROW(SHAPE,          NEVER, NEVER, NEVER, 0)                                                    \
    ROW(FOLLOWS,        0,     NEVER, NEVER, 0)                                                    \
    ROW(SPEED_CURVE,    1,     NEVER, NEVER, 0)                                                    \
    ROW(NOISE,          1,     NEVER, NEVER, MEMORY_NOISES)                                        \
    ROW(TRUE_MOTION,    1,     1,     1,     MEMORY_MOTIONS)                                       \
    ROW(COUNTS_IMPACTS, 2,     NEVER, NEVER, MEMORY_IMPACTS)                                       \
    ROW(SEEDS_REPEAT,   NEVER, NEVER, NEVER, 0)                                                    \
    ROW(FORCES,         1,     NEVER, NEVER, 0)                                                    \
    ROW(COLLISION,      2,     NEVER, NEVER, 0)                                                    \
    ROW(CHILDREN,       1,     NEVER, NEVER, 0)                                                    \
    ROW(EVENTS,         1,     NEVER, NEVER, MEMORY_EVENTS)                                        \
    ROW(FLOCK,          NEVER, NEVER, NEVER, MEMORY_SORT | MEMORY_GRID)                            \
    ROW(INHERITS_COLOR, 0,     1,     1,     MEMORY_INHERITED_COLORS)                              \
    ROW(CUSTOM_SPAWN,   NEVER, NEVER, NEVER, MEMORY_CUSTOM_KINDS)                                  \
    ROW(CUSTOM_UPDATE,  NEVER, NEVER, NEVER, MEMORY_CUSTOM_KINDS)                                  \
    ROW(CUSTOM_COLOR,   NEVER, 1,     1,     MEMORY_CUSTOM_KINDS | MEMORY_CUSTOM_COLORS)           \
    ROW(TRAIL,          1,     1,     4,     MEMORY_TRAILS)                                        \
    ROW(RIBBON,         NEVER, 1,     4,     MEMORY_RIBBONS)                                       \
    ROW(CURVES,         0,     1,     1,     0)                                                    \
    ROW(ROTATION,       NEVER, 1,     1,     0)                                                    \
    ROW(FACING,         NEVER, 1,     1,     0)                                                    \
    ROW(FADES,          NEVER, 1,     1,     0)                                                    \
    ROW(PATTERN,        NEVER, 1,     1,     0)                                                    \
    ROW(TEXTURE,        NEVER, 1,     2,     0)                                                    \
    ROW(SOFT,           NEVER, NEVER, 3,     0)                                                    \
    ROW(LIT,            NEVER, NEVER, 3,     0)                                                    \
    ROW(SMOKE,          NEVER, NEVER, 3,     0)                                                    \
    ROW(MESH,           NEVER, 1,     NEVER, 0)                                                    \
    ROW(SPLATS,         NEVER, NEVER, NEVER, 0)                                                    \
    ROW(TRIMMED,        NEVER, NEVER, NEVER, 0)                                                    \
    ROW(SORTED,         NEVER, NEVER, NEVER, MEMORY_SORT)                                          \
    ROW(SOLID,          NEVER, NEVER, NEVER, MEMORY_SORT)                                          \
    ROW(SOLID_QUADS,    NEVER, NEVER, NEVER, 0)                                                    \
    ROW(TILES,          NEVER, NEVER, 2,     0)                                                    \
    ROW(HALF,           NEVER, NEVER, 2,     0)                                                    \
    ROW(HALVABLE,       NEVER, NEVER, NEVER, 0)                                                    \
    ROW(WHOLE,          NEVER, NEVER, NEVER, 0)                                                    \
    ROW(RECOLORED,      NEVER, 2,     5,     0)                                                    \
    ROW(RESIZED,        NEVER, 2,     5,     0)                                                    \
    ROW(BIRTH_FRAME,    NEVER, 2,     5,     MEMORY_BIRTH_FRAMES)                                  \
    ROW(HOOK_LOOK,      NEVER, 2,     5,     MEMORY_HOOK_LOOKS)                                    \
    ROW(POSED,          NEVER, 2,     5,     0)                                                    \
    ROW(MATERIAL,       NEVER, 2,     5,     0)                                                    \
    ROW(ORDERED,        NEVER, 2,     5,     0)                                                    \
    ROW(TRIANGLES,      NEVER, 2,     5,     MEMORY_TRIANGLES)                                     \
    ROW(DRIVEN,         NEVER, 2,     5,     0)                                                    \
    ROW(MULTIPLY,       NEVER, NEVER, NEVER, 0)                                                    \
    ROW(DISTORT,        NEVER, NEVER, NEVER, 0)                                                    \
    ROW(PIXEL_HOOK,     NEVER, NEVER, NEVER, 0)                                                    \
    ROW(CLOCKED,        NEVER, NEVER, NEVER, 0)                                                    \
    ROW(DAMPED,         NEVER, NEVER, NEVER, 0)                                                    \
    ROW(ORBIT,          NEVER, NEVER, NEVER, 0)                                                    \
    ROW(PUSHED,         NEVER, NEVER, NEVER, 0)                                                    \
    ROW(VARIED,         NEVER, NEVER, NEVER, 0)                                                    \
    ROW(NOTES_TOUCH,    NEVER, NEVER, NEVER, MEMORY_NOISES)                                        \
    ROW(SHAPED,         NEVER, NEVER, NEVER, 0)                                                    \
    ROW(NUMBERED,       NEVER, NEVER, NEVER, 0)                                                    \
    ROW(HOOK_INDEX,     NEVER, NEVER, NEVER, MEMORY_HOOK_INDICES)                                  \
    ROW(HOOK_STORAGE,   NEVER, NEVER, NEVER, MEMORY_HOOK_STORAGE)                                  \
    ROW(WORLD_FORCES,   1,     NEVER, NEVER, 0)                                                    \
    ROW(FIELDS,         1,     NEVER, NEVER, 0)                                                    \
    ROW(DEBUG,          NEVER, NEVER, NEVER, MEMORY_DEBUG)
// clang-format on

#define FEATURE_INDEX(name, ...) FEATURE_##name,
enum {
    EACH_FEATURE(FEATURE_INDEX) FEATURE_COUNT
};
#undef FEATURE_INDEX

typedef uint64_t Features;

#define WITH(name) ((Features)1 << FEATURE_##name)
#define ANY_HOOK (WITH(CUSTOM_SPAWN) | WITH(CUSTOM_UPDATE) | WITH(CUSTOM_COLOR))
/* No level has these. A DAMPED layer has damping or a speed limit, a PUSHED one a velocity or a
 * force over life, and a VARIED one a range or a curve for gravity or a force, or a second speed
 * curve. One that NOTES_TOUCH reports the impacts that its orbit or its velocity over life cause.
 */
#define ANY_STEERING (WITH(DAMPED) | WITH(ORBIT) | WITH(PUSHED) | WITH(VARIED) | WITH(NOTES_TOUCH))
/* These take the second spawn program. SHAPED is a fan, a shape that is turned, scaled, cut or
 * in even order, or a drive for the speed or the lifetime. The births of a NUMBERED layer know
 * their place in their burst or flow. */
#define ANY_ARRANGING (WITH(SHAPED) | WITH(NUMBERED) | WITH(HOOK_INDEX) | WITH(BIRTH_FRAME))
#define ANY_STRAND (WITH(TRAIL) | WITH(RIBBON))
#define ANY_PIECE (ANY_STRAND | WITH(TRIANGLES))
#define ANY_COLOR (WITH(CURVES) | WITH(INHERITS_COLOR) | WITH(CUSTOM_COLOR))
#define ANY_HALF (WITH(HALF) | WITH(HALVABLE))
#define ANY_STYLE                                                                                  \
    (WITH(RECOLORED) | WITH(RESIZED) | WITH(BIRTH_FRAME) | WITH(HOOK_LOOK) | WITH(POSED) |         \
     WITH(MATERIAL) | WITH(ORDERED) | WITH(TRIANGLES) | WITH(DRIVEN))
#define ANY_ORDER (WITH(SORTED) | WITH(SOLID))

/* What a set of effects asks of the GPU. */
typedef struct Needs {
    Features features;
    uint32_t child_ranks;        /* a bit for each rank that has child layers */
    uint32_t kinds, child_kinds; /* likewise for the kinds of all layers, and of those */
    uint32_t generations;        /* of descendants */
    uint64_t solid_buckets;
    uint32_t largest_mesh; /* in triangles, of those that blend */
    bool lights;
    /* Of the effects that are playing: bounds on all their particles, and on two sorts of them. */
    uint32_t most_alive, most_sorted, most_splats;
} Needs;

static inline void add_needs(Needs *sum, const Needs *needs) {
    sum->features |= needs->features;
    sum->child_ranks |= needs->child_ranks;
    sum->kinds |= needs->kinds;
    sum->child_kinds |= needs->child_kinds;
    sum->generations = MAX(sum->generations, needs->generations);
    sum->largest_mesh = MAX(sum->largest_mesh, needs->largest_mesh);
    sum->lights |= needs->lights;
    sum->solid_buckets |= needs->solid_buckets;
}

/* Of a layer with its defaults: all but what its parents decide. `shows_motion` is for a world
 * whose draws use every particle's true motion. */
Features ringfx_layer_features(const ringfx_layer_desc *desc, const ringfx_tuning *tuning,
                               bool shows_motion);

static inline bool is_joined(const ringfx_strand *strand) {
    return strand->type == RINGFX_STRAND_RIBBON || strand->type == RINGFX_STRAND_BLADE;
}

static inline bool is_driven(const ringfx_layer_desc *desc, ringfx_drive_target target) {
    bool driven = false;
    for (uint32_t i = 0; i < desc->drive_count; i++)
        driven |= desc->drives[i].target == target;
    return driven;
}

const char *ringfx_feature_name(uint32_t index);

/* The lowest level of the stage that serves these features, and all that a level has. */
uint32_t ringfx_level_for(Stage stage, Features features);
Features ringfx_level_features(Stage stage, uint32_t level);

/* Bits of Memory. */
uint32_t ringfx_memory_for(Features features);

#endif
