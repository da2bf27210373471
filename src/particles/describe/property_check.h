/* Checks each field of a struct, alone, against its row of the property table. */
#ifndef RINGFX_PARTICLES_DESCRIBE_PROPERTY_CHECK_H
#define RINGFX_PARTICLES_DESCRIBE_PROPERTY_CHECK_H

#include "particles/describe/phrase.h"

/* A check goes on past a fault. Its result is that of the first. */
typedef struct Check {
    Host *host;
    bool lists_all;  /* the log hears of every fault, and not only of the first */
    bool unwalkable; /* a list cannot be read */
    ringfx_result result;
} Check;

/* A step of a path such as layers[2].lifetime, spelled out only if there is a fault. */
typedef struct Place {
    Check *check;
    const struct Place *parent; /* NULL at the descriptor, whose name is then the key */
    const char *key;            /* NULL for an element */
    uint32_t index;
} Place;

#define KEY(place, name) (&(Place){.check = (place)->check, .parent = (place), .key = (name)})
#define ELEMENT(place, i) (&(Place){.check = (place)->check, .parent = (place), .index = (i)})

/* Notes a fault: "NAME: PLACE is VALUE; allowed: ...". */
void ringfx_refuse(const Place *place, ringfx_result result, const char *value,
                   const char *allowed);

/* Tells the log "NAME: warning: PLACE PREDICATE". */
void ringfx_warn(const Place *place, const char *predicate);

void ringfx_check_properties(const Place *place, const ringfx_property_group *group,
                             const void *owner);

#endif
