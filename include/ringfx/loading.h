/* Loading while the game runs, and giving memory back. docs/embedding.md has examples.
 * The thread rule is the context's. */
#ifndef RINGFX_LOADING_H
#define RINGFX_LOADING_H

#include <ringfx/effect.h>
#include <ringfx/view.h>

RINGFX_BEGIN

/* As ringfx_texture_create and ringfx_effect_create, but they compile nothing and wait for nothing:
 * ringfx_world_load_queued does the rest. The ids work at once, except that ringfx_emitter_create
 * gives RINGFX_NOT_READY. A gl_texture must exist until its copy is made. */
RINGFX_API ringfx_result ringfx_texture_queue(ringfx_world *world, const ringfx_texture_desc *desc,
                                              ringfx_texture *texture);
RINGFX_API ringfx_result ringfx_effect_queue(ringfx_world *world, const ringfx_effect_desc *desc,
                                             ringfx_effect *effect);

/* Works on what is queued for about this many seconds, from 0 to 10^6. It always takes one step,
 * and starts none once the time is up. Where the driver compiles on other threads, it does not wait
 * for them. `remaining`, which may be NULL, gets how many textures and effects are still to do. An
 * effect that fails is done: the log hears why, and this call goes on. */
RINGFX_API ringfx_result ringfx_world_load_queued(ringfx_world *world, float seconds,
                                                  uint32_t *remaining);

/* RINGFX_OK if it can be played, RINGFX_NOT_READY while it is queued, or the result that its
 * loading failed with. Only a wrong id is logged. A failed effect can be set anew, or released. */
RINGFX_API ringfx_result ringfx_effect_get_status(const ringfx_world *world, ringfx_effect effect);

/* Has the driver finish compiling what the ready effects need, for the view's target, so that their
 * first frame is an ordinary one. It draws no pixel and changes no particle. It may take seconds,
 * but little where there is nothing new. */
RINGFX_API ringfx_result ringfx_world_warm_up(ringfx_world *world, const ringfx_view *view);

/* Gives back the GPU memory, and the programs of custom GLSL, that no loaded effect needs. Without
 * it they are kept for later effects. It allocates smaller buffers, so it can fail; the world works
 * as before either way. */
RINGFX_API ringfx_result ringfx_world_trim(ringfx_world *world);

RINGFX_END

#endif
