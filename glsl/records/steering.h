/* The part of a layer's record for the kinds of birth and motion that few layers use. */
#ifndef RINGFX_RECORDS_STEERING_H
#define RINGFX_RECORDS_STEERING_H

#define STEERING_ROWS 1

struct Steering {
    uvec4 unused;
};

#endif
