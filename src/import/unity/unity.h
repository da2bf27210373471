#ifndef RINGFX_IMPORT_UNITY_H
#define RINGFX_IMPORT_UNITY_H

#include "draft/draft.h"

bool is_unity_text(const File *file);

/* The folder that has the Assets or Packages folder above the file, or NULL. */
const char *unity_root(Job *job, const char *file);

/* Adds the particle systems of a prefab or a scene. */
void import_unity(Draft *draft, const File *file);

#endif
