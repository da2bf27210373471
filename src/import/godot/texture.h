/* Godot's textures: files, parts of them, gradients, and those that lie in a scene. */
#ifndef RINGFX_IMPORT_GODOT_TEXTURE_H
#define RINGFX_IMPORT_GODOT_TEXTURE_H

#include "assets/image.h"
#include "godot/resource.h"

/* NULL if there is none, and with a note if there is one that cannot be had. */
const Image *image_of(Layer *layer, const char *from, Resource texture);

/* The first vectors of an ImageTexture of floats. NULL if it does not have them. */
const vec3s *vectors_in(Job *job, Resource texture, uint32_t count);

#endif
