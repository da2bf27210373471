/* Checks each field of a struct, alone, against its row of the property table. */
#ifndef RINGFX_PARTICLES_DESCRIBE_PROPERTY_CHECK_H
#define RINGFX_PARTICLES_DESCRIBE_PROPERTY_CHECK_H

#include "particles/describe/phrase.h"

/* A step of a path such as layers[2].lifetime, spelled out only if there is a fault. */
typedef struct Place {
    Host *host;
    const struct Place *parent; /* NULL at the descriptor, whose name is then the key */
    const char *key;            /* NULL for an element */
    uint32_t index;
} Place;

#define KEY(place, name) (&(Place){.host = (place)->host, .parent = (place), .key = (name)})
#define ELEMENT(place, i) (&(Place){.host = (place)->host, .parent = (place), .index = (i)})

void ringfx_report_value(const Place *place, const char *value, const char *allowed);

/* Tells the log, and has the value of the result. */
#define REFUSE(place, result, value, allowed) (ringfx_report_value(place, value, allowed), (result))

ringfx_result ringfx_check_properties(const Place *place, const ringfx_property_group *group,
                                      const void *owner);

#endif
