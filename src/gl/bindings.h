/* Saves and puts back the host's bindings around a call. With no_state_queries, neither.
 * A query makes a threaded driver catch up first, so all of a call's come before its commands. */
#ifndef RINGFX_GL_BINDINGS_H
#define RINGFX_GL_BINDINGS_H

#include "gl/commands.h"

enum {
    SAVED_STORAGE = 8,
    SAVED_UNIFORMS = 3,
    SAVED_UNITS = 15,
    SAVED_IMAGES = 2
};

typedef struct SavedImage {
    GLint name, level, layered, layer, access, format;
} SavedImage;

typedef struct SavedBindings {
    /* Set by the caller: the target that it will bind on each texture unit, or 0; whether it will
     * bind images; and whether the last block of uniforms. The rest is always saved. */
    GLenum targets[SAVED_UNITS];
    bool with_images, with_scene;

    GLint program, dispatch_buffer, active_unit;
    BufferRange storage[SAVED_STORAGE], uniforms[SAVED_UNIFORMS];
    GLint textures[SAVED_UNITS], samplers[SAVED_UNITS];
    SavedImage images[SAVED_IMAGES];
} SavedBindings;

void ringfx_bindings_save(const ringfx_context *context, SavedBindings *saved);
void ringfx_bindings_restore(const ringfx_context *context, const SavedBindings *saved);

#endif
