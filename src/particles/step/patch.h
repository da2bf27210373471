/* Sends the rows of the emitters that changed. */
#ifndef RINGFX_PARTICLES_STEP_PATCH_H
#define RINGFX_PARTICLES_STEP_PATCH_H

#include "particles/emitters/emitters.h"

typedef struct PatchPass {
    Variants program;
} PatchPass;

ringfx_result ringfx_patch_require(const Loading *loading, PatchPass *pass);
void ringfx_patch_run(const PatchPass *pass, Uploader *uploader, const Emitters *emitters,
                      bool after_barrier);

#endif
