#include "assets.h"

#include "decoder.h"
#include "mesh_file.h"

#include <string.h>

enum {
    PIXEL_SIZE = 4
};

const Asset *ringfx_assets_find(const Asset *assets, AssetKind kind, const char *path) {
    while (assets && (assets->kind != kind || strcmp(assets->path, path) != 0))
        assets = assets->next;
    return assets;
}

/* The decoder's memory is malloc's, and what a document keeps is the host's. */
static ringfx_result read_pixels(Asset *asset, const FileRequest *request) {
    ringfx_texture_desc *image = &asset->image;
    TRY(ringfx_read_image(&asset->memory, request, image));
    const ringfx_bytes decoded = {image->pixels, (size_t)image->width * image->height * PIXEL_SIZE};
    char *copy;
    const ringfx_result result = ringfx_loader_copy(&asset->memory, decoded, &copy);
    ringfx_free_pixels(image->pixels);
    image->pixels = (const uint8_t *)copy;
    return result;
}

static ringfx_result add(Asset **assets, const Loader *loader, AssetKind kind,
                         const FileRequest *request) {
    Loader memory = ringfx_loader_like(loader);
    Asset *asset = ringfx_loader_allocate(&memory, sizeof *asset);
    if (!asset)
        return RINGFX_OUT_OF_MEMORY;
    *asset = (Asset){.next = *assets, .memory = memory, .kind = kind};
    const ringfx_bytes path = ringfx_sized_text(request->path, 0);
    ringfx_result result = ringfx_loader_copy(&asset->memory, path, &asset->path);
    if (result == RINGFX_OK)
        result = kind == ASSET_IMAGE  ? read_pixels(asset, request)
                 : kind == ASSET_MESH ? ringfx_read_mesh_file(&asset->memory, request, &asset->mesh)
                                      : ringfx_read_glsl(&asset->memory, request, &asset->source);
    /* The asset outlasts the log of this reading. */
    asset->memory.log = (ringfx_log){0};
    if (result == RINGFX_OK)
        *assets = asset;
    else
        ringfx_loader_free(&asset->memory);
    return result;
}

ringfx_result ringfx_assets_want(Asset **assets, const Loader *loader, AssetKind kind,
                                 const FileRequest *request, const Asset **asset) {
    Asset *found = (Asset *)ringfx_assets_find(*assets, kind, request->path);
    if (!found) {
        TRY(add(assets, loader, kind, request));
        found = *assets;
    }
    found->wanted = true;
    *asset = found;
    return RINGFX_OK;
}

void ringfx_assets_settle(Asset **assets, bool accepted) {
    while (*assets) {
        Asset *asset = *assets;
        asset->in_use = accepted ? asset->wanted : asset->in_use;
        asset->wanted = false;
        if (asset->in_use) {
            assets = &asset->next;
        } else {
            *assets = asset->next;
            ringfx_loader_free(&asset->memory);
        }
    }
}
