#ifndef RINGFX_IMPORT_GODOT_BIRTH_H
#define RINGFX_IMPORT_GODOT_BIRTH_H

#include "godot/system.h"

/* When and where particles are born, and with what velocity. */
void godot_birth(const System *system);

#endif
