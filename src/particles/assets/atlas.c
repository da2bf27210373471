#include "particles/assets/atlas.h"

#include "gl/bindings.h"

enum {
    PAGE_SIDE = 1 << ATLAS_PAGE_BITS,
    MIPMAPS = ATLAS_PAGE_BITS + 1,
    TEXEL_BYTES = 8,
    MAX_TEXTURE_PAGES = 16
};

static uint64_t bytes_of(uint32_t pages) {
    const uint64_t texels_with_mipmaps = (4 * (uint64_t)PAGE_TEXELS - 1) / 3;
    return pages * texels_with_mipmaps * TEXEL_BYTES;
}

static uint64_t texels_of(Cells cells) {
    return (uint64_t)cells.count << cells.bits;
}

static void delete_pages(ringfx_context *context, Atlas *atlas) {
    if (atlas->texture)
        context->gl.DeleteTextures(1, &atlas->texture);
    context->gpu_bytes -= bytes_of(atlas->pages);
    atlas->texture = atlas->pages = 0;
}

void ringfx_atlas_destroy(ringfx_context *context, Atlas *atlas) {
    delete_pages(context, atlas);
    ringfx_free(&context->host, atlas->regions.taken);
    *atlas = (Atlas){0};
}

/* Without moves, each page keeps its place. */
static ringfx_result resize(ringfx_context *context, Atlas *atlas, uint32_t pages,
                            const PageMoves *moves) {
    const GladGLContext *gl = &context->gl;
    GLuint texture = 0;
    GLint has_storage = GL_FALSE;
    gl->CreateTextures(GL_TEXTURE_2D_ARRAY, 1, &texture);
    gl->TextureStorage3D(texture, MIPMAPS, GL_RGBA16F, PAGE_SIDE, PAGE_SIDE, (GLsizei)pages);
    gl->GetTextureParameteriv(texture, GL_TEXTURE_IMMUTABLE_FORMAT, &has_storage);
    if (!has_storage) {
        gl->DeleteTextures(1, &texture);
        TRY(ringfx_context_ask(context));
        return FAIL(&context->host, RINGFX_OUT_OF_MEMORY,
                    "the driver has no memory for a texture atlas of %u pages", pages);
    }
    gl->ObjectLabel(GL_TEXTURE, texture, -1, "ringfx atlas");
    gl->MemoryBarrier(GL_TEXTURE_UPDATE_BARRIER_BIT);
    for (GLint mipmap = 0; mipmap < MIPMAPS; mipmap++) {
        const GLsizei side = PAGE_SIDE >> mipmap;
        gl->ClearTexImage(texture, mipmap, GL_RGBA, GL_FLOAT, NULL);
        for (uint32_t page = 0; page < atlas->pages; page++)
            if (moves ? moves->to[page] != NONE : page < pages)
                gl->CopyImageSubData(atlas->texture, GL_TEXTURE_2D_ARRAY, mipmap, 0, 0, (GLint)page,
                                     texture, GL_TEXTURE_2D_ARRAY, mipmap, 0, 0,
                                     (GLint)(moves ? moves->to[page] : page), side, side, 1);
    }
    delete_pages(context, atlas);
    atlas->texture = texture;
    atlas->pages = pages;
    context->gpu_bytes += bytes_of(pages);
    return RINGFX_OK;
}

static uint32_t bits_for(uint32_t count) {
    uint32_t bits = 0;
    while (1U << bits < count)
        bits++;
    return bits;
}

static Cells cells_of_size(uint32_t count, uint32_t width, uint32_t height) {
    const uint32_t longer = MAX(width, height);
    const uint32_t last = bits_for(MAX(MIN(width, height), divide_up(longer, MOST_TAPS)));
    return (Cells){.bits = bits_for(longer) + last,
                   .count = count,
                   .shape =
                       (width - 1) | (height - 1) << FRAME_SIDE_BITS | last << 2 * FRAME_SIDE_BITS};
}

/* A frame keeps its own size if it can. If not, its longer side drops to a power of two. */
static Cells cells_for(const ringfx_texture_desc *desc) {
    uint32_t size[] = {divide_up(desc->width, desc->columns), divide_up(desc->height, desc->rows)};
    for (;;) {
        const Cells cells = cells_of_size(desc->columns * desc->rows, size[0], size[1]);
        if (cells.bits <= 2 * ATLAS_PAGE_BITS &&
            texels_of(cells) <= (uint64_t)MAX_TEXTURE_PAGES * PAGE_TEXELS)
            return cells;
        uint32_t *longer = &size[size[1] > size[0]];
        *longer = (1U << bits_for(*longer)) / 2;
    }
}

ringfx_result ringfx_atlas_place(ringfx_context *context, Atlas *atlas,
                                 const ringfx_texture_desc *desc, Cells *cells) {
    *cells = cells_for(desc);
    const uint64_t texels = texels_of(*cells);
    const uint64_t first = ringfx_regions_find(&atlas->regions, texels, 1U << cells->bits);
    const uint64_t pages = (first + texels + PAGE_TEXELS - 1) / PAGE_TEXELS;
    if (pages > MAX_PAGES)
        return FAIL(&context->host, RINGFX_FULL,
                    "the texture atlas is full: it holds %d pages of %d x %d texels", MAX_PAGES,
                    PAGE_SIDE, PAGE_SIDE);
    cells->first = (uint32_t)first;
    TRY(ringfx_regions_take(&context->host, &atlas->regions,
                            (Region){cells->first, (uint32_t)texels}));
    /* Growing by half keeps the copying in proportion to what is loaded. */
    const uint32_t more = MIN(MAX((uint32_t)pages, atlas->pages + atlas->pages / 2), MAX_PAGES);
    const ringfx_result result =
        pages > atlas->pages ? resize(context, atlas, more, NULL) : RINGFX_OK;
    if (result != RINGFX_OK)
        ringfx_regions_give_back(&atlas->regions, cells->first);
    return result;
}

