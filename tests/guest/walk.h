/* A random walk over the public API. Actions draw their arguments through these functions, which
 * note what result the next call may have. */
#ifndef RINGFX_TESTS_GUEST_WALK_H
#define RINGFX_TESTS_GUEST_WALK_H

#include "scene.h"

typedef enum Kind {
    KIND_EFFECT,
    KIND_EMITTER,
    KIND_COLLIDER,
    KIND_FORCE,
    KIND_TEXTURE,
    KIND_MESH,
    KIND_FIELD,
    KIND_COUNT
} Kind;

enum {
    IDS_OF_A_KIND = 4,
    OPEN_SLICES = 3
};

typedef struct KnownId {
    uint64_t id;
    bool live;
    bool may_be_refused; /* it releases itself, or is fit for some uses only */
} KnownId;

typedef struct Walk {
    Scene scene; /* it plays on, and its ids are not among those below */
    uint32_t seed, step;
    uint64_t random;
    KnownId ids[KIND_COUNT][IDS_OF_A_KIND];

    bool stale;    /* the next call has to be refused */
    bool dubious;  /* it may be */
    bool accepted; /* the last one was */

    ringfx_slice slices[OPEN_SLICES]; /* a closed one has no data */
    uint64_t uniform_frame;
    ringfx_world_stats stats; /* the last that were read */
} Walk;

extern Walk walk;

uint32_t below(uint32_t limit);

static inline bool one_in(uint32_t times) {
    return below(times) == 0;
}

/* In the range, or now and then extreme or no number at all. */
float number(float min, float max);
uint32_t amount(uint32_t most);

#define POINT                                                                                      \
    { number(-2, 2), number(-2, 2), number(-2, 2) }

/* Mostly a live one. */
KnownId *pick(Kind kind);

/* A field for an effect, collider or force to use. */
ringfx_field pick_field(void);

void release(Kind kind, KnownId *known);

/* Keeps the id if the last call was accepted, and releases the one whose place it takes. */
void remember(Kind kind, uint64_t id, bool may_be_refused);

void change_an_effect(void);
void change_an_emitter(void);
void change_a_collider_or_force(void);
void change_a_resource(void);
void change_the_world(void);
void run_a_frame(void);
void use_the_stream(void);
void use_a_document(void);
void use_other_owners(void);

/* Gives back the slices that use_the_stream left open. */
void close_slices(void);

#endif
