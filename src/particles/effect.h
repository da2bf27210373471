#ifndef RINGFX_PARTICLES_EFFECT_H
#define RINGFX_PARTICLES_EFFECT_H

#include "core/table.h"
#include "particles/custom_glsl.h"
#include "particles/timeline.h"

/* The resources that a layer holds. */
typedef enum Use {
    USE_TEXTURE,
    USE_NORMAL_MAP,
    USE_STRAND_TEXTURE,
    USE_MESH,
    USE_SHAPE_MESH,
    USE_FIELDS, /* one for each force */
    USES = USE_FIELDS + RINGFX_MAX_LAYER_FORCES
} Use;

/* What the CPU keeps of a layer. The GPU's part is the Layer at `row`. */
typedef struct EffectLayer {
    uint32_t row, rank, features;
    uint32_t backlog;
    ringfx_thinning thinning;
    ringfx_range lifetime;
    double horizon; /* this long after a birth, nothing that came of it is left */
    Timing timing;
    CustomGlsl custom;
    uint32_t uses[USES]; /* rows, or NO_ROW */
    char name[RINGFX_MAX_NAME + 1];
} EffectLayer;

typedef struct Effect {
    EffectLayer *layers;
    ringfx_effect_info info;
    Needs needs;
    uint32_t requests; /* the most that one emitter makes in a step */
    uint32_t emitters;
    bool live; /* it may have particles now */
} Effect;

typedef struct Effects {
    Table table;
    Table layer_rows;
} Effects;

void ringfx_effects_init(Effects *effects);
void ringfx_effects_destroy(ringfx_world *world);

/* Frees the effect if it has neither an id nor an emitter. */
void ringfx_effect_collect(ringfx_world *world, uint32_t row);

/* Makes all of an effect but its layers' rows. After a failure, unbuild it all the same. */
ringfx_result ringfx_effect_build(ringfx_world *world, const ringfx_effect_desc *desc,
                                  Effect *effect);
void ringfx_effect_unbuild(ringfx_world *world, Effect *effect);

/* What follows from children: horizons, reaches, generations, and the effect's info. */
void ringfx_effect_survey(const ringfx_effect_desc *desc, Effect *effect);

static inline ringfx_result check_layer_index(Host *host, const Effect *effect, uint32_t layer) {
    if (layer < effect->info.layer_count)
        return RINGFX_OK;
    return FAIL(host, RINGFX_INVALID, "there is no layer %u: the effect has %u", layer,
                effect->info.layer_count);
}

static inline Effect *effect_at(const Effects *effects, uint32_t row) {
    return table_item(&effects->table, row);
}

#endif