ringfx_result ringfx_atlas_trim(ringfx_context *context, Atlas *atlas, PageMoves *moves) {
    Region *const regions = atlas->regions.taken;
    uint32_t pages = 0;
    memset(moves, 0xff, sizeof *moves);
    for (uint32_t i = 0; i < atlas->regions.count; i++) {
        const uint32_t last = (regions[i].start + regions[i].size - 1) / PAGE_TEXELS;
        for (uint32_t page = regions[i].start / PAGE_TEXELS; page <= last; page++)
            moves->to[page] = moves->to[page] == NONE ? pages++ : moves->to[page];
    }
    if (pages == 0)
        delete_pages(context, atlas);
    if (pages < atlas->pages)
        TRY(resize(context, atlas, pages, moves));
    for (uint32_t i = 0; i < atlas->regions.count; i++)
        regions[i].start = moved_address(moves, regions[i].start);
    atlas->kept_pages = pages;
    return RINGFX_OK;
}

void ringfx_atlas_retreat(ringfx_context *context, Atlas *atlas) {
    const Regions *regions = &atlas->regions;
    const Region last = regions->count ? regions->taken[regions->count - 1] : (Region){0};
    const uint32_t pages = MAX(divide_up(last.start + last.size, PAGE_TEXELS), atlas->kept_pages);
    if (pages >= atlas->pages || context->lost)
        return;
    ringfx_group_begin(context, "ringfx shrink atlas");
    if (pages == 0)
        delete_pages(context, atlas);
    else
        (void)resize(context, atlas, pages, NULL);
    ringfx_group_end(context);
}

ringfx_result ringfx_atlas_require(const Loading *loading, Atlas *atlas) {
    static const Shader copy = {.file = "atlas/copy.comp"};
    static const Shader mipmap = {.file = "atlas/copy.comp", .switches = MIPMAP};
    TRY(ringfx_require(loading, &copy, 0, &atlas->copy));
    return ringfx_require(loading, &mipmap, 0, &atlas->mipmap);
}

static void fill_mipmap(const Device *device, const Atlas *atlas, Cells cells, uint32_t mipmap) {
    const GladGLContext *gl = device->gl;
    const Variants *program = mipmap ? &atlas->mipmap : &atlas->copy;
    gl->ProgramUniform4ui(only_variant(program), LOCATION_CELLS, cells.first, cells.bits,
                          cells.count, cells.shape);
    gl->ProgramUniform1i(only_variant(program), LOCATION_MIPMAP, (GLint)mipmap);
    gl->BindImageTexture(IMAGE_TARGET, atlas->texture, (GLint)mipmap, GL_TRUE, 0, GL_WRITE_ONLY,
                         GL_RGBA16F);
    if (mipmap)
        gl->BindImageTexture(IMAGE_SOURCE, atlas->texture, (GLint)mipmap - 1, GL_TRUE, 0,
                             GL_READ_ONLY, GL_RGBA16F);
    /* The first level too: a draw may still be reading what it overwrites. */
    gl->MemoryBarrier(GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);
    ringfx_run(gl, program, 0,
               cells.count * frame_side(cells, 0, mipmap) * frame_side(cells, 1, mipmap));
}

void ringfx_atlas_copy(const Device *device, const Atlas *atlas, const ringfx_texture_desc *desc,
                       const Buffer *pixels, Cells cells) {
    const GladGLContext *gl = device->gl;
    const GLuint copy = only_variant(&atlas->copy);
    SavedBindings saved = {.targets[UNIT_DEPTH] = desc->gl_texture ? GL_TEXTURE_2D : 0,
                           .with_images = true};
    ringfx_bindings_save(device->context, &saved);
    ringfx_bind_texture(gl, UNIT_DEPTH, desc->gl_texture, device->nearest);
    ringfx_bind_storage(gl, BINDING_PASS, pixels);
    /* It may be attached to the bound framebuffer, written until just now. */
    if (desc->gl_texture)
        gl->TextureBarrier();
    gl->ProgramUniform4ui(copy, LOCATION_IMAGE, desc->width, desc->height, desc->columns,
                          desc->rows);
    gl->ProgramUniform1ui(copy, LOCATION_COPY_OPTIONS,
                          (desc->gl_texture ? 0 : COPY_FROM_PIXELS) |
                              (desc->premultiplied ? COPY_PREMULTIPLIED : 0) |
                              (desc->premultiplied_in_srgb ? COPY_PREMULTIPLIED_IN_SRGB : 0) |
                              (desc->normal_map ? COPY_NORMAL_MAP : 0));
    for (uint32_t mipmap = 0; mipmap <= cells.shape >> 2 * FRAME_SIDE_BITS; mipmap++)
        fill_mipmap(device, atlas, cells, mipmap);
    gl->MemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT | GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);
    ringfx_bindings_restore(device->context, &saved);
}
