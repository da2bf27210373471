/* The table of a world's emitters. */
#ifndef RINGFX_PARTICLES_EMITTERS_EMITTERS_H
#define RINGFX_PARTICLES_EMITTERS_EMITTERS_H

#include "particles/effects/effects.h"
#include "particles/emitters/emitter.h"
#include "particles/gpu/values.h"

/* A full world still takes emitters of a class, as long as it and the better ones have fewer than
 * this. So worse classes cannot shut it out. */
enum {
    CLASS_RESERVE = RINGFX_MAX_EMITTERS / 4,
    MOST_EMITTERS = RINGFX_MAX_EMITTERS + (RANKS - 1) * CLASS_RESERVE
};

typedef struct Emitters {
    Effects *effects;
    Pool *pool; /* for its table of emitters */
    Uploader *uploader;
    SpawnQueue spawns;
    Values values;
    Table table;
    uint32_t created;
    uint32_t of_rank[RANKS]; /* how many there are */
    uint64_t refused[RANKS]; /* for lack of a row */
    uint64_t requests;       /* the most that all of them make in a step */
    EmitterRecord *changes;  /* the rows that this step sends */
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

/* Makes room on the GPU for this many rows. */
ringfx_result ringfx_emitters_reserve_rows(Emitters *emitters, uint32_t rows);

/* `initial` has all but the tracks and the values. */
ringfx_result ringfx_emitter_add(Emitters *emitters, const Emitter *initial, uint32_t *row);
void ringfx_emitter_remove(Emitters *emitters, uint32_t row);

/* The steps of adding one, for those who choose its row. */
ringfx_result ringfx_emitter_reserve_tracks(Host *host, Emitter *emitter, const Effect *effect);
ringfx_result ringfx_emitters_take_values(Emitters *emitters, const Effect *effect, uint32_t *at);
void ringfx_emitters_give_values_back(Emitters *emitters, const Effect *effect, uint32_t at);
void ringfx_emitter_install(Emitters *emitters, uint32_t row, const Emitter *initial,
                            uint32_t values_at);

/* Makes room for this many Placed particles. */
ringfx_result ringfx_emitters_reserve_placed(Emitters *emitters, uint32_t count);

/* Makes the queue of explicit particles. After a failure there is none. */
ringfx_result ringfx_emitters_open_explicit(Emitters *emitters, uint32_t capacity);

Track ringfx_fresh_track(const Emitter *emitter, uint32_t layer);

/* Sets the emitter's tracks to the start of the effect. */
void ringfx_emitter_rewind(Emitter *emitter, const Effect *effect);

/* What lives came of other rules, so for a while nothing bounds its number or its end. */
void ringfx_emitter_forget_bounds(Emitter *emitter, const Effect *effect);
void ringfx_emitter_drop_backlog(Emitters *emitters, Emitter *emitter);
void ringfx_emitter_halt(Emitters *emitters, Emitter *emitter);
ringfx_emitter_state ringfx_emitter_state_of(const Emitter *emitter, const Effect *effect);

static inline bool same_pose(const Pose *a, const Pose *b) {
    bool same = a->scale == b->scale && a->rotation[3] == b->rotation[3];
    for (size_t i = 0; i < 3; i++)
        same = same && a->position[i] == b->position[i] && a->rotation[i] == b->rotation[i];
    return same;
}

static inline Pose pose_between(Pose from, Pose to, float share) {
    Pose pose = to;
    if (share < 1 && !same_pose(&from, &to)) {
        glm_vec3_lerp(from.position, to.position, share, pose.position);
        glm_quat_nlerp(from.rotation, to.rotation, share, pose.rotation);
        pose.scale = glm_lerp(from.scale, to.scale, share);
    }
    return pose;
}

/* What thinning leaves of a layer's emission. `viewer` may be NULL. */
static inline double thinned_share(const Layer *layer, const float *viewer, Pose *pose) {
    const ringfx_thinning *range = &layer->thinning;
    if (!viewer || range->end <= 0)
        return 1;
    const double distance =
        glm_vec3_distance((vec3){viewer[0], viewer[1], viewer[2]}, pose->position);
    if (distance <= range->start)
        return 1;
    return distance >= range->end ? 0 : (range->end - distance) / (range->end - range->start);
}

/* What quality, thinning and drives make of a layer's timed births. */
static inline double emitted_share(const Emitters *emitters, const Emitter *emitter,
                                   const Layer *layer, const float *viewer, Pose *pose) {
    const double driven =
        layer->drive_count
            ? emitters->values.rows[emitter->values_at + layer->values_at + VALUE_FACTORS][3]
            : 1;
    return thinned_share(layer, viewer, pose) * layer->quality * driven;
}

static inline bool has_layer(uint64_t layers, uint32_t index) {
    return layers >> index & 1;
}

static inline Emitter *emitter_at(const Emitters *emitters, uint32_t row) {
    return table_item(&emitters->table, row);
}

#endif
