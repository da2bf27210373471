/* The programs of a pass. A Shader says how one is made, and its Variants are those that the loaded
 * effects have asked for: one for each level of its stage. */
#ifndef RINGFX_PARTICLES_GPU_PROGRAMS_H
#define RINGFX_PARTICLES_GPU_PROGRAMS_H

#include "gl/commands.h"
#include "gl/program.h"
#include "particles/describe/features.h"
#include "particles/gpu/device.h"

/* Defines that tell the uses of one file apart. */
typedef enum Switch {
    SORTING = 1 << 0,
    KEYED = 1 << 1, /* the sort's keys are bound beside the list */
    SOLID = 1 << 2,
    MESHES = 1 << 3,
    MIPMAP = 1 << 4,
    CUSTOM = 1 << 5,
    SURVEYING = 1 << 6,
    FORCED = 1 << 7, /* by the world's forces, at a level that lacks them */
    STEERED = 1 << 8 /* with the kinds of birth or motion that few layers use */
} Switch;

typedef enum GroupSize {
    GROUP_TUNED = 0,
    GROUP_SMALL, /* for kernels with little to do */
    GROUP_SORT,
    GROUP_FULL /* 256, whatever the tuning */
} GroupSize;

typedef struct Shader {
    const char *file, *fragment;
    uint32_t switches;
    GroupSize group;
    bool varies; /* with the levels of `stage` */
    Stage stage;
    Features always; /* whatever the level */
    bool shades;     /* it calls the host's fog, and in a fragment shader its light */
} Shader;

typedef struct Variants {
    const Shader *shader;
    uint32_t group_size;
    Program *levels[LEVELS];
} Variants;

/* Collects the programs that something being loaded has to wait for. */
typedef struct Loading {
    const Device *device;
    ProgramSet *programs;
} Loading;

/* Asks for the variant that serves these features. The shader must outlive the variants. */
ringfx_result ringfx_require(const Loading *loading, const Shader *shader, Features features,
                             Variants *variants);

/* The same for a program that a layer's own GLSL ends. */
ringfx_result ringfx_require_custom(const Loading *loading, const Shader *shader, Features features,
                                    const Appendix *appendix, Program **program);

/* The variant for features that have been asked for, and built. */
GLuint ringfx_variant(const Variants *variants, Features features);

void ringfx_run(const GladGLContext *gl, const Variants *variants, Features features,
                uint32_t invocations);

/* Of a shader that does not vary. */
static inline GLuint only_variant(const Variants *variants) {
    return variants->levels[0]->name;
}

#endif
