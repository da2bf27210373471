#include "godot/texture.h"

enum {
    DEEPEST_TEXTURE = 8,
    LARGEST_GRADIENT = 512 /* pixels; it is smooth, so more would show nothing */
};

static const uint8_t *from_base64(Job *job, const char *text, size_t *size) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint8_t *bytes = job_take(job, strlen(text), 1);
    uint32_t bits = 0, held = 0;
    for (*size = 0; *text && strchr(digits, *text); text++) {
        bits = (bits & 0xFF) << 6 | (uint32_t)(strchr(digits, *text) - digits);
        held += 6;
        if (held >= 8)
            bytes[(*size)++] = (uint8_t)(bits >> (held -= 8));
    }
    return bytes;
}

/* The format, the size and the bytes of the Image in an ImageTexture. */
static const Value *image_data(Resource texture) {
    return value_get(resource_at(texture.properties, "image").properties, "data");
}

static const uint8_t *bytes_in(Job *job, const Value *data, size_t *size) {
    const Value *array = value_get(data, "data");
    if (!array || !array->numbers)
        return from_base64(job, value_text(value_item(array, 0)), size);
    uint8_t *bytes = job_take(job, array->count, 1);
    for (*size = 0; *size < array->count; ++*size)
        bytes[*size] = (uint8_t)whole(array->numbers[*size]);
    return bytes;
}

const vec3s *vectors_in(Job *job, Resource texture, uint32_t count) {
    const Value *data = image_data(texture);
    const char *format = text_at(data, "format");
    const size_t width = same(format, "RGFloat")     ? 2
                         : same(format, "RGBFloat")  ? 3
                         : same(format, "RGBAFloat") ? 4
                                                     : 0;
    size_t size = 0;
    const uint8_t *bytes = bytes_in(job, data, &size);
    if (width == 0 || size / sizeof(float) / width < count)
        return NULL;
    vec3s *vectors = job_take(job, count, sizeof *vectors);
    for (uint32_t i = 0; i < count; i++) {
        memcpy(vectors[i].raw, bytes + i * width * sizeof(float), MIN(width, 3) * sizeof(float));
        vectors[i] = xyz(bounded(vectors[i].x), bounded(vectors[i].y), bounded(vectors[i].z));
    }
    return vectors;
}

static const Image *inner_image(Job *job, Resource texture) {
    const Value *data = image_data(texture);
    const char *format = text_at(data, "format");
    const size_t channels = same(format, "Lum8")        ? 1
                            : same(format, "LumAlpha8") ? 2
                            : same(format, "RGB8")      ? 3
                            : same(format, "RGBA8")     ? 4
                                                        : 0;
    const float width = number_at(data, "width", 0), height = number_at(data, "height", 0);
    size_t size = 0;
    const uint8_t *bytes = bytes_in(job, data, &size);
    if (channels == 0 || fminf(width, height) < 1 ||
        fmaxf(width, height) > RINGFX_MAX_TEXTURE_SIZE ||
        size / channels < (size_t)whole(width) * whole(height))
        return NULL;
    Image *image = image_make(job, "image", width, height);
    for (size_t i = 0; i < (size_t)image->width * image->height; i++, bytes += channels) {
        for (size_t k = 0; k < 3; k++)
            image->pixels[4 * i + k] = bytes[channels < 3 ? 0 : k];
        image->pixels[4 * i + 3] = channels % 2 ? 255 : bytes[channels - 1];
    }
    return image;
}

/* How far along the gradient a point is, for a linear, a radial or a square fill. */
static float fill_at(int fill, int repeat, vec3s away, vec3s reach) {
    const float along =
        fill == 1   ? glms_vec3_norm(away) / glms_vec3_norm(reach)
        : fill == 2 ? glms_vec3_max(glms_vec3_abs(away)) / glms_vec3_max(glms_vec3_abs(reach))
                    : glms_vec3_dot(away, reach) / glms_vec3_norm2(reach);
    return repeat == 1   ? along - floorf(along)
           : repeat == 2 ? 1 - fabsf(fmodf(fabsf(along), 2) - 1)
                         : along;
}

static const Image *gradient_image(Draft *draft, Resource texture) {
    const Value *own = texture.properties;
    const bool line = !same(texture.type, "GradientTexture2D");
    const vec2s extent = {{number_at(own, "width",
                                     !line                  ? 64
                                     : texture.version == 3 ? 2048
                                                            : 256),
                           line ? 1 : number_at(own, "height", 64)}};
    const vec3s from = vector_at(own, "fill_from", xyz(0, 0, 0));
    const vec3s reach = glms_vec3_sub(vector_at(own, "fill_to", xyz(1, 0, 0)), from);
    const int fill = choice_at(own, "fill", 0), repeat = choice_at(own, "repeat", 0);
    const Ramp colors = ramp_of(draft, texture);
    if (colors.count == 0)
        return NULL;
    Image *image = image_make(draft->job, "gradient", fminf(extent.x, LARGEST_GRADIENT),
                              fminf(extent.y, LARGEST_GRADIENT));
    image->extent = extent;
    for (uint32_t y = 0; y < image->height; y++)
        for (uint32_t x = 0; x < image->width; x++) {
            const vec3s point = xyz((float)x / (float)MAX(image->width - 1, 1),
                                    (float)y / (float)MAX(image->height - 1, 1), 0);
            image_put(
                image, x, y,
                ramp_at(colors, is_nothing(reach)
                                    ? 0
                                    : fill_at(fill, repeat, glms_vec3_sub(point, from), reach)));
        }
    return image;
}

static const Image *find_image(Draft *draft, Resource texture, int depth) {
    if (depth > DEEPEST_TEXTURE)
        job_fail(draft->job, RINGFX_INVALID,
                 "its textures form a circle, or are nested more than %d deep", DEEPEST_TEXTURE);
    if (!texture.properties)
        return texture.file ? image_read(draft, texture.file) : NULL;
    if (same(texture.type, "CanvasTexture"))
        return find_image(draft, resource_at(texture.properties, "diffuse_texture"), depth + 1);
    if (starts_with(texture.type, "GradientTexture"))
        return gradient_image(draft, texture);
    if (!same(texture.type, "AtlasTexture"))
        return inner_image(draft->job, texture);
    const Image *atlas = find_image(draft, resource_at(texture.properties, "atlas"), depth + 1);
    const vec4s region = numbers_at(texture.properties, "region", splat(0));
    if (!atlas || region.z < 1 || region.w < 1)
        return atlas;
    const vec2s all = atlas->extent;
    return image_cut(
        draft->job, atlas,
        &(Rect){region.x / all.x, region.y / all.y, region.z / all.x, region.w / all.y}, 1, 1);
}

const Image *image_of(Layer *layer, const char *from, Resource texture) {
    const Image *image = find_image(layer->draft, texture, 0);
    if (!image && *texture.type)
        leave_out(layer, LOOK, from,
                  job_format(layer->job, "%s could not be had, so a plain sprite stands for it",
                             texture.file ? texture.file->name : texture.type));
    return image;
}
