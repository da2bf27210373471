/* The images, meshes and GLSL files that a document has read. They outlast its changes, so that an
 * edit reads only what is new. */
#ifndef RINGFX_FILE_ASSETS_H
#define RINGFX_FILE_ASSETS_H

#include "files.h"

typedef enum AssetKind {
    ASSET_IMAGE,
    ASSET_MESH,
    ASSET_GLSL
} AssetKind;

typedef struct Asset {
    struct Asset *next;
    Loader memory; /* holds the asset itself too */
    AssetKind kind;
    char *path;
    ringfx_texture_desc image; /* its pixels, width and height */
    ringfx_mesh_desc mesh;
    const char *source;
    bool in_use, wanted; /* by the document as it is; by the change that is being checked */
} Asset;

/* NULL if the file has not been read. */
const Asset *ringfx_assets_find(const Asset *assets, AssetKind kind, const char *path);

/* Reads the file, unless it has been read. */
ringfx_result ringfx_assets_want(Asset **assets, const Loader *loader, AssetKind kind,
                                 const FileRequest *request, const Asset **asset);

/* Frees all but those that the change wanted if it is accepted, or else those that were in use. */
void ringfx_assets_settle(Asset **assets, bool accepted);

#endif
