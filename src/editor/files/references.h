/* The paths of images, meshes and GLSL in an effect that changes its folder. */
#ifndef RINGFX_EDITOR_REFERENCES_H
#define RINGFX_EDITOR_REFERENCES_H

#include <ringfx/document.h>

typedef struct Relocation {
    const char *from; /* the effect's absolute path */
    const char *to;   /* its new one; NULL: the paths become absolute */
    /* What lies in this folder is copied beside the new file, so that a user's effect does not lean
     * on an installed one. NULL: nothing is copied. */
    const char *gallery;
    bool all_relative; /* even paths that would still lead to their files are written anew */
} Relocation;

/* The text with paths that lead to the same files. The caller frees it. If a path has to change,
 * any faults become comments. NULL after complaining. */
char *references_relocate(const char *text, const Relocation *relocation);

/* Where a value keeps its path, or NULL for a type that has none. */
const char **reference_in(ringfx_value *value);

#endif
