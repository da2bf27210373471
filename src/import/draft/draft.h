/* The effect that an import is making, and what it has to say about it. A source's reader fills
 * each layer in that source's own axes and units, and then places it. */
#ifndef RINGFX_IMPORT_DRAFT_H
#define RINGFX_IMPORT_DRAFT_H

#include "base/project.h"
#include "base/ramp.h"
#include "import_desc.h"

typedef enum Fidelity {
    EXACT,
    APPROXIMATED,
    LEFT_OUT,
    FIDELITIES
} Fidelity;

typedef enum Aspect {
    MOTION, /* and birth */
    LOOK
} Aspect;

typedef struct Note {
    Fidelity fidelity;
    Aspect aspect;
    const char *property, *how;
} Note;

/* One particle system of the source. */
typedef struct Emitter {
    const char *path, *type;
    Note *notes;
    uint32_t note_count;
    Index noted; /* the properties of those */
} Emitter;

typedef struct Layer {
    struct Draft *draft;
    Job *job;
    Emitter *emitter;
    ringfx_layer_desc desc; /* its ids count the draft's assets from 1 */
    ringfx_burst bursts[RINGFX_MAX_BURSTS];
    ringfx_force_desc forces[RINGFX_MAX_LAYER_FORCES];
    ringfx_child children[RINGFX_MAX_CHILDREN];
    /* These become keys once the layer is placed. */
    mat4s shape_frame;
    Ramp flow, push; /* X, Y and Z of the velocity and the force over life */
    bool hidden;     /* by the source, which may show it later */
} Layer;

/* An image or a mesh file to write, or a built-in mesh. */
typedef struct Asset {
    const char *name, *extension; /* a built-in mesh has no extension */
    const char *bytes;
    size_t size;
    const char *file; /* its name beside the output, once a layer is known to use it */
} Asset;

typedef struct Draft {
    Job *job;
    const ImportDesc *desc;
    Project project;
    const char *format; /* such as "Godot 4" */
    Emitter *emitters[RINGFX_MAX_EFFECT_LAYERS];
    Layer *layers[RINGFX_MAX_EFFECT_LAYERS];
    uint32_t emitter_count, layer_count;
    Asset *assets;
    uint32_t asset_count;
    const char **warnings;
    uint32_t warning_count;
    Index warned, images;
} Draft;

/* Its first layer, which has the last part of the path for a name. */
Layer *add_emitter(Draft *draft, const char *path, const char *type);

/* Another layer of the same emitter. */
Layer *copy_layer(const Layer *layer, const char *suffix);

/* Equal ones are kept once. */
uint64_t add_asset(Draft *draft, Asset asset);

/* About the whole file. Each is said once. */
void warn(Draft *draft, const char *text);

void approximate(Layer *layer, Aspect aspect, const char *property, const char *how);
void leave_out(Layer *layer, Aspect aspect, const char *property, const char *why);

/* Unless something else has been said of it. */
void note_exact(Layer *layer, const char *property);

/* Rounded, and from 0 to 1e9. */
static inline uint32_t whole(float number) {
    return number > 0 ? (uint32_t)fminf(roundf(number), 1e9F) : 0;
}

static inline float middle_of(ringfx_range range) {
    return (range.min + range.max) / 2;
}

static inline bool has_amount(ringfx_range range) {
    return range.min != 0 || range.max != 0;
}

static inline ringfx_range range_times(ringfx_range range, float factor) {
    const float a = range.min * factor, b = range.max * factor;
    return (ringfx_range){fminf(a, b), fmaxf(a, b)};
}

#endif
