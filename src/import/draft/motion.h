/* Finds the keys for the kinds of motion that both engines have. `from` is the source's property,
 * for the report. */
#ifndef RINGFX_IMPORT_MOTION_H
#define RINGFX_IMPORT_MOTION_H

#include "draft/draft.h"

void add_burst(Layer *layer, const char *from, ringfx_burst burst);
void add_force(Layer *layer, const char *from, ringfx_force_desc force, Amount strength);

/* For a key that cannot change over a particle's life. */
ringfx_range steady_range(Layer *layer, Aspect aspect, const char *from, Amount amount);

/* The change of speed a second, at a speed and a share of the life. */
typedef float Acceleration(const void *user, float speed, float time);

/* For an acceleration along the path that no key has. It flies typical particles with it and
 * without, and makes their ratio the speed over life. The rest of the motion must be set. */
void fit_speed(Layer *layer, const char *from, Acceleration *along, const void *user);

/* Multiplies speed_over_life. */
void scale_speed(Layer *layer, Amount factor);

/* The direction and spread that are nearest to a set of unit vectors. `nominal` is for those that
 * go all ways. */
void fit_spread(ringfx_velocity *velocity, const vec3s *rays, uint32_t count, vec3s nominal);

#endif
