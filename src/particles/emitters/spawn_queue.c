#include "particles/emitters/spawn_queue.h"

#include "core/budget.h"
#include "core/table.h"

#define GOLDEN_FRACTION 0x9e3779b9U

_Static_assert(BUDGET_RANKS == RANKS, "the budget has a rank for each class");

/* Keeps one absurd request from wrapping a total. */
static uint64_t countable(double count) {
    return (uint64_t)fmin(count, 1e15);
}

void ringfx_spawns_destroy(Host *host, SpawnQueue *queue) {
    ringfx_free(host, queue->requests);
    ringfx_spawns_free_explicit(host, queue);
    ringfx_free(host, queue->placed);
}

ringfx_result ringfx_spawns_reserve(Host *host, SpawnQueue *queue, uint64_t requests) {
    const uint64_t count = requests + queue->explicit_capacity + queue->placed_capacity;
    return ringfx_grow(host, &queue->requests, &queue->request_capacity,
                       (uint32_t)MIN(count, UINT32_MAX), sizeof(Request));
}

ringfx_result ringfx_spawns_reserve_explicit(Host *host, SpawnQueue *queue, uint32_t capacity) {
    queue->explicit_particles = ringfx_allocate(host, capacity, sizeof *queue->explicit_particles);
    if (queue->explicit_particles)
        queue->claims = ringfx_allocate(host, capacity, sizeof *queue->claims);
    if (!queue->claims)
        return RINGFX_OUT_OF_MEMORY;
    queue->explicit_capacity = capacity;
    return RINGFX_OK;
}

void ringfx_spawns_free_explicit(Host *host, SpawnQueue *queue) {
    ringfx_free(host, queue->explicit_particles);
    ringfx_free(host, queue->claims);
    queue->explicit_particles = NULL;
    queue->claims = NULL;
    queue->explicit_capacity = 0;
}

/* The place, from 1, for one more explicit particle of this rank; 0 if there is none. */
static uint32_t take_place(SpawnQueue *queue, uint32_t rank) {
    if (queue->explicit_count < queue->explicit_capacity)
        return ++queue->explicit_count;
    for (uint32_t worse = RANKS - 1; worse > rank; worse--) {
        const uint32_t place = queue->newest[worse];
        if (place) {
            queue->newest[worse] = queue->claims[place - 1].older;
            queue->overflowed[worse]++;
            return place;
        }
    }
    return 0;
}

void ringfx_spawns_queue_explicit(SpawnQueue *queue, Claim claim,
                                  const ringfx_explicit_particle *particles, uint32_t count) {
    const uint32_t rank = claim.rank;
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t place = take_place(queue, rank);
        if (place == 0) {
            queue->overflowed[rank] += count - i;
            return;
        }
        claim.older = queue->newest[rank];
        queue->newest[rank] = place;
        queue->claims[place - 1] = claim;
        queue->explicit_particles[place - 1] = particles[i];
    }
}

uint32_t ringfx_spawns_explicit_run(const SpawnQueue *queue, uint32_t first) {
    const Claim *claims = queue->claims;
    uint32_t end = first + 1;
    while (end < queue->explicit_count && claims[end].emitter == claims[first].emitter &&
           claims[end].layer == claims[first].layer)
        end++;
    return end - first;
}

static bool is_among(uint32_t layer, uint64_t layers) {
    return layer == NO_ROW ? layers == UINT64_MAX : layers >> layer & 1;
}

void ringfx_spawns_clear(SpawnQueue *queue, uint32_t emitter, uint64_t layers) {
    const uint32_t queued = queue->explicit_count;
    queue->explicit_count = 0;
    memset(queue->newest, 0, sizeof queue->newest);
    for (uint32_t i = 0; i < queued; i++)
        if (queue->claims[i].emitter == emitter && is_among(queue->claims[i].layer, layers))
            ringfx_spawns_count_left_out(queue, queue->claims[i].rank, 1);
        else
            ringfx_spawns_queue_explicit(queue, queue->claims[i], &queue->explicit_particles[i], 1);
    for (uint32_t i = 0; i < queue->placed_count; i++)
        if (queue->placed[i].emitter == emitter && is_among(queue->placed[i].layer, layers)) {
            ringfx_spawns_count_left_out(queue, queue->placed[i].rank,
                                         (double)queue->placed[i].count);
            queue->placed[i].count = 0;
        }
}

