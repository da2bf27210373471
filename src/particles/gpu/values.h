/* The rows of all emitters' values, as glsl/pool/values.glsl reads them. The CPU has the truth, and
 * a step sends what has changed. */
#ifndef RINGFX_PARTICLES_GPU_VALUES_H
#define RINGFX_PARTICLES_GPU_VALUES_H

#include "particles/gpu/device.h"
#include "particles/gpu/pool.h"
#include "particles/gpu/uploader.h"

typedef struct Values {
    vec4 *rows;
    uint32_t capacity;
    Regions regions;
    uint32_t changed_begin, changed_end;
} Values;

void ringfx_values_destroy(Host *host, Values *values);

/* Takes rows, which hold anything. Earlier ones keep their numbers, but may move in memory. */
ringfx_result ringfx_values_take(const Device *device, Pool *pool, Values *values, uint32_t count,
                                 uint32_t *at);

/* Gives the row, and notes that it is to be sent. */
float *ringfx_values_change(Values *values, uint32_t row);

void ringfx_values_send(Values *values, Uploader *uploader, const Pool *pool);

#endif
