/* Reads the values that lead out of the file: textures, meshes, fields and GLSL. */
#ifndef RINGFX_FILE_REFERENCES_H
#define RINGFX_FILE_REFERENCES_H

#include "node.h"

ringfx_result ringfx_read_texture(const Node *node, const ringfx_property *property,
                                  ringfx_texture *texture);

ringfx_result ringfx_read_mesh(const Node *node, const ringfx_property *property,
                               ringfx_mesh *mesh);

ringfx_result ringfx_read_field(const Node *node, const ringfx_property *property,
                                ringfx_field *field);

/* A string, or a list of lines. */
ringfx_result ringfx_read_source(const Node *node, const ringfx_property *property,
                                 const char **source);

/* Given the file or the source that the object's keys have set, supplies the other. */
ringfx_result ringfx_complete_glsl(const Node *object, ringfx_glsl *glsl);

#endif
