#ifndef RINGFX_IMPORT_UNITY_MOTION_H
#define RINGFX_IMPORT_UNITY_MOTION_H

#include "unity/system.h"

/* All that changes their velocity or carries them. Their birth must be set. */
void unity_motion(const System *system);

#endif
