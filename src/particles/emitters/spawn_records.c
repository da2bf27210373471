/* Requests into one slice of the stream: records in order of rank, then what is extra to some of
 * them, in rows of a record's size. */
#include "particles/emitters/spawn_queue.h"

#include <string.h>

#define ROOT_3_FRACTION 0xbb67ae85U

_Static_assert(sizeof(ringfx_explicit_particle) <= sizeof(SpawnRecord), "a particle fits a row");

typedef struct Sums {
    uint32_t records[RANKS], particles[RANKS];
    uint64_t rows;
} Sums;

static uint32_t extra_rows(const Request *request) {
    if (request->particles)
        return request->count;
    return request->flows + (request->poses ? 2U : request->periods.firings > 0);
}

static uint32_t rows_of(const Request *request) {
    return request->count ? 1 + extra_rows(request) : 0;
}

static Sums sums_of(const SpawnQueue *queue) {
    Sums sum = {0};
    for (uint32_t i = 0; i < queue->request_count; i++) {
        const Request *request = &queue->requests[i];
        sum.records[request->rank] += request->count > 0;
        sum.particles[request->rank] += request->count;
        sum.rows += rows_of(request);
    }
    return sum;
}

/* Within a rank, the requests take turns to go first. */
static void cut_to(SpawnQueue *queue, uint64_t rows) {
    const uint64_t first = (uint64_t)queue->stream_phase * queue->request_count >> 32;
    queue->stream_phase += ROOT_3_FRACTION;
    for (uint32_t rank = 0; rank < RANKS; rank++)
        for (uint32_t i = 0; i < queue->request_count; i++) {
            Request *request = &queue->requests[(first + i) % queue->request_count];
            if (request->rank != rank)
                continue;
            if (rows_of(request) > rows) {
                const uint32_t kept = rows && request->particles ? (uint32_t)rows - 1 : 0;
                queue->counts[rank].dropped_stream += request->count - kept;
                request->count = kept;
            }
            rows -= rows_of(request);
        }
}

/* Gives the record's `extra`. */
static uint32_t write_extra(const Request *request, uint32_t ordinal, SpawnRecord *rows,
                            uint32_t at) {
    if (request->flows) {
        Flow flow = request->flow;
        flow.number = ordinal - request->track->seed;
        flow.has_poses = request->poses != NULL;
        memcpy(&rows[at], &flow, sizeof flow);
        if (request->poses)
            memcpy(&rows[at + 1], request->poses, 2 * sizeof(Pose));
        return EXTRA_FLOW << EXTRA_SHIFT | at;
    }
    if (request->poses) {
        memcpy(&rows[at], request->poses, 2 * sizeof(Pose));
        return EXTRA_POSES << EXTRA_SHIFT | at;
    }
    if (request->periods.firings) {
        memcpy(&rows[at], &request->periods, sizeof(Periods));
        return EXTRA_PERIODS << EXTRA_SHIFT | at;
    }
    for (uint64_t i = 0; request->particles && i < request->count; i++)
        memcpy(&rows[at + i], &request->particles[i * request->offered / request->count],
               sizeof *request->particles);
    return request->particles ? EXTRA_PARTICLES << EXTRA_SHIFT | at : NONE;
}

static void write_records(const SpawnQueue *queue, const Sums *sum, SpawnRecord *rows, Step *step) {
    uint32_t next_record[RANKS];
    uint32_t next_particle[RANKS];
    uint32_t particles = 0;
    for (size_t rank = 0; rank < RANKS; rank++) {
        next_record[rank] = step->record_count;
        next_particle[rank] = step->host_first[rank] = particles;
        step->host_count[rank] = sum->particles[rank];
        step->record_count += sum->records[rank];
        particles += sum->particles[rank];
    }
    uint32_t next_extra = step->record_count;
    for (uint32_t i = 0; i < queue->request_count; i++) {
        const Request *request = &queue->requests[i];
        if (request->count == 0)
            continue;
        Track *track = request->track;
        uint32_t *of_kind = &step->host_of_kind[request->kind / 4][request->kind % 4];
        const uint32_t ordinal =
            request->has_ordinal ? request->ordinal : track->seed + track->ordinal;
        rows[next_record[request->rank]++] = (SpawnRecord){
            .first = next_particle[request->rank],
            .owner = request->owner,
            .ordinal = ordinal,
            .group = request->poses ? request->count : request->group,
            .oldest_age = request->oldest_age,
            .age_step = request->age_step,
            .extra = write_extra(request, ordinal, rows, next_extra),
            .first_of_kind = *of_kind,
        };
        *of_kind += request->count;
        next_particle[request->rank] += request->count;
        track->ordinal += request->has_ordinal ? 0 : request->count;
        next_extra += extra_rows(request);
    }
}

static void empty(SpawnQueue *queue) {
    for (size_t rank = 0; rank < RANKS; rank++) {
        queue->counts[rank].requested += queue->overflowed[rank];
        queue->counts[rank].dropped_stream += queue->overflowed[rank];
        queue->overflowed[rank] = queue->wanted[rank] = 0;
        queue->newest[rank] = 0;
    }
    queue->request_count = queue->explicit_count = queue->placed_count = 0;
}

BufferRange ringfx_spawns_send(SpawnQueue *queue, Uploader *uploader, uint32_t most_rows,
                               Step *step) {
    Sums sum = sums_of(queue);
    const ringfx_slice *slice = NULL;
    uint64_t rows = MIN(sum.rows, most_rows);
    for (; rows; rows /= 2) {
        slice = ringfx_upload_try(uploader, (size_t)rows * sizeof(SpawnRecord));
        if (slice)
            break;
    }
    if (rows < sum.rows) {
        cut_to(queue, rows);
        sum = sums_of(queue);
    }
    BufferRange range = {0};
    if (slice) {
        write_records(queue, &sum, slice->data, step);
        range = ringfx_upload_finish(uploader, slice);
    }
    empty(queue);
    return range;
}
