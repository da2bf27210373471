/* How far a layer travels when its emitter does, for per_distance. */
#ifndef RINGFX_PARTICLES_EMITTERS_PATH_H
#define RINGFX_PARTICLES_EMITTERS_PATH_H

#include "particles/emitters/emitters.h"

/* From the emitter's `start` to this pose, while its end goes between those two places. It is the
 * path of the layer's offset, or for a blade the longer of its two edges. */
double ringfx_path_length(const Emitter *emitter, const Layer *layer, Pose to,
                          const float last_end[3], const float end[3]);

#endif
