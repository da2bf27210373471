/* One step's requests for particles, on their way through the budget and the stream. Whatever
 * does not get through is counted here. */
#ifndef RINGFX_PARTICLES_EMITTERS_SPAWN_QUEUE_H
#define RINGFX_PARTICLES_EMITTERS_SPAWN_QUEUE_H

#include "particles/gpu/records.h"
#include "particles/gpu/uploader.h"

/* One layer of one emitter. */
typedef struct Track {
    double owed;      /* the fraction of a particle that its flow carries over */
    double spared;    /* the same for what the host asks for, while quality thins it */
    uint64_t asked;   /* by ringfx_emitter_burst since the last step */
    uint32_t backlog; /* deferred by the budget */
    uint32_t seed;
    uint32_t ordinal; /* particles so far, but for those of its timeline's bursts */
    /* Births of this period and the last. A period is the layer's horizon, so nothing is left of
     * older ones. */
    double recent, older, period_left;
} Track;

/* Particles that the host has asked for on a part of an emitter's path that no step will take. They
 * are spread from the first pose to the last. The layer is NO_ROW once it has been removed. */
typedef struct Placed {
    Pose poses[2];
    uint64_t count;
    uint32_t emitter, layer, rank, ordinal;
    bool flows; /* they come of per_distance, and are no burst */
} Placed;

typedef struct Request {
    uint32_t owner, rank, kind, count, group;
    float oldest_age, age_step;
    uint32_t backlog_limit;
    uint32_t ordinal;
    bool has_ordinal; /* if not, it takes the next ones of its track */
    Track *track;
    double quiet_in; /* for its emitter, if any of it passes the budget */
    bool ends;       /* its layer does, with the emitter */
    /* At most one of these three. */
    const ringfx_explicit_particle *particles;
    const Pose *poses;
    Periods periods;
    bool flows; /* it sends `flow` too, whose number is filled in then */
    Flow flow;
    uint32_t offered; /* the count before any thinning */
} Request;

/* Whose an explicit particle is. The layer is NO_ROW once it has been removed. */
typedef struct Claim {
    uint32_t emitter, layer, rank;
    uint32_t older; /* the place, from 1, of the one before it in its rank; 0: none */
} Claim;

typedef struct SpawnQueue {
    uint32_t budget;
    ringfx_guarantee guarantees[RANKS];
    ringfx_spawn_counts counts[RANKS]; /* the CPU's part */

    Request *requests;
    uint32_t request_count, request_capacity;
    uint64_t wanted[RANKS];
    /* Whose turn it is when there is not enough. These and the pool's phase advance by different
     * irrational fractions, so that those who pass one limit are not always cut by the next. */
    uint32_t budget_phase, stream_phase;

    ringfx_explicit_particle *explicit_particles;
    Claim *claims;
    uint32_t explicit_count, explicit_capacity;
    uint32_t newest[RANKS]; /* as Claim.older */
    uint64_t overflowed[RANKS];

    Placed *placed;
    uint32_t placed_count, placed_capacity;
} SpawnQueue;

void ringfx_spawns_destroy(Host *host, SpawnQueue *queue);

/* Room for this many requests from tracks, and one for each explicit particle and Placed. */
ringfx_result ringfx_spawns_reserve(Host *host, SpawnQueue *queue, uint64_t requests);
ringfx_result ringfx_spawns_reserve_explicit(Host *host, SpawnQueue *queue, uint32_t capacity);
void ringfx_spawns_free_explicit(Host *host, SpawnQueue *queue);

/* In a full queue, they take the places of the newest particles of worse ranks. */
void ringfx_spawns_queue_explicit(SpawnQueue *queue, Claim claim,
                                  const ringfx_explicit_particle *particles, uint32_t count);

/* How many explicit particles in a row, from this one, are of one emitter and layer. */
uint32_t ringfx_spawns_explicit_run(const SpawnQueue *queue, uint32_t first);

/* The emitter's explicit and placed particles of these layers are born and gone at once. */
void ringfx_spawns_clear(SpawnQueue *queue, uint32_t emitter, uint64_t layers);

void ringfx_spawns_request(SpawnQueue *queue, Request request, double count);

/* Asks again for all that the request's track has deferred. */
void ringfx_spawns_request_backlog(SpawnQueue *queue, Request request);
void ringfx_spawns_count_left_out(SpawnQueue *queue, uint32_t rank, double count);

/* For what the host asked of a layer that was removed before the step. */
void ringfx_spawns_count_orphans(SpawnQueue *queue, uint32_t rank, uint64_t count);

/* Cuts the requests down to the budget. */
void ringfx_spawns_apply_budget(SpawnQueue *queue);

/* Writes as many of them to the stream as it takes, and no more than `most_rows`, best rank first,
 * describes them in the step, and empties the queue. The range has no buffer if there is nothing to
 * spawn. */
BufferRange ringfx_spawns_send(SpawnQueue *queue, Uploader *uploader, uint32_t most_rows,
                               Step *step);

static inline void drop_backlog(SpawnQueue *queue, uint32_t rank, Track *track) {
    queue->counts[rank].waiting -= track->backlog;
    queue->counts[rank].dropped_budget += track->backlog;
    track->backlog = 0;
}

#endif
