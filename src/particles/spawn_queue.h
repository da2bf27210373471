/* One step's requests for particles, on their way through the budget and the stream. Whatever
 * does not get through is counted here. */
#ifndef RINGFX_PARTICLES_SPAWN_QUEUE_H
#define RINGFX_PARTICLES_SPAWN_QUEUE_H

#include "particles/players.h"

typedef struct Request {
    uint32_t owner, rank, count, group;
    float oldest_age, age_step;
    uint32_t backlog_limit;
    uint32_t ordinal;
    bool has_ordinal; /* if not, it takes the next ones of its track */
    Track *track;
    const ringfx_explicit_particle *particles;
} Request;

/* Explicit particles of one layer. The layer is NO_ROW once it has been removed. */
typedef struct Batch {
    uint32_t player, layer, count;
} Batch;

typedef struct SpawnQueue {
    uint32_t budget;
    ringfx_guarantee guarantees[RANKS];
    ringfx_spawn_counts counts[RANKS]; /* the CPU's part */

    Request *requests;
    uint32_t request_count, request_capacity;
    uint64_t wanted[RANKS];

    ringfx_explicit_particle *explicit_particles;
    Batch *batches;
    uint32_t explicit_count, explicit_capacity, batch_count;
    uint64_t overflowed[RANKS];
    bool explicit_ready;
} SpawnQueue;

void ringfx_spawns_destroy(Host *host, SpawnQueue *queue);

/* Room for this many requests from tracks, and one for each explicit particle. */
ringfx_result ringfx_spawns_reserve(Host *host, SpawnQueue *queue, uint64_t requests);
ringfx_result ringfx_spawns_reserve_explicit(Host *host, SpawnQueue *queue, uint32_t capacity);

void ringfx_spawns_queue_explicit(SpawnQueue *queue, Batch batch, uint32_t rank,
                                  const ringfx_explicit_particle *particles);

void ringfx_spawns_request(SpawnQueue *queue, Request request, double count);

/* Asks again for all that the request's track has deferred. */
void ringfx_spawns_request_backlog(SpawnQueue *queue, Request request);
void ringfx_spawns_count_left_out(SpawnQueue *queue, uint32_t rank, double count);

/* Cuts the requests down to the budget. */
void ringfx_spawns_apply_budget(SpawnQueue *queue, uint32_t phase);

/* Writes as many of them to the stream as it takes, best rank first, describes them in the step,
 * and empties the queue. The range has no buffer if there is nothing to spawn. */
BufferRange ringfx_spawns_send(SpawnQueue *queue, Uploader *uploader, Step *step);

static inline void drop_backlog(SpawnQueue *queue, uint32_t rank, Track *track) {
    queue->counts[rank].waiting -= track->backlog;
    queue->counts[rank].dropped_budget += track->backlog;
    track->backlog = 0;
}

/* Keeps `count` of the request's particles, spread over the same span of ages. */
void ringfx_request_thin(Request *request, uint32_t count);

#endif
