#ifndef RINGFX_IMPORT_UNITY_LOOK_H
#define RINGFX_IMPORT_UNITY_LOOK_H

#include "unity/system.h"

/* Their body, material, colour, trail and light. Their birth must be set. */
void unity_look(const System *system);

#endif
