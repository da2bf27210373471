/* The mesh of a 3D draw pass, as a quad, a built-in mesh, a mesh file or a trail. */
#ifndef RINGFX_IMPORT_GODOT_BODY_H
#define RINGFX_IMPORT_GODOT_BODY_H

#include "godot/resource.h"

/* The layer's blend must be set. It gives the rotation that takes our quad or mesh to Godot's. */
mat4s set_body(Layer *layer, const char *from, Resource mesh);

#endif
