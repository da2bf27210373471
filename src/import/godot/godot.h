#ifndef RINGFX_IMPORT_GODOT_H
#define RINGFX_IMPORT_GODOT_H

#include "draft/draft.h"

bool is_godot_text(const File *file);

/* Adds the emitters of a scene, or one for a process material. */
void import_godot(Draft *draft, const File *file);

#endif
