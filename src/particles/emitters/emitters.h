/* The CPU's side of an emitter is an Emitter; the GPU's is the EmitterRecord in the same row. */
#ifndef RINGFX_PARTICLES_EMITTERS_EMITTERS_H
#define RINGFX_PARTICLES_EMITTERS_EMITTERS_H

#include "particles/effects/effects.h"
#include "particles/emitters/spawn_queue.h"

typedef struct Emitter {
    uint32_t effect, seed;
    uint32_t rank; /* its effect's, when it was made */
    Track *tracks; /* they stay with the row */
    uint32_t track_capacity;
    Pose pose;  /* at the end of the last step */
    Pose start; /* of the path to the target: the pose, unless it has jumped */
    Pose target;
    vec3 lead;     /* how far it has come since the last step, before `start` and without a jump */
    float skipped; /* the length of what it has moved since then and not counted there */
    float stride;  /* both of these and its path, in the last step that took time */
    float time_scale, rate, size;
    vec4 tint;
    double time;
    double quiet_in; /* how long until nothing that it has emitted can be left */
    bool paused, stopped, one_shot;
    bool wiped;      /* it was cleared after it got its target */
    bool guided;     /* the host has moved or teleported it since the last step */
    bool redirected; /* it has had a new target since the last update */
    bool restyled;   /* it has had a call since then that shows with no time passing */
    bool anonymous;  /* the host never had its id */
    bool asked;      /* the host has asked for particles since the last step */
    bool active;     /* the GPU may have particles of it */
    bool sweep;      /* the next step removes them */
    bool changed;    /* its row on the GPU is out of date */
} Emitter;

typedef struct Emitters {
    Effects *effects;
    Pool *pool; /* for its table of emitters */
    Uploader *uploader;
    SpawnQueue spawns;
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

/* `initial` has all but the tracks. */
ringfx_result ringfx_emitter_add(Emitters *emitters, const Emitter *initial, uint32_t *row);
void ringfx_emitter_remove(Emitters *emitters, uint32_t row);

/* Sets the emitter's tracks to the start of the effect. */
void ringfx_emitter_rewind(Emitter *emitter, const Effect *effect);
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

static inline Emitter *emitter_at(const Emitters *emitters, uint32_t row) {
    return table_item(&emitters->table, row);
}

#endif
