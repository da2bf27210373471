#ifndef RINGFX_IMPORT_GODOT_H
#define RINGFX_IMPORT_GODOT_H

#include "godot/resource.h"

/* Adds the emitters of a scene, or one for a process material. */
void import_godot(Draft *draft, const File *file);

#endif
