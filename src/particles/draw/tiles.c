#include "particles/draw/tiles.h"

/* Gives the size in words. */
static uint64_t lay_out(const Tiles *tiles, View *view) {
    const uint32_t blocks = tiles->gap_blocks + tiles->tile_blocks;
    view->first_tile_block = tiles->gap_blocks;
    view->marks_at = blocks;
    view->cuts_at = view->marks_at + tiles->cells * MARK_WORDS;
    view->blocks_at = view->cuts_at + tiles->cells * MOST_CUTS;
    return MAX(view->blocks_at + (uint64_t)blocks * BLOCK_WORDS, 4);
}

static ringfx_result resize(ringfx_context *context, Tiles *tiles, Tiles made) {
    const GladGLContext *gl = &context->gl;
    View places;
    const BufferDesc desc = {.label = "ringfx tiles", .size = word_bytes(lay_out(&made, &places))};
    TRY(ringfx_buffer_create(context, &desc, &made.buffer));
    ringfx_buffer_fill(context, &made.buffer, 0, desc.size, 0);
    if (!made.texels) {
        gl->CreateTextures(GL_TEXTURE_BUFFER, 1, &made.texels);
        gl->ObjectLabel(GL_TEXTURE, made.texels, -1, "ringfx tile texels");
    }
    gl->TextureBuffer(made.texels, GL_R32UI, made.buffer.name);
    ringfx_buffer_destroy(context, &tiles->buffer);
    *tiles = made;
    return RINGFX_OK;
}

ringfx_result ringfx_tiles_create(ringfx_context *context, Tiles *tiles) {
    Tiles none = *tiles;
    none.cells = none.tile_blocks = none.gap_blocks = 0;
    return tiles->buffer.name && tiles->cells == 0 ? RINGFX_OK : resize(context, tiles, none);
}

void ringfx_tiles_destroy(ringfx_context *context, Tiles *tiles) {
    context->gl.DeleteTextures(1, &tiles->texels);
    ringfx_buffer_destroy(context, &tiles->buffer);
}

ringfx_result ringfx_tiles_require(const Loading *loading, Features features, Tiles *tiles) {
    static const Shader begin = {.file = "draw/tiles.comp", .group = GROUP_SMALL};
    static const Shader composite = {.file = "draw/composite.vert",
                                     .fragment = "draw/composite.frag"};
    if (features & (WITH(SPLATS) | ANY_HALF))
        TRY(ringfx_require(loading, &begin, 0, &tiles->begin));
    return features & WITH(SPLATS) ? ringfx_require(loading, &composite, 0, &tiles->composite)
                                   : RINGFX_OK;
}

/* As cell_number() counts them. */
static uint32_t cells_of(const View *view) {
    return view->tile_count + (MARK_LEVELS - 1) * (view->tile_count / 4 + view->tile_columns);
}

bool ringfx_tiles_fit(ringfx_context *context, Tiles *tiles, View *view, bool tile_blocks,
                      uint32_t gap_blocks) {
    Tiles wanted = *tiles;
    View places;
    wanted.cells = MAX(tiles->cells, cells_of(view));
    wanted.tile_blocks = MAX(tiles->tile_blocks, tile_blocks ? view->tile_count : 0);
    wanted.gap_blocks = MAX(tiles->gap_blocks, gap_blocks);
    const uint64_t bytes = lay_out(&wanted, &places) * sizeof(uint32_t);
    if (bytes > tiles->buffer.size) {
        if (bytes > MIN(context->info.max_storage_block, INT32_MAX) ||
            (tiles->refused_bytes && bytes >= tiles->refused_bytes))
            return false;
        if (resize(context, tiles, wanted) != RINGFX_OK) {
            tiles->refused_bytes = bytes;
            return false;
        }
    }
    lay_out(tiles, view);
    return true;
}

void ringfx_tiles_clear_marks(const ringfx_context *context, const Tiles *tiles, const View *view) {
    ringfx_buffer_fill(context, &tiles->buffer, word_bytes(view->marks_at),
                       word_bytes((uint64_t)cells_of(view) * MARK_WORDS), 0);
}

void ringfx_tiles_begin(const GladGLContext *gl, const Tiles *tiles, const View *view) {
    ringfx_dispatch(gl, only_variant(&tiles->begin), view->tile_count + view->gap_items);
}

void ringfx_tiles_composite(const GladGLContext *gl, const Tiles *tiles, uint32_t tile_count) {
    gl->UseProgram(only_variant(&tiles->composite));
    gl->DrawArrays(GL_TRIANGLES, 0, (GLsizei)(6 * tile_count));
}
