/* Reads the values that stand alone: truths, numbers, choices, colours, curves and names. */
#ifndef RINGFX_FILE_VALUES_H
#define RINGFX_FILE_VALUES_H

#include "node.h"

/* Writes the property's C type to field. A zero that C would take for an amount is refused. */
ringfx_result ringfx_read_value(const Node *node, const ringfx_property *property, void *field);

/* Writes the pointer and the count into the struct that has them. */
ringfx_result ringfx_read_palette(const Node *list, const ringfx_property *property, char *owner);

/* The index of a string among the property's choices. */
ringfx_result ringfx_read_choice(const Node *node, const ringfx_property *property, int *choice);

#endif
