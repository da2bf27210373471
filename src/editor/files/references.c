#include "references.h"

#include "model/keys.h"
#include "paths.h"
#include "system/message.h"
#include "system/platform.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

typedef struct Mover {
    const Relocation *relocation;
    ringfx_document *document;
    bool failed;
} Mover;

const char **reference_in(ringfx_value *value) {
    if (value->type == RINGFX_PROPERTY_MESH)
        return &value->file;
    const bool names_file =
        value->type == RINGFX_PROPERTY_TEXTURE || value->type == RINGFX_PROPERTY_PATH;
    return names_file ? &value->text : NULL;
}

static bool holds(const char *path, const char *bytes, size_t size) {
    size_t other_size = 0;
    char *other = file_read(path, size, &other_size);
    const bool same = other && other_size == size && memcmp(bytes, other, size) == 0;
    free(other);
    return same;
}

/* A different file of that name is left alone, and the copy gets a number. */
static bool copy_beside(const Relocation *relocation, Path *file) {
    size_t size = 0;
    char *bytes = file_read(file->text, RINGFX_MAX_IMAGE_FILE_SIZE, &size);
    if (!bytes)
        return errno == ENOENT || complain("cannot read %s: %s", file->text, strerror(errno));
    const Path wanted = path_resolve(relocation->to, file->text + strlen(relocation->gallery) + 1);
    const char *name = path_name(wanted.text), *suffix = name + strcspn(name, ".");
    *file = wanted;
    for (int i = 2; platform_file_status(file->text).exists && !holds(file->text, bytes, size); i++)
        *file = path_format("%.*s_%d%s", (int)(suffix - wanted.text), wanted.text, i, suffix);
    (void)folder_create(path_folder(file->text).text);
    const bool copied =
        platform_file_status(file->text).exists || file_write(file->text, bytes, size);
    free(bytes);
    return copied;
}

static bool move_reference(void *user, const char *key, const ringfx_value *value) {
    Mover *mover = user;
    const Relocation *relocation = mover->relocation;
    ringfx_value moved = *value;
    const char **written = reference_in(&moved);
    if (!written || !*written)
        return value->stated;
    Path file = path_resolve(relocation->from, *written);
    if (relocation->gallery && path_is_inside(relocation->gallery, file.text) &&
        !path_is_inside(relocation->gallery, relocation->to))
        mover->failed |= !copy_beside(relocation, &file);
    if (relocation->to && !relocation->all_relative &&
        strcmp(path_resolve(relocation->to, *written).text, file.text) == 0)
        return false;
    const Path path = relocation->to ? path_relative(relocation->to, file.text) : file;
    *written = path.text;
    ringfx_document_set(mover->document, key, &moved);
    return false;
}

char *references_relocate(const char *text, const Relocation *relocation) {
    Mover mover = {.relocation = relocation};
    const ringfx_document_desc desc = {.text = text, .defer_files = true, .salvage = true};
    if (ringfx_document_open(&desc, &mover.document) == RINGFX_OK) {
        const char *before = ringfx_document_text(mover.document);
        ringfx_document_begin(mover.document);
        keys_visit(mover.document, "layers", move_reference, &mover);
        if (ringfx_document_commit(mover.document) != RINGFX_OK)
            mover.failed = !complain("the effect's paths cannot be written for that folder");
        if (ringfx_document_text(mover.document) != before)
            text = ringfx_document_text(mover.document);
    }
    char *moved = mover.failed ? NULL : allocate(strlen(text) + 1, 1);
    if (moved)
        memcpy(moved, text, strlen(text) + 1);
    ringfx_document_destroy(mover.document);
    return moved;
}
