#include "source.h"

#include "system/message.h"
#include "system/platform.h"

#include <headless.h>
#include <ringfx/file.h>

#include <stdlib.h>
#include <string.h>

struct WatchedFile {
    WatchedFile *next;
    FileStatus status;
    char path[];
};

static void watch(void *user, const char *path) {
    Source *source = user;
    const size_t size = strlen(path) + 1;
    WatchedFile *file = allocate(1, sizeof *file + size);
    if (!file)
        return;
    memcpy(file->path, path, size);
    file->status = platform_file_status(path);
    file->next = source->watched;
    source->watched = file;
}

static void forget_files(Source *source) {
    while (source->watched) {
        WatchedFile *next = source->watched->next;
        free(source->watched);
        source->watched = next;
    }
}

static ringfx_texture stand_in_texture(void *user, const char *name) {
    Source *source = user;
    complain("%s: note: plain white stands in for the host's texture \"%s\"", source->path, name);
    static const uint8_t white[4] = {255, 255, 255, 255};
    const ringfx_texture_desc desc = {.pixels = white, .width = 1, .height = 1};
    if (!source->white_texture.id)
        ringfx_texture_create(source->world, &desc, &source->white_texture);
    return source->white_texture;
}

static ringfx_mesh stand_in_mesh(void *user, const char *name) {
    const Source *source = user;
    complain("%s: note: a cube stands in for the host's mesh \"%s\"", source->path, name);
    ringfx_mesh cube = {0};
    ringfx_mesh_get_builtin(source->world, RINGFX_MESH_CUBE, &cube);
    return cube;
}

static ringfx_field stand_in_field(void *user, const char *name) {
    Source *source = user;
    complain("%s: note: zero stands in for the host's field \"%s\"", source->path, name);
    if (!source->field_texture) {
        glCreateTextures(GL_TEXTURE_3D, 1, &source->field_texture);
        glTextureStorage3D(source->field_texture, 1, GL_RGBA16F, 1, 1, 1);
        glClearTexImage(source->field_texture, 0, GL_RGBA, GL_FLOAT, NULL);
        const ringfx_field_desc desc = {.gl_texture = source->field_texture};
        ringfx_field_create(source->world, &desc, &source->empty_field);
    }
    return source->empty_field;
}

bool source_load(Source *source) {
    forget_files(source);
    const ringfx_load_desc desc = {
        .path = source->path,
        .file_system = {.watch = watch, .user = source},
        .resolver = {stand_in_texture, stand_in_mesh, stand_in_field, source},
        .review = source->review,
    };
    if (source->effect.id)
        return ringfx_effect_reload(source->world, source->effect, &desc) == RINGFX_OK;
    return ringfx_effect_load_with(source->world, &desc, &source->effect) == RINGFX_OK;
}

bool source_changed(const Source *source) {
    for (const WatchedFile *file = source->watched; file; file = file->next) {
        const FileStatus now = platform_file_status(file->path);
        if (now.modified != file->status.modified || now.size != file->status.size ||
            now.index != file->status.index)
            return true;
    }
    return false;
}

void source_close(Source *source) {
    forget_files(source);
    ringfx_world_destroy(source->world);
    glDeleteTextures(1, &source->field_texture);
    *source = (Source){0};
}
