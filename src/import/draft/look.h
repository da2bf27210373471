/* Finds the keys for the kinds of size, turning and colour that both engines have. `from` is the
 * source's property, for the report. */
#ifndef RINGFX_IMPORT_LOOK_H
#define RINGFX_IMPORT_LOOK_H

#include "draft/draft.h"

/* Each of the three is a range at birth times an amount over life. */
void set_size(Layer *layer, const char *from, const ringfx_range birth[3], const Amount life[3]);

/* Multiplies the width, the height and the depth. */
void stretch_body(Layer *layer, vec3s factors);

/* In degrees a second. An axis below 0 is that of spin_degrees. */
void set_spin(Layer *layer, const char *from, int axis, Amount spin);

ringfx_range *axis_range(ringfx_axis_ranges *ranges, int axis);

/* Gives a quad or a mesh this rotation within its emitter, or if `fixed`, within the world. */
void orient(Layer *layer, mat4s rotation, bool fixed);

/* Each particle takes a random place along `birth`, and a mix of the two gradients. All are linear.
 * The blend must be set. */
void set_color(Layer *layer, Ramp birth, Amount life);

#endif
