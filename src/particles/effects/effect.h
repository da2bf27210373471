/* What the CPU keeps of an effect. */
#ifndef RINGFX_PARTICLES_EFFECTS_EFFECT_H
#define RINGFX_PARTICLES_EFFECTS_EFFECT_H

#include "core/table.h"
#include "particles/describe/timeline.h"
#include "particles/effects/curves.h"
#include "particles/effects/custom_glsl.h"
#include "particles/effects/drives.h"
#include "particles/gpu/records.h"

/* The resources that a layer holds. */
typedef enum Use {
    USE_TEXTURE,
    USE_NORMAL_MAP,
    USE_STRAND_TEXTURE,
    USE_STYLE_IMAGES, /* as in Style */
    USE_MESH = USE_STYLE_IMAGES + STYLE_IMAGES,
    USE_SHAPE_MESH,
    USE_FIELDS, /* one for each force */
    USES = USE_FIELDS + RINGFX_MAX_LAYER_FORCES
} Use;

/* What the CPU keeps of a layer. The GPU's part is the LayerRecord at `row`. */
typedef struct Layer {
    uint32_t row, rank, kind;
    Features features;
    uint32_t backlog;
    ringfx_thinning thinning;
    ringfx_range lifetime; /* from 0 if it is driven */
    float min_quality;
    float quality;                    /* the share of its own births that it has */
    ChildRule rules[CHILD_RULE_ROWS]; /* at full quality */
    uint32_t rule_count;
    vec3 offset, strand_end;
    bool blade;
    bool ends;          /* with its emitter */
    double after_death; /* for how long its children and its trail last */
    Drive *drives;
    uint32_t drive_count;
    uint32_t values_at; /* as in LayerRecord; 0 if it has no parameters */
    double horizon;     /* this long after a birth, nothing that came of it is left */
    double family;      /* the most particles that one birth can lead to, itself included */
    double aftermath;   /* the same after a death; without end if deaths or impacts are reported */
    double lead;        /* its prewarm, or its ancestors' */
    bool is_child, disabled;
    bool steered;    /* the plain kinds cannot move it */
    bool reports;    /* it, or a descendant, has events */
    bool hands_over; /* a burst is due just as one of its own dies */
    Timing timing;
    Tables tables;
    CustomGlsl custom, pixel_hook;
    uint32_t apart, ranks_ahead; /* as in Style */
    uint32_t frames;             /* that it uses of its images; 0: all */
    uint32_t uses[USES];         /* rows, or NO_ROW */
    char name[RINGFX_MAX_NAME + 1];
} Layer;

typedef struct Effect {
    Layer *layers;
    ringfx_effect_info info;
    Needs needs;
    ProgramSet programs; /* all that it needs, alone or beside the effects before it */
    uint32_t requests;   /* the most rows of spawn records that one emitter needs in a step */
    uint32_t rank;       /* the best of its layers' */
    uint32_t emitters;
    uint32_t value_rows;  /* of each emitter */
    bool has_ends;        /* of beams or blades */
    char *name;           /* empty if it has none */
    float largest_scale;  /* among its emitters, if it flocks */
    float flock_scale;    /* as its records have it */
    ringfx_result status; /* RINGFX_OK once it can be played */
    bool live;            /* it may have particles now */
} Effect;

static inline ringfx_result check_layer_index(Host *host, const Effect *effect, uint32_t layer) {
    if (layer < effect->info.layer_count)
        return RINGFX_OK;
    return FAIL(host, RINGFX_INVALID, "there is no layer %u: the effect has %u", layer,
                effect->info.layer_count);
}

/* Its parameters are those of its GLSL, of its pixel hook and of its drives, in that order. */
static inline uint32_t hook_parameter_count(const Layer *layer) {
    return layer->custom.parameter_count + layer->pixel_hook.parameter_count;
}

static inline uint32_t parameter_count(const Layer *layer) {
    return hook_parameter_count(layer) + layer->drive_count;
}

static inline const char *parameter_name(const Layer *layer, uint32_t nth) {
    if (nth < layer->custom.parameter_count)
        return layer->custom.names[nth];
    return nth < hook_parameter_count(layer)
               ? layer->pixel_hook.names[nth - layer->custom.parameter_count]
               : layer->drives[nth - hook_parameter_count(layer)].name;
}

/* A burst that is due just as a step ends belongs to the next. Those who hand over to it are there
 * until then too, since they live longer by its slack and that of advance.glsl. */
static inline float overtime_of(const Layer *layer) {
    return layer->hands_over ? (float)(MOST_SLACK + 1.2e-5 * layer->lifetime.max) : 0;
}

static inline uint32_t bucket_of(const Layer *layer) {
    if (layer->features & WITH(MESH))
        return layer->uses[USE_MESH] + 1;
    return layer->features & WITH(SOLID) ? BUCKET_SOLID_QUADS : BUCKET_BLENDED;
}

static inline float trail_interval(const ringfx_strand *strand) {
    return strand->duration / (float)strand->segments;
}

#endif
