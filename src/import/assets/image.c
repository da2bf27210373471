#include "assets/image.h"

#include "assets/codecs.h"

/* What has been made of an image, since many layers may share one. */
typedef struct Derived {
    ringfx_texture texture;
    const Image *keyed, *turned;
    uint32_t columns, rows; /* that it was turned with */
} Derived;

static uint32_t side_for(float pixels) {
    return MIN(MAX(whole(pixels), 1), RINGFX_MAX_TEXTURE_SIZE);
}

Image *image_make(Job *job, const char *name, float width, float height) {
    Image *image = NEW(job, Image);
    *image = (Image){.name = name,
                     .width = side_for(width),
                     .height = side_for(height),
                     .extent = {{width, height}}};
    image->pixels = job_take(job, (size_t)image->width * image->height, 4);
    image->derived = NEW(job, Derived);
    return image;
}

static uint8_t *pixel_at(const Image *image, uint32_t x, uint32_t y) {
    return image->pixels + 4 * ((size_t)y * image->width + x);
}

/* The pixel at that share of the way across and down. */
static const uint8_t *nearest(const Image *image, float x, float y) {
    const uint32_t column = whole(x * (float)image->width - 0.5F),
                   row = whole(y * (float)image->height - 0.5F);
    return pixel_at(image, MIN(column, image->width - 1), MIN(row, image->height - 1));
}

void image_put(Image *image, uint32_t x, uint32_t y, vec4s color) {
    for (int i = 0; i < 4; i++)
        pixel_at(image, x, y)[i] = (uint8_t)whole(255 * fminf(color.raw[i], 1));
}

const Image *image_read(Draft *draft, const File *file) {
    Job *job = draft->job;
    Image *image = index_find(&draft->images, file->path);
    if (!image) {
        const Pixels decoded =
            file->trouble ? (Pixels){0} : decode_image(job, file->bytes, file->size);
        image = NEW(job, Image);
        *image = (Image){stem_of(job, file->name),
                         decoded.width,
                         decoded.height,
                         decoded.bytes,
                         decoded.is_png ? file : NULL,
                         {{(float)decoded.width, (float)decoded.height}},
                         NEW(job, Derived)};
        const float shrink =
            RINGFX_MAX_TEXTURE_SIZE / (float)MAX(image->width, MAX(image->height, 1));
        if (shrink < 1) {
            image->width = side_for(shrink * image->extent.x);
            image->height = side_for(shrink * image->extent.y);
            image->pixels = resize_image(job, decoded, image->width, image->height);
            image->file = NULL;
            warn(draft, job_format(job, "the image %s was shrunk to %d pixels", file->name,
                                   RINGFX_MAX_TEXTURE_SIZE));
        }
        index_put(job, &draft->images, file->path, image);
    }
    if (!image->pixels)
        warn(draft,
             job_format(job, "the image %s %s, so a plain sprite stands for it", file->name,
                        file->trouble
                            ? file->trouble
                            : "is not a whole PNG, JPEG, WebP, TGA or BMP of up to 8,192 pixels"));
    return image->pixels ? image : NULL;
}

const Image *image_cut(Job *job, const Image *image, const Rect *parts, uint32_t count,
                       uint32_t columns) {
    const uint32_t rows = (count + columns - 1) / columns;
    const uint32_t width =
        MIN(side_for(parts->width * (float)image->width), RINGFX_MAX_TEXTURE_SIZE / columns);
    const uint32_t height =
        MIN(side_for(parts->height * (float)image->height), RINGFX_MAX_TEXTURE_SIZE / rows);
    Image *cut = image_make(job, image->name, (float)(width * columns), (float)(height * rows));
    for (uint32_t i = 0; i < count; i++)
        for (uint32_t y = 0; y < height; y++)
            for (uint32_t x = 0; x < width; x++)
                memcpy(pixel_at(cut, i % columns * width + x, i / columns * height + y),
                       nearest(image,
                               parts[i].x + parts[i].width * ((float)x + 0.5F) / (float)width,
                               parts[i].y + parts[i].height * ((float)y + 0.5F) / (float)height),
                       4);
    return cut;
}

const Image *image_turned(Job *job, const Image *image, uint32_t columns, uint32_t rows) {
    Derived *derived = image->derived;
    if (derived->turned && derived->columns == columns && derived->rows == rows)
        return derived->turned;
    const float across = (float)columns, down = (float)rows;
    Image *turned =
        image_make(job, job_format(job, "%s-turned", image->name),
                   (float)image->height / down * across, (float)image->width / across * down);
    for (uint32_t y = 0; y < turned->height; y++)
        for (uint32_t x = 0; x < turned->width; x++) {
            const float u = ((float)x + 0.5F) / (float)turned->width * across;
            const float v = ((float)y + 0.5F) / (float)turned->height * down;
            memcpy(pixel_at(turned, x, y),
                   nearest(image, (floorf(u) + v - floorf(v)) / across,
                           (floorf(v) + 1 - (u - floorf(u))) / down),
                   4);
        }
    derived->columns = columns;
    derived->rows = rows;
    return derived->turned = turned;
}

const Image *image_keyed(Job *job, const Image *image) {
    if (image->derived->keyed)
        return image->derived->keyed;
    Image *keyed = image_make(job, image->name, (float)image->width, (float)image->height);
    for (size_t i = 0; i < (size_t)image->width * image->height; i++) {
        uint8_t *pixel = memcpy(keyed->pixels + 4 * i, image->pixels + 4 * i, 3);
        pixel[3] = (uint8_t)((pixel[0] + pixel[1] + pixel[2]) / 3);
    }
    return image->derived->keyed = keyed;
}

ringfx_texture image_texture(Draft *draft, const Image *image) {
    if (image->derived->texture.id)
        return image->derived->texture;
    Asset asset = {.name = image->name, .extension = "png"};
    if (image->file) {
        asset.bytes = image->file->bytes;
        asset.size = image->file->size;
    } else {
        const Text png =
            encode_png(draft->job, (Pixels){image->pixels, image->width, image->height, false});
        asset.bytes = png.bytes;
        asset.size = png.size;
    }
    return image->derived->texture = (ringfx_texture){add_asset(draft, asset)};
}
