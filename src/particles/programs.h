/* A world's programs, each compiled for the features that its effects use. */
#ifndef RINGFX_PARTICLES_PROGRAMS_H
#define RINGFX_PARTICLES_PROGRAMS_H

#include "gl/program.h"
#include "particles/shader_records.h"

/* Set once a world has an effect; until then it needs no program. */
#define WORLD_EFFECTS 0x40000000U
#define WORLD_TEXTURES 0x80000000U

/* While no effect that plays has one of these, the _COASTING programs run. So an effect that is
 * only loaded does not slow the others. */
#define BEYOND_COASTING                                                                            \
    (LAYER_SPEED_CURVE | LAYER_NOISE | LAYER_FORCES | LAYER_COLLISION | LAYER_CHILDREN |           \
     LAYER_EVENTS | LAYER_CUSTOM)

typedef enum ProgramId {
    PROGRAM_PATCH_EMITTERS,
    PROGRAM_VOLUMES,
    PROGRAM_GRID_KEYS,
    PROGRAM_GRID_CELLS,
    PROGRAM_FLOCK,
    PROGRAM_FLOCK_APPLY,
    PROGRAM_SIMULATE,
    PROGRAM_SIMULATE_COASTING,
    PROGRAM_PLAN,
    PROGRAM_SPAWN,
    PROGRAM_SPAWN_COASTING,
    PROGRAM_TRAILS,
    PROGRAM_RIBBONS,
    PROGRAM_AMEND,
    PROGRAM_LIST_BEGIN,
    PROGRAM_CULL,
    PROGRAM_CULL_SPLATTING,
    PROGRAM_CULL_SORTING,
    PROGRAM_CULL_STRANDS,
    PROGRAM_CULL_STRANDS_SORTING,
    PROGRAM_DRAWS,
    PROGRAM_DRAWS_SORTING,
    PROGRAM_BLENDED_QUADS,
    PROGRAM_SOLID_QUADS,
    PROGRAM_MESHES,
    PROGRAM_COMPOSITE,
    PROGRAM_SPLAT_BEGIN,
    PROGRAM_ATLAS_COPY,
    PROGRAM_ATLAS_MIPMAP,
    PROGRAM_COUNT
} ProgramId;

typedef struct Programs {
    GLuint names[PROGRAM_COUNT];
    uint32_t features[PROGRAM_COUNT];
} Programs;

/* Compiles what these features lack; all or nothing. A program that is no longer needed stays as
 * it is. The tuning has no zero left in it. */
ringfx_result ringfx_programs_update(ringfx_context *context, const ringfx_tuning *tuning,
                                     uint32_t features, Programs *programs);
void ringfx_programs_destroy(ringfx_context *context, Programs *programs);

uint32_t ringfx_program_group_size(const ringfx_tuning *tuning, ProgramId id);

/* One program. With two texts of a layer's to end it, it runs that layer alone. */
ringfx_result ringfx_program_variant(ringfx_context *context, const ringfx_tuning *tuning,
                                     ProgramId id, uint32_t features, const ShaderFile texts[2],
                                     GLuint *program);

#endif
