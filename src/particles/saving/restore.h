/* From a Saved to a world. Matching and preparing can fail, and change nothing that a host can see.
 * Applying cannot fail. */
#ifndef RINGFX_PARTICLES_SAVING_RESTORE_H
#define RINGFX_PARTICLES_SAVING_RESTORE_H

#include "particles/saving/saved.h"

/* Finds the world's effects, layers, meshes and fields for the saved ones, and notes them there. */
ringfx_result ringfx_saved_match(Saved *saved, const Effects *effects);

/* Once matched. NULL if the layer is disabled in this world. */
static inline const Layer *matched_layer(const Saved *saved, const Effects *effects,
                                         uint32_t emitter, uint32_t layer) {
    const uint32_t index = saved_layer(saved, emitter, layer)->index;
    return index == NO_ROW
               ? NULL
               : &effect_at(effects, saved_effect_of(saved, emitter)->row)->layers[index];
}

/* The words that replace the pool's, in a buffer, and where they go. */
typedef struct PoolImage {
    Buffer staging;
    struct Run {
        const Buffer *to;
        size_t offset, size;
    } runs[EXTRAS + 10];
    uint32_t run_count;
    uint32_t particles;
} PoolImage;

/* The pool's buffers must stay as they are from then on. The caller destroys `staging`. */
ringfx_result ringfx_pool_image_prepare(Saved *saved, const Effects *effects, PoolImage *image);

/* The blocks' kinds and the strands are left to ringfx_step_amend. */
void ringfx_pool_image_apply(const PoolImage *image, const Effects *effects, bool with_totals);

ringfx_result ringfx_restore_make_room(const Saved *saved, Emitters *emitters, Scene *scene,
                                       uint32_t explicit_capacity);

/* The last that can fail. It holds rows for the emitters' values, which applying takes over. */
ringfx_result ringfx_restore_take_values(Saved *saved, Emitters *emitters);

void ringfx_restore_emitters(const Saved *saved, Emitters *emitters);
void ringfx_restore_scene(const Saved *saved, Scene *scene);

#endif