/* Keeps `count` of the request's particles, spread over the same span of ages. */
static void thin(Request *request, double from, uint32_t count) {
    const double groups = ceil(from / request->group);
    request->count = count;
    request->periods.firings = 0;
    if (count == 0)
        return;
    request->group = (uint32_t)ceil(count / groups);
    request->age_step *= (float)(groups / divide_up(count, request->group));
}

static void add(SpawnQueue *queue, const Request *request) {
    queue->requests[queue->request_count++] = *request;
    queue->wanted[request->rank] += request->count;
}

/* Defers as many as the layer's backlog has room for, and drops the rest. */
static void refuse(SpawnQueue *queue, const Request *request, uint64_t count, bool by_budget) {
    ringfx_spawn_counts *counts = &queue->counts[request->rank];
    Track *track = request->track;
    const uint32_t room = by_budget && request->backlog_limit > track->backlog
                              ? request->backlog_limit - track->backlog
                              : 0;
    const uint32_t deferred = (uint32_t)MIN(count, room);
    track->backlog += deferred;
    counts->waiting += deferred;
    *(by_budget ? &counts->dropped_budget : &counts->dropped_pool) += count - deferred;
}

void ringfx_spawns_request(SpawnQueue *queue, Request request, double count) {
    const uint64_t asked = countable(count);
    queue->counts[request.rank].requested += asked;
    request.offered = request.count = (uint32_t)MIN(asked, MAX_RANK_SPAWNS);
    if (asked > request.count) {
        thin(&request, count, request.count);
        refuse(queue, &request, asked - request.count, queue->budget < MAX_RANK_SPAWNS);
    }
    add(queue, &request);
}

void ringfx_spawns_request_backlog(SpawnQueue *queue, Request request) {
    request.count = request.track->backlog;
    request.track->backlog = 0;
    queue->counts[request.rank].waiting -= request.count;
    add(queue, &request);
}

void ringfx_spawns_count_left_out(SpawnQueue *queue, uint32_t rank, double count) {
    queue->counts[rank].requested += countable(count);
    queue->counts[rank].spawned += countable(count);
}

void ringfx_spawns_count_orphans(SpawnQueue *queue, uint32_t rank, uint64_t count) {
    queue->counts[rank].requested += count;
    queue->counts[rank].dropped_budget += count;
}

void ringfx_spawns_apply_budget(SpawnQueue *queue) {
    float shares[RANKS];
    uint64_t allowed[RANKS];
    for (size_t rank = 0; rank < RANKS; rank++) {
        shares[rank] = queue->guarantees[rank].budget_share;
        allowed[rank] = queue->wanted[rank];
    }
    if (queue->budget != RINGFX_UNLIMITED)
        ringfx_budget_split(queue->budget, shares, queue->wanted, allowed);

    Rationing rationings[RANKS];
    bool cuts = false;
    for (size_t rank = 0; rank < RANKS; rank++) {
        rationings[rank] = ringfx_ration_begin(
            queue->wanted[rank], MIN(allowed[rank], MAX_RANK_SPAWNS), queue->budget_phase);
        cuts |= rationings[rank].allowed < queue->wanted[rank];
    }
    if (!cuts)
        return;
    queue->budget_phase += GOLDEN_FRACTION;
    for (uint32_t i = 0; i < queue->request_count; i++) {
        Request *request = &queue->requests[i];
        const uint32_t granted = ringfx_ration_next(&rationings[request->rank], request->count);
        refuse(queue, request, request->count - granted, allowed[request->rank] <= MAX_RANK_SPAWNS);
        if (granted < request->count)
            thin(request, request->count, granted);
    }
}
