/* The GPU's part of one step: the passes in their order, and the bindings that they share. */
#ifndef RINGFX_PARTICLES_STEP_STEP_H
#define RINGFX_PARTICLES_STEP_STEP_H

#include "particles/scene/scene.h"
#include "particles/step/flock.h"
#include "particles/step/patch.h"
#include "particles/step/spawn.h"
#include "particles/step/strands.h"

typedef struct Stepper {
    Device *device;
    Uploader *uploader;
    Pool *pool;
    List *list;
    Buffer spare_scene;
    PatchPass patch;
    FlockPass flock;
    SimulatePass simulate;
    SpawnPass spawn;
    StrandPass strands;
    Variants amend;
} Stepper;

/* What the CPU has worked out for a step. */
typedef struct StepInput {
    Step constants;
    SceneRecord scene;
    BufferRange spawn_records; /* without a buffer if there are none */
    bool only_rows;            /* of the emitters that changed: nothing moves */
} StepInput;

/* The parts that it borrows are set. After a failure, destroy it all the same. */
ringfx_result ringfx_step_create(Stepper *step);
void ringfx_step_destroy(Stepper *step);

ringfx_result ringfx_step_require(const Loading *loading, const Needs *needs, Stepper *step);

ringfx_result ringfx_step_run(Stepper *step, const StepInput *input, const Scene *scene,
                              Emitters *emitters);

/* Uses those of the programs that are a step's, with the textures that a step binds. */
void ringfx_step_warm_up(const Stepper *step, const Scene *scene, const Buffer *blank,
                         const ProgramSet *programs);

/* At once: subtracts the origin from all particles and trails, and frees those whose layer has
 * gone. `strands` has the kinds of strand that there may be. */
void ringfx_step_amend(Stepper *step, Features strands, const float origin[3]);

#endif
