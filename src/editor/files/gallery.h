/* What comes with ringfx: effects to start from, and the images and meshes that they use. */
#ifndef RINGFX_EDITOR_GALLERY_H
#define RINGFX_EDITOR_GALLERY_H

#include "model/keys.h"

enum {
    GALLERY_ROOM = 128
};

typedef struct GalleryItem {
    Key name;               /* from the gallery's folder */
    uint32_t columns, rows; /* of an image, as the effects use it */
} GalleryItem;

/* In the order of their names. */
typedef struct GalleryList {
    uint32_t count;
    GalleryItem items[GALLERY_ROOM];
} GalleryList;

typedef struct Gallery {
    GalleryList effects, images, meshes;
} Gallery;

/* A folder that is missing gives an empty one. */
void gallery_read(Gallery *gallery, const char *folder);

#endif
