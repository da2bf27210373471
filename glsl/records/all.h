/* Every constant and record that C and GLSL share. The files of this folder are compiled as both.
 * Members come in rows of 16 bytes, which gives the same layout in C, std140 and std430. */
#include "records/bindings.h"
#include "records/pool.h"
#include "records/sort.h"
#include "records/step.h"
