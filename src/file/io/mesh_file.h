/* ringfx's own file of a mesh: arrays of numbers in JSON, as docs/looks.md describes. */
#ifndef RINGFX_FILE_MESH_FILE_H
#define RINGFX_FILE_MESH_FILE_H

#include "files.h"

/* The arrays lie in the loader's memory. ringfx_mesh_create accepts whatever this does. */
ringfx_result ringfx_read_mesh_file(Loader *loader, const FileRequest *request,
                                    ringfx_mesh_desc *desc);

#endif
