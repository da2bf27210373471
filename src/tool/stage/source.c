#include "source.h"

#include "system/message.h"
#include "system/platform.h"

#include <headless.h>
#include <ringfx/document.h>

#include <stdio.h>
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

static bool load(Source *source, const char *text) {
    const ringfx_load_desc desc = {
        .path = source->path,
        .text = text,
        .file_system = {.watch = watch, .user = source},
        .resolver = {stand_in_texture, stand_in_mesh, stand_in_field, source},
        .review = source->review,
    };
    if (source->effect.id)
        return ringfx_effect_reload(source->world, source->effect, &desc) == RINGFX_OK;
    return ringfx_effect_load_with(source->world, &desc, &source->effect) == RINGFX_OK;
}

static void report(void *source, const char *message) {
    ringfx_context_report(ringfx_world_context(((Source *)source)->world), message);
}

static bool find_layer(Source *source, const ringfx_effect_desc *effect) {
    char message[2048];
    snprintf(message, sizeof message, "%s: --layer names \"%s\", but its layers are", source->path,
             source->layer);
    for (uint32_t i = 0; i < effect->layer_count; i++) {
        char digits[16];
        snprintf(digits, sizeof digits, "%u", i);
        const char *name = effect->layers[i].name ? effect->layers[i].name : digits;
        if (strcmp(name, source->layer) == 0) {
            source->layer_index = i;
            return true;
        }
        const size_t used = strlen(message);
        snprintf(message + used, sizeof message - used, "%s \"%s\"", i ? "," : "", name);
    }
    report(source, message);
    return false;
}

/* The others still play, since they may be its parents. One that draws nothing is left as it is,
 * or a review would warn of its mask. */
static bool hide_others(Source *source, ringfx_document *document) {
    const ringfx_effect_desc *effect = ringfx_document_effect(document);
    ringfx_document_begin(document);
    for (uint32_t i = 0; i < effect->layer_count; i++) {
        const ringfx_layer_desc *layer = &effect->layers[i];
        const ringfx_value mask = {.type = RINGFX_PROPERTY_UINT,
                                   .whole = i == source->layer_index ? SHOWN_MASK : HIDDEN_MASK};
        char key[32];
        snprintf(key, sizeof key, "layers[%u].view_mask", i);
        if (layer->sprite != RINGFX_SPRITE_NONE || layer->mesh.id || layer->strand.type)
            ringfx_document_set(document, key, &mask);
    }
    if (ringfx_document_commit(document) == RINGFX_OK)
        return true;
    report(source, "there is no room to hide the other layers");
    return false;
}

bool source_load(Source *source) {
    forget_files(source);
    const ringfx_document_desc desc = {
        .path = source->path, .file_system = {.watch = watch, .user = source}, .defer_files = true};
    ringfx_document *document = NULL;
    /* The plain load tells what is wrong with a file that cannot be opened. */
    if (!source->layer || ringfx_document_open(&desc, &document) != RINGFX_OK)
        return load(source, NULL);
    const bool loaded = find_layer(source, ringfx_document_effect(document)) &&
                        hide_others(source, document) &&
                        load(source, ringfx_document_text(document));
    ringfx_document_destroy(document);
    return loaded;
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
