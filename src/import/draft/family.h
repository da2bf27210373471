/* Sub-emitters. These calls take layers that are placed. */
#ifndef RINGFX_IMPORT_FAMILY_H
#define RINGFX_IMPORT_FAMILY_H

#include "draft/draft.h"

/* Makes a layer one that is born only around its parents' particles. */
void adopt(Layer *child);

/* The rule's layer is filled in. Parents that form a circle are refused. */
void add_child(Layer *parent, const char *from, const Layer *child, ringfx_child rule);

/* No trigger fires once at an age. So an unseen copy of the parent dies then, and bears them. */
void add_child_at_age(Layer *parent, const char *from, const Layer *child, ringfx_child rule,
                      float age);

#endif
