#include "gallery.h"

#include "paths.h"

#include <dirent.h>
#include <string.h>

typedef struct Finder {
    Gallery *gallery;
    const ringfx_document *document;
} Finder;

static void add(GalleryList *list, const char *name, uint32_t columns, uint32_t rows) {
    uint32_t at = 0;
    while (at < list->count && strcmp(list->items[at].name.text, name) < 0)
        at++;
    GalleryItem *item = &list->items[at];
    if (at == list->count || strcmp(item->name.text, name) != 0) {
        if (list->count == GALLERY_ROOM)
            return;
        memmove(item + 1, item, (list->count++ - at) * sizeof *item);
        *item = (GalleryItem){key_format("%s", name), 1, 1};
    }
    item->columns = MAX(item->columns, columns);
    item->rows = MAX(item->rows, rows);
}

static bool note_file(void *user, const char *key, const ringfx_value *value) {
    const Finder *finder = user;
    const bool framed = strcmp(key_within_layer(key), "texture") == 0;
    const ringfx_flipbook flipbook =
        framed ? ringfx_document_effect(finder->document)->layers[key_layer(key)].flipbook
               : (ringfx_flipbook){0};
    if (value->type == RINGFX_PROPERTY_TEXTURE && value->text)
        add(&finder->gallery->images, value->text, flipbook.columns, flipbook.rows);
    if (value->type == RINGFX_PROPERTY_MESH && value->file)
        add(&finder->gallery->meshes, value->file, 1, 1);
    return value->stated;
}

void gallery_read(Gallery *gallery, const char *folder) {
    gallery->effects.count = gallery->images.count = gallery->meshes.count = 0;
    DIR *listing = opendir(folder);
    for (const struct dirent *entry; listing && (entry = readdir(listing)) != NULL;) {
        const Path path = path_format("%s/%s", folder, entry->d_name);
        ringfx_document *document;
        if (!path_has_suffix(path.text, ".json ") ||
            ringfx_document_open(&(ringfx_document_desc){.path = path.text, .defer_files = true},
                                 &document) != RINGFX_OK)
            continue;
        add(&gallery->effects, entry->d_name, 1, 1);
        keys_visit(document, "layers", note_file, &(Finder){gallery, document});
        ringfx_document_destroy(document);
    }
    if (listing)
        closedir(listing);
}
