/* The CPU's side of an emitter is an Emitter; the GPU's is the EmitterRecord in the same row. */
#ifndef RINGFX_PARTICLES_EMITTERS_EMITTERS_H
#define RINGFX_PARTICLES_EMITTERS_EMITTERS_H

#include "particles/effects/effects.h"
#include "particles/emitters/spawn_queue.h"

typedef struct Pose {
    vec3 position;
    float scale;
    versor rotation;
} Pose;

typedef struct Emitter {
    uint32_t effect, seed;
    Track *tracks; /* they stay with the row */
    uint32_t track_capacity;
    Pose pose;  /* at the end of the last step */
    Pose start; /* of the path to the target: the pose, unless it teleported */
    Pose target;
    float time_scale, rate, size;
    vec4 tint;
    double time;
    double quiet_in; /* how long until nothing that it has emitted can be left */
    bool paused, stopped, one_shot, teleported;
    bool anonymous; /* the host never had its id */
    bool asked;     /* the host has asked for particles since the last step */
    bool active;    /* the GPU may have particles of it */
    bool sweep;     /* the next step removes them */
    bool changed;   /* its row on the GPU is out of date */
} Emitter;

typedef struct Emitters {
    Effects *effects;
    Pool *pool; /* for its table of emitters */
    Uploader *uploader;
    SpawnQueue spawns;
    Table table;
    uint32_t created;
    uint64_t requests;      /* the most that all of them make in a step */
    EmitterRecord *changes; /* the rows that this step sends */
    uint32_t change_count, change_capacity;
    Buffer spare_changes;
} Emitters;

void ringfx_emitters_init(Emitters *emitters, Effects *effects, Pool *pool, Uploader *uploader);
void ringfx_emitters_destroy(Emitters *emitters);

/* Makes room for an effect's emitters to play its replacement, and then has them do so. */
ringfx_result ringfx_emitters_prepare_change(Emitters *emitters, uint32_t effect_row,
                                             const Effect *replacement);
void ringfx_emitters_follow_change(Emitters *emitters, uint32_t effect_row, const Effect *old,
                                   const uint32_t *successors);

void ringfx_emitters_shift(Emitters *emitters, const float origin[3]);

/* Makes room on the CPU and in the stream for a step of this many requests from tracks. */
ringfx_result ringfx_emitters_reserve_step(Emitters *emitters, uint64_t requests);

/* `initial` has all but the tracks. */
ringfx_result ringfx_emitter_add(Emitters *emitters, const Emitter *initial, uint32_t *row);
void ringfx_emitter_remove(Emitters *emitters, uint32_t row);

/* Sets the emitter's tracks to the start of the effect. */
void ringfx_emitter_rewind(Emitter *emitter, const Effect *effect);
void ringfx_emitter_drop_backlog(Emitters *emitters, Emitter *emitter);
void ringfx_emitter_halt(Emitters *emitters, Emitter *emitter);
ringfx_emitter_state ringfx_emitter_state_of(const Emitter *emitter, const Effect *effect);

static inline Emitter *emitter_at(const Emitters *emitters, uint32_t row) {
    return table_item(&emitters->table, row);
}

#endif
