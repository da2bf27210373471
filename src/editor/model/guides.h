/* The outline of a layer's shape, cone and forces, and the handles by which they are dragged. All
 * of it is in the emitter's space. */
#ifndef RINGFX_EDITOR_GUIDES_H
#define RINGFX_EDITOR_GUIDES_H

#include "keys.h"

#include <cglm/cglm.h>

enum {
    MOST_LINES = 1024,
    MOST_HANDLES = 48
};

typedef enum Subject {
    SUBJECT_SHAPE,
    SUBJECT_VELOCITY,
    SUBJECT_FORCE
} Subject;

typedef struct Line {
    vec3 from, to;
    Subject subject;
} Line;

typedef enum Grip {
    GRIP_POINT,     /* the value is the way from the origin, over `gain` */
    GRIP_DIRECTION, /* the same, of length 1 */
    GRIP_LENGTH,    /* it is how many times the axis fits into that way */
    GRIP_ANGLE      /* it is the degrees between the axis and that way */
} Grip;

typedef struct Handle {
    Key key;
    Subject subject;
    Grip grip;
    vec3 position, origin, axis;
    float gain;
    int component; /* for a length that is one number of a vector */
} Handle;

typedef struct Guides {
    uint32_t line_count, handle_count;
    Line lines[MOST_LINES];
    Handle handles[MOST_HANDLES];
} Guides;

/* `least` is a length at which handles are still told apart on the screen. */
void guides_fill(Guides *guides, const ringfx_document *document, uint32_t layer, float least);

/* The value that the handle's key gets when it is dragged to a point: within the key's limits, and
 * with no more digits than a hand can mean. */
ringfx_value handle_value_at(const Handle *handle, const ringfx_document *document, vec3 point);

#endif
