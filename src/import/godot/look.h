#ifndef RINGFX_IMPORT_GODOT_LOOK_H
#define RINGFX_IMPORT_GODOT_LOOK_H

#include "godot/system.h"

/* Their body, material and colour. The layer must be placed. Each further draw pass adds a layer.
 */
void godot_look(const System *system);

#endif
