#include "images.h"

#include "decoder.h"

#include <string.h>

typedef struct Image {
    struct Image *next;
    ringfx_phrase place;
    FileRequest file;
    const ringfx_layer_desc *layer;
    ringfx_texture *texture;
    bool owns_texture; /* or it shares an earlier image's */
} Image;

ringfx_result ringfx_note_image(const Node *node, ringfx_texture *texture) {
    Loader *loader = node->loader;
    Image *image = ringfx_loader_allocate(loader, sizeof *image);
    if (!image)
        return RINGFX_OUT_OF_MEMORY;
    *image = (Image){.place = ringfx_node_place(node),
                     .file = {.limit = RINGFX_MAX_IMAGE_FILE_SIZE, .place = image->place.text},
                     .layer = loader->layer,
                     .texture = texture};
    TRY(ringfx_resolve_path(loader, node->json->valuestring, &image->file.path));
    Image **end = &loader->images;
    while (*end)
        end = &(*end)->next;
    *end = image;
    return RINGFX_OK;
}

/* All but the pixels. */
static ringfx_texture_desc usage_of(const Image *image) {
    const ringfx_layer_desc *layer = image->layer;
    const bool framed = image->texture != &layer->strand.texture;
    const bool normal_map = image->texture == &layer->normal_map;
    return (ringfx_texture_desc){
        .columns = framed && layer->flipbook.columns > 0 ? layer->flipbook.columns : 1,
        .rows = framed && layer->flipbook.rows > 0 ? layer->flipbook.rows : 1,
        .premultiplied = !normal_map && layer->blend == RINGFX_BLEND_PREMULTIPLIED,
        .normal_map = normal_map};
}

static bool same_file(const Image *a, const Image *b) {
    return strcmp(a->file.path, b->file.path) == 0;
}

static bool same_texture(const Image *a, const Image *b) {
    const ringfx_texture_desc x = usage_of(a), y = usage_of(b);
    return same_file(a, b) && x.columns == y.columns && x.rows == y.rows &&
           x.premultiplied == y.premultiplied && x.normal_map == y.normal_map;
}

static ringfx_result make_texture(Loader *loader, Image *image,
                                  const ringfx_texture_desc *decoded) {
    const Image *twin = loader->images;
    while (!same_texture(twin, image))
        twin = twin->next;
    if (twin != image) {
        *image->texture = *twin->texture;
        return RINGFX_OK;
    }
    ringfx_texture_desc desc = usage_of(image);
    desc.pixels = decoded->pixels;
    desc.width = decoded->width;
    desc.height = decoded->height;
    const ringfx_result result = ringfx_texture_create(loader->world, &desc, image->texture);
    if (result != RINGFX_OK)
        return REFUSE_FILE(loader, &image->file, result, "cannot be a texture: %s",
                           ringfx_context_last_error(ringfx_world_context(loader->world)));
    image->owns_texture = true;
    return RINGFX_OK;
}

/* Serves the image and every later use of its file. */
static ringfx_result load_file(Loader *loader, Image *first) {
    ringfx_bytes bytes;
    TRY(ringfx_open_file(loader, &first->file, &bytes));
    ringfx_texture_desc decoded = {0};
    ringfx_result result = ringfx_decode_image(loader, &first->file, bytes, &decoded);
    ringfx_close_file(loader, bytes);
    for (Image *image = first; image && result == RINGFX_OK; image = image->next)
        if (same_file(image, first))
            result = make_texture(loader, image, &decoded);
    ringfx_free_pixels(decoded.pixels);
    return result;
}

ringfx_result ringfx_load_images(Loader *loader) {
    for (Image *image = loader->images; image; image = image->next)
        if (!image->texture->id)
            TRY(load_file(loader, image));
    return RINGFX_OK;
}

void ringfx_release_images(Loader *loader) {
    for (const Image *image = loader->images; image; image = image->next)
        if (image->owns_texture)
            (void)ringfx_texture_release(loader->world, *image->texture);
}
