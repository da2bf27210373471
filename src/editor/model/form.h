/* What the inspector shows of one layer. All of it comes from the property table. */
#ifndef RINGFX_EDITOR_FORM_H
#define RINGFX_EDITOR_FORM_H

#include "keys.h"

enum {
    MOST_FIELDS = 768
};

typedef struct Field {
    Key key;
    Key label;
    ringfx_value value;  /* its pointers last until the document's next change */
    const char *section; /* of the layer's key that it lies in */
    const char *idle;    /* why it has no effect; NULL if it has one */
    bool element;        /* of a list */
    uint32_t end;        /* the fields up to this one lie inside it */
} Field;

typedef struct FormFilter {
    const char *search; /* words that the key or its description must all have; may be NULL */
    bool only_changed;
} FormFilter;

typedef struct Form {
    uint32_t count;
    Field fields[MOST_FIELDS];
} Form;

/* Without a search it is a tree, by section. A key that has no effect is left out, unless the file
 * states it. A search gives a flat list with the best match first, and has such keys last. */
void form_fill(Form *form, const ringfx_document *document, uint32_t layer, FormFilter filter);

#endif
