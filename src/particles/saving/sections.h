/* The sections of a saved world, each both written and read by one function. */
#ifndef RINGFX_PARTICLES_SAVING_SECTIONS_H
#define RINGFX_PARTICLES_SAVING_SECTIONS_H

#include "particles/saving/saved.h"

/* No sum of shifts or of steps gets near these. */
#define FARTHEST 1e18F
#define LATEST 1e18

/* Users keep these, so what they read never changes. More goes at a section's end, or in a new one.
 */
void ringfx_code_world(Codec *codec, Saved *saved);
void ringfx_code_scene(Codec *codec, Saved *saved);
void ringfx_code_effects(Codec *codec, Saved *saved);
void ringfx_code_emitters(Codec *codec, Saved *saved);
void ringfx_code_particles(Codec *codec, Saved *saved);

/* It reads nothing that another release wrote. */
void ringfx_code_private(Codec *codec, Saved *saved);

/* Parts that both use. */
void ringfx_code_pose(Codec *codec, Pose *pose);
bool ringfx_code_owner(Codec *codec, const Saved *saved, uint32_t *emitter, uint32_t *layer);
void ringfx_code_extra(Codec *codec, Saved *saved, uint32_t extra);

static inline void code_vector(Codec *codec, const char *name, float vector[3]) {
    ringfx_code_floats(codec, name, vector, 3, -FARTHEST, FARTHEST);
}

static inline void code_time(Codec *codec, double *seconds) {
    ringfx_code_doubles(codec, "time", seconds, 1, -LATEST, LATEST);
}

#endif
