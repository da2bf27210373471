#include "gl/host_texture.h"
#include "particles/assets/resources.h"

static ringfx_result measure(ringfx_context *context, ringfx_texture_desc *desc) {
    HostTexture source;
    TRY(ringfx_describe_texture(context, "gl_texture", desc->gl_texture, GL_TEXTURE_2D,
                                GL_TEXTURE_2D, &source));
    desc->width = source.width;
    desc->height = source.height;
    return RINGFX_OK;
}

/* Checks a description, and fills in its size and grid. */
static ringfx_result complete(ringfx_context *context, ringfx_texture_desc *desc) {
    Host *host = &context->host;
    if (!desc->pixels == !desc->gl_texture)
        return FAIL(host, RINGFX_INVALID,
                    "a texture needs either pixels or gl_texture, and not both");
    if (desc->gl_texture)
        TRY(measure(context, desc));
    if (!desc->width || !desc->height)
        return FAIL(host, RINGFX_INVALID,
                    "a texture's width and height must be at least 1, not %u x %u", desc->width,
                    desc->height);
    if (MAX(desc->width, desc->height) > RINGFX_MAX_TEXTURE_SIZE)
        return FAIL(host, RINGFX_TOO_LARGE,
                    "a texture's width and height may be at most %d, not %u x %u",
                    RINGFX_MAX_TEXTURE_SIZE, desc->width, desc->height);
    desc->columns = MAX(desc->columns, 1);
    desc->rows = MAX(desc->rows, 1);
    if (MAX(desc->columns, desc->rows) > RINGFX_MAX_FLIPBOOK_SIDE)
        return FAIL(host, RINGFX_TOO_LARGE,
                    "a texture may have at most %d columns and rows, not %u x %u",
                    RINGFX_MAX_FLIPBOOK_SIDE, desc->columns, desc->rows);
    if (desc->columns > desc->width || desc->rows > desc->height)
        return FAIL(host, RINGFX_INVALID, "%u columns and %u rows do not fit a texture of %u x %u",
                    desc->columns, desc->rows, desc->width, desc->height);
    return RINGFX_OK;
}

static ringfx_result build_programs(Resources *resources, uint64_t deadline) {
    ringfx_context *context = resources->device->context;
    ProgramSet programs = {0};
    ringfx_result result =
        ringfx_atlas_require(&(Loading){resources->device, &programs}, &resources->atlas);
    if (result == RINGFX_OK)
        result = ringfx_programs_build(context, &programs, deadline);
    ringfx_programs_release(context, &programs);
    return result;
}

/* The host may have changed its texture since it was measured. */
static ringfx_result check_source(ringfx_context *context, const ringfx_texture_desc *known) {
    ringfx_texture_desc now = *known;
    TRY(measure(context, &now));
    if (now.width != known->width || now.height != known->height)
        return FAIL(&context->host, RINGFX_INVALID,
                    "gl_texture has changed size from %u x %u to %u x %u", known->width,
                    known->height, now.width, now.height);
    return RINGFX_OK;
}

static ringfx_result copy_in(Resources *resources, Image *image, uint64_t deadline) {
    ringfx_context *context = resources->device->context;
    TRY(build_programs(resources, deadline));
    if (image->desc.gl_texture)
        TRY(check_source(context, &image->desc));
    ringfx_group_begin(context, "ringfx load texture");
    ringfx_atlas_copy(resources->device, &resources->atlas, &image->desc,
                      image->staged.name ? &image->staged : &resources->pool->layout_copy,
                      image->cells);
    ringfx_group_end(context);
    ringfx_buffer_destroy(context, &image->staged);
    resources->queued_images -= image->queued;
    image->queued = false;
    return RINGFX_OK;
}

ringfx_result ringfx_image_finish(Resources *resources, Image *image, uint64_t deadline) {
    return image->queued ? copy_in(resources, image, deadline) : RINGFX_OK;
}

static size_t pixel_bytes(const ringfx_texture_desc *desc) {
    return word_bytes((uint64_t)desc->width * desc->height);
}

/* A host's GL texture can change, so it has no twin. */
static uint32_t find_twin(const Resources *resources, const Image *image) {
    const ringfx_texture_desc *a = &image->desc;
    EACH_ROW (row, &resources->tables[RESOURCE_IMAGE]) {
        const Image *other = image_at(resources, row);
        const ringfx_texture_desc *b = &other->desc;
        if (other->digest.low == image->digest.low && other->digest.high == image->digest.high &&
            !a->gl_texture && !b->gl_texture && a->width == b->width && a->height == b->height &&
            a->columns == b->columns && a->rows == b->rows &&
            a->premultiplied == b->premultiplied &&
            a->premultiplied_in_srgb == b->premultiplied_in_srgb && a->normal_map == b->normal_map)
            return row;
    }
    return NO_ROW;
}

