/* A world's state apart from any world: what is gathered to be written, and what is read to be
 * restored. Emitters, tracks and particles refer to the effects and layers listed here. */
#ifndef RINGFX_PARTICLES_SAVING_SAVED_H
#define RINGFX_PARTICLES_SAVING_SAVED_H

#include "particles/emitters/emitters.h"
#include "particles/saving/codec.h"
#include "particles/scene/scene.h"

/* What a particle may keep beside its record. The format fixes the numbers of the public ones. */
typedef enum Extra {
    EXTRA_INHERITED_COLOR,
    EXTRA_CUSTOM_COLOR,
    EXTRA_HOOK_INDEX,
    EXTRA_HOOK_STORAGE,
    EXTRA_HOOK_LOOK,
    EXTRA_BIRTH_FRAME,
    EXTRA_NOISE,
    EXTRA_IMPACTS,
    PUBLIC_EXTRAS,
    EXTRA_MOTION = PUBLIC_EXTRAS,
    EXTRAS
} Extra;

typedef struct ExtraKind {
    uint32_t memory, words;
    uint32_t fill; /* for a particle that was saved without it */
    size_t at;     /* the offset in a Layout of its place */
} ExtraKind;

const ExtraKind *ringfx_extra_kind(uint32_t extra);

/* The buffer and the offset of the first slot's words. The offset is 0 if the pool has none. */
const Buffer *ringfx_extra_place(const Pool *pool, uint32_t extra, size_t *offset);

/* Meshes and fields have no names. They are known by their place, in order of creation, among the
 * fields, or among the meshes with as many triangles. Gives how many there are. */
uint32_t ringfx_list_alike(const Resources *resources, ResourceKind kind, uint32_t triangles,
                           uint32_t rows[RINGFX_MAX_MESHES]);

typedef struct SavedParameter {
    const char *name;
    float value[4];
} SavedParameter;

typedef struct SavedParameters {
    SavedParameter *items;
    uint32_t count;
} SavedParameters;

typedef struct SavedLayer {
    const char *name;
    uint32_t extras; /* a bit for each that its particles have */
    double horizon;  /* as in Layer */
    uint32_t index;  /* in the world's effect; NO_ROW if it is disabled there */
} SavedLayer;

typedef struct SavedEffect {
    const char *name;
    uint64_t id;
    uint32_t namesakes; /* earlier effects with that name */
    SavedLayer *layers;
    uint32_t layer_count;
    SavedParameters parameters;
    uint32_t row; /* in the world, or NO_ROW */
    bool changed; /* it has more layers there, or they last for other times */
} SavedEffect;

typedef struct SavedEmitter {
    Emitter emitter;
    uint32_t mesh_triangles;
    SavedParameters parameters;
} SavedEmitter;

typedef struct SavedParticle {
    uint32_t emitter, layer;
    float position[3], age, velocity[3];
    uint32_t seed;
} SavedParticle;

typedef struct SavedTrail {
    uint32_t emitter, layer;
    uint32_t words[TRAIL_WORDS]; /* with the number of its particle in place of a slot */
} SavedTrail;

typedef struct SavedCall {
    uint32_t emitter, layer;
    ringfx_explicit_particle particle;
} SavedCall;

/* The items of its three tables are SavedEmitter, Collider and Force. */
typedef struct Saved {
    Heap heap;
    uint32_t seed, steps, created, child_budget;
    double unstepped;
    float quality;
    Scene scene;
    SpawnQueue spawns; /* its budgets, counts and phases, and what is placed */
    SavedEffect *effects;
    uint32_t effect_count;
    Table emitters;
    SavedParticle *particles;
    uint32_t particle_count;
    uint32_t *extras[EXTRAS]; /* for all particles, or NULL */

    bool exact; /* it has the private section */
    uint64_t frame, refused[RANKS];
    float last_dt;
    Counters counters;
    SavedTrail *trails;
    SavedCall *calls;
    uint32_t trail_count, call_count;
} Saved;

static inline SavedEmitter *saved_emitter(const Saved *saved, uint32_t row) {
    return table_item(&saved->emitters, row);
}

static inline SavedEffect *saved_effect_of(const Saved *saved, uint32_t emitter_row) {
    return &saved->effects[saved_emitter(saved, emitter_row)->emitter.effect];
}

static inline SavedLayer *saved_layer(const Saved *saved, uint32_t emitter_row, uint32_t layer) {
    return &saved_effect_of(saved, emitter_row)->layers[layer];
}

#endif
