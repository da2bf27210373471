#ifndef RINGFX_IMPORT_UNITY_MESHES_H
#define RINGFX_IMPORT_UNITY_MESHES_H

#include "assets/mesh.h"
#include "unity/library.h"

/* The fileIDs of those that come with Unity. */
enum {
    UNITY_CUBE = 10202,
    UNITY_CYLINDER = 10206,
    UNITY_SPHERE,
    UNITY_CAPSULE,
    UNITY_PLANE,
    UNITY_QUAD
};

/* In our axes and in metres. NULL if there is none, and with a warning if it cannot be had. */
Mesh *unity_mesh(Library *library, const Value *reference);

#endif
