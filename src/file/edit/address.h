/* Follows a key such as "layers[2].shape.radius" through the property table and a tree. */
#ifndef RINGFX_FILE_ADDRESS_H
#define RINGFX_FILE_ADDRESS_H

#include "text/tree.h"

#include <ringfx/property.h>

typedef struct Step {
    const ringfx_property *property; /* for an element, that of its list; NULL for the whole file */
    bool element;
    uint32_t index;
    const cJSON *json; /* NULL if the file leaves it out */
} Step;

typedef struct Address {
    const char *key;
    Step steps[RINGFX_MAX_FILE_DEPTH]; /* the first is the whole file */
    uint32_t last;                     /* the index of the step that the key names */
} Address;

/* Each element on the way must exist. With to_insert the key names a list, or any place up to its
 * end, and the last step is an element. */
ringfx_result ringfx_address_find(const Loader *loader, const Tree *tree, const char *key,
                                  bool to_insert, Address *address);

/* The rows of the keys inside it; NULL unless it is an object. */
const ringfx_property_group *ringfx_step_group(const Step *step);

/* That of its property; for an element, GROUP, or COLOR in a palette. */
ringfx_property_type ringfx_step_type(const Step *step);

/* Where the step's value lies in a descriptor of the same tree; for a list, its count. */
const void *ringfx_address_field(const Address *address, const ringfx_effect_desc *effect);

#endif
