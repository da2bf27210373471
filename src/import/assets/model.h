/* OBJ, glTF and FBX files, through assimp. */
#ifndef RINGFX_IMPORT_MODEL_H
#define RINGFX_IMPORT_MODEL_H

#include "assets/mesh.h"

#define MODEL_EXTENSIONS "obj gltf glb fbx"

typedef struct Model {
    Mesh *mesh;          /* NULL if it could not be read */
    const char *trouble; /* why */
    float unit;          /* the file's, in metres */
    bool guessed;        /* it has several parts, and none of the name that was asked for */
} Model;

/* With no name, all of it as its nodes place it. With one, the part of that name or else the first,
 * in its own axes. */
Model read_model(Draft *draft, const File *file, const char *part);

/* The same, with a warning in place of the trouble. */
Model read_model_or_warn(Draft *draft, const File *file, const char *part);

#endif
