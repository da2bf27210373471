/* A world's effects, and the rows that their layers have on the GPU. */
#ifndef RINGFX_PARTICLES_EFFECTS_EFFECTS_H
#define RINGFX_PARTICLES_EFFECTS_EFFECTS_H

#include "particles/assets/resources.h"
#include "particles/effects/effect.h"

typedef struct Effects {
    Resources *resources;
    Table table;
    Table layer_rows;
    float quality;
    Needs live; /* of the effects that may have particles now */
} Effects;

void ringfx_effects_init(Effects *effects, Resources *resources);
void ringfx_effects_destroy(Effects *effects);

/* Frees the effect if it has neither an id nor an emitter. */
void ringfx_effects_collect(Effects *effects, uint32_t row);

/* For each layer of `old`, the index of the layer that takes its place, or NO_ROW. Those layers
 * get its row. A disabled layer takes no place. */
void ringfx_effects_match(const Effect *old, Effect *effect, uint32_t *successors);

/* Gives each layer its kind. Those with GLSL of their own take the kinds with the fewest layers. */
void ringfx_effects_choose_kinds(const Effects *effects, Effect *effect);

/* Makes room for the layers that have no row. Publishing then gives them one, and sends every
 * layer's record to the GPU. */
ringfx_result ringfx_effects_reserve(Effects *effects, const Effect *effect);
void ringfx_effects_publish(Effects *effects, const ringfx_effect_desc *desc, Effect *effect);

/* Puts a published effect in the place of another, which it returns to be unbuilt. */
Effect ringfx_effects_replace(Effects *effects, uint32_t row, const Effect *effect,
                              const uint32_t *successors);

void ringfx_effects_set_quality(Effects *effects, float quality);

/* Sends its largest_scale, if that has changed. A flock has one grid for all its emitters. */
void ringfx_effects_scale_flocks(const Effects *effects, Effect *effect);

/* Tells the GPU where every layer's meshes and images lie, after they have moved. */
void ringfx_effects_follow_resources(const Effects *effects);

/* Works out `live` from the effects that are marked so. */
void ringfx_effects_sum_live(Effects *effects);

static inline Effect *effect_at(const Effects *effects, uint32_t row) {
    return table_item(&effects->table, row);
}

#endif