static ringfx_result stage(ringfx_context *context, Atlas *atlas, Image *image) {
    const ringfx_texture_desc *desc = &image->desc;
    if (desc->pixels) {
        /* A driver may ask 16 bytes of any storage block. */
        const BufferDesc staging = {.label = "ringfx texture pixels",
                                    .size = MAX(pixel_bytes(desc), sizeof(uvec4)),
                                    .flags = GL_DYNAMIC_STORAGE_BIT};
        TRY(ringfx_buffer_create(context, &staging, &image->staged));
        context->gl.NamedBufferSubData(image->staged.name, 0, (GLsizeiptr)pixel_bytes(desc),
                                       desc->pixels);
    }
    const ringfx_result result = ringfx_atlas_place(context, atlas, desc, &image->cells);
    if (result != RINGFX_OK)
        ringfx_buffer_destroy(context, &image->staged);
    return result;
}

/* Counts a use of the image with this content, which is queued if it is new. */
static ringfx_result hold_image(Resources *resources, const ringfx_texture_desc *desc,
                                uint32_t *row) {
    ringfx_context *context = resources->device->context;
    Resource made = {.image = {.desc = *desc, .queued = true}};
    TRY(complete(context, &made.image.desc));
    if (desc->pixels)
        made.image.digest = ringfx_digest(desc->pixels, pixel_bytes(desc));
    *row = find_twin(resources, &made.image);
    if (*row != NO_ROW) {
        resource_at(resources, RESOURCE_IMAGE, *row)->users++;
        return RINGFX_OK;
    }
    TRY(ringfx_table_reserve(&context->host, &resources->tables[RESOURCE_IMAGE], 1));
    ringfx_group_begin(context, "ringfx stage texture");
    const ringfx_result result = stage(context, &resources->atlas, &made.image);
    ringfx_group_end(context);
    TRY(result);
    if (desc->pixels && !desc->normal_map)
        made.image.trims = ringfx_trims_of(&made.image.desc, made.image.cells);
    for (size_t at = 3; desc->pixels && !made.image.translucent && at < pixel_bytes(desc); at += 4)
        made.image.translucent = desc->pixels[at] < UINT8_MAX;
    made.image.desc.pixels = NULL;
    *row = table_next_added(&resources->tables[RESOURCE_IMAGE]);
    (void)ringfx_resource_add(resources, RESOURCE_IMAGE, made);
    resources->queued_images++;
    return RINGFX_OK;
}

ringfx_result ringfx_add_texture(Resources *resources, const ringfx_texture_desc *desc, bool queued,
                                 ringfx_texture *texture) {
    ringfx_context *context = resources->device->context;
    TRY(ringfx_context_check(context));
    TRY(ringfx_table_reserve(&context->host, &resources->tables[RESOURCE_TEXTURE], 1));
    uint32_t row;
    TRY(hold_image(resources, desc, &row));
    const ringfx_result result =
        queued ? RINGFX_OK : ringfx_image_finish(resources, image_at(resources, row), NO_DEADLINE);
    if (result == RINGFX_OK)
        texture->id = ringfx_resource_add(resources, RESOURCE_TEXTURE, (Resource){.texture = row});
    else
        ringfx_resource_drop(resources, RESOURCE_IMAGE, row);
    return result;
}

ringfx_result ringfx_refresh_texture(Resources *resources, ringfx_texture texture) {
    ringfx_context *context = resources->device->context;
    uint32_t row;
    TRY(ringfx_table_find(&context->host, &resources->tables[RESOURCE_TEXTURE], texture.id, &row));
    TRY(ringfx_context_check(context));
    Image *image = image_of(resources, row);
    if (!image->desc.gl_texture)
        return FAIL(&context->host, RINGFX_INVALID,
                    "only a texture made from a gl_texture can be refreshed");
    return copy_in(resources, image, NO_DEADLINE);
}

ringfx_result ringfx_images_trim(Resources *resources) {
    PageMoves moves;
    TRY(ringfx_atlas_trim(resources->device->context, &resources->atlas, &moves));
    EACH_ROW (row, &resources->tables[RESOURCE_IMAGE]) {
        Cells *cells = &image_at(resources, row)->cells;
        cells->first = moved_address(&moves, cells->first);
    }
    return RINGFX_OK;
}
