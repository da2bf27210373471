/* The part of a layer's record for the kinds of look that few layers use. */
#ifndef RINGFX_RECORDS_STYLE_H
#define RINGFX_RECORDS_STYLE_H

#define STYLE_ROWS 1

struct Style {
    float hue_min, hue_span;  /* radians */
    float slowest, per_speed; /* of by_speed */
};

#endif
