#ifndef RINGFX_IMPORT_GODOT_MOTION_H
#define RINGFX_IMPORT_GODOT_MOTION_H

#include "godot/system.h"

/* All that changes their velocity or carries them. Their birth must be set. */
void godot_motion(const System *system);

#endif
