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

static ringfx_result build_programs(Resources *resources) {
    ringfx_context *context = resources->device->context;
    ProgramSet programs = {0};
    ringfx_result result =
        ringfx_atlas_require(&(Loading){resources->device, &programs}, &resources->atlas);
    if (result == RINGFX_OK)
        result = ringfx_programs_build(context, &programs, NO_DEADLINE);
    ringfx_programs_release(context, &programs);
    return result;
}

static ringfx_result copy_in(Resources *resources, Texture *texture) {
    ringfx_context *context = resources->device->context;
    const ringfx_texture_desc *desc = &texture->desc;
    Buffer pixels = {0};
    if (desc->pixels) {
        /* A driver may ask 16 bytes of any storage block. */
        const size_t size = word_bytes((uint64_t)desc->width * desc->height);
        const BufferDesc staging = {.label = "ringfx texture pixels",
                                    .size = MAX(size, sizeof(uvec4)),
                                    .flags = GL_DYNAMIC_STORAGE_BIT};
        TRY(ringfx_buffer_create(context, &staging, &pixels));
        context->gl.NamedBufferSubData(pixels.name, 0, (GLsizeiptr)size, desc->pixels);
    }
    const ringfx_result result =
        ringfx_atlas_place(context, &resources->atlas, desc, &texture->cells);
    if (result == RINGFX_OK)
        ringfx_atlas_copy(resources->device, &resources->atlas, desc,
                          desc->pixels ? &pixels : &resources->pool->layout_copy, texture->cells);
    ringfx_buffer_destroy(context, &pixels);
    return result;
}

ringfx_result ringfx_add_texture(Resources *resources, const ringfx_texture_desc *desc,
                                 ringfx_texture *texture) {
    ringfx_context *context = resources->device->context;
    TRY(ringfx_context_check(context));
    Resource resource = {.texture.desc = *desc};
    TRY(complete(context, &resource.texture.desc));
    TRY(ringfx_table_reserve(&context->host, &resources->tables[RESOURCE_TEXTURE], 1));
    TRY(build_programs(resources));
    ringfx_group_begin(context, "ringfx load texture");
    const ringfx_result result = copy_in(resources, &resource.texture);
    ringfx_group_end(context);
    TRY(result);
    resource.texture.desc.pixels = NULL;
    texture->id = ringfx_resource_add(resources, RESOURCE_TEXTURE, resource);
    return RINGFX_OK;
}

ringfx_result ringfx_refresh_texture(Resources *resources, ringfx_texture texture) {
    ringfx_context *context = resources->device->context;
    uint32_t row;
    TRY(ringfx_table_find(&context->host, &resources->tables[RESOURCE_TEXTURE], texture.id, &row));
    TRY(ringfx_context_check(context));
    const Texture *known = &resource_at(resources, RESOURCE_TEXTURE, row)->texture;
    ringfx_texture_desc now = known->desc;
    if (!now.gl_texture)
        return FAIL(&context->host, RINGFX_INVALID,
                    "only a texture made from a gl_texture can be refreshed");
    TRY(measure(context, &now));
    if (now.width != known->desc.width || now.height != known->desc.height)
        return FAIL(&context->host, RINGFX_INVALID,
                    "gl_texture has changed size from %u x %u to %u x %u", known->desc.width,
                    known->desc.height, now.width, now.height);
    ringfx_group_begin(context, "ringfx refresh texture");
    ringfx_atlas_copy(resources->device, &resources->atlas, &now, &resources->pool->layout_copy,
                      known->cells);
    ringfx_group_end(context);
    return RINGFX_OK;
}
