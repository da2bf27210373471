#ifndef RINGFX_IMPORT_UNITY_BIRTH_H
#define RINGFX_IMPORT_UNITY_BIRTH_H

#include "unity/system.h"

/* When and where particles are born, and with what velocity. */
void unity_birth(const System *system);

#endif
