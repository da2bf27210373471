/* The CPU's side of an emitter is an Emitter; the GPU's is the EmitterRecord in the same row. */
#ifndef RINGFX_PARTICLES_EMITTERS_EMITTER_H
#define RINGFX_PARTICLES_EMITTERS_EMITTER_H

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
    vec3 end, end_target; /* as `pose` and `target`, for its beams and blades */
    float time_scale, rate, size, opacity;
    vec4 tint;
    double time;
    double quiet_in; /* how long until nothing that it has emitted can be left */
    double lasting;  /* the same, without the layers that end with it */
    double sought;   /* the time that the next step has to catch up with, if it seeks */
    uint64_t user;
    uint64_t muted_layers, stopped_layers;
    uint32_t values_at;      /* if its effect has value_rows */
    uint32_t next_values_at; /* while its effect is being replaced */
    uint32_t mesh;           /* a row, or NO_ROW */
    bool paused, stopped, one_shot, seeks;
    bool collapsed;  /* its scale is 0. Followers could not grow again from that, so poses keep the
                        last. */
    bool has_end;    /* from the host */
    bool end_jumps;  /* to its target */
    bool ends;       /* the next step removes the layers that end with it */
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

#endif
