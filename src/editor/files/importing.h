/* The importers, where the build has them. */
#ifndef RINGFX_EDITOR_IMPORTING_H
#define RINGFX_EDITOR_IMPORTING_H

#define SCENE_SUFFIXES ".tscn .tres .prefab .unity "
#define MODEL_SUFFIXES ".obj .gltf .glb .fbx "

/* Writes an effect file from a scene, or a mesh file from a model. The caller frees the report.
 * NULL after complaining. */
char *importing_run(const char *source, const char *output);

#endif
