#include "particles/draw/ways.h"

enum {
    FEWEST_SLICED = 256, /* particles, to be worth the slices' twenty draws */
    /* Beyond the first few tiles, it takes a few splats a tile to be worth the tiles' passes. */
    FREE_TILES = 16,
    SPLATS_A_TILE = 4,
    FEWEST_GAP_BLOCKS = 128
};

/* Both splats and slices test against the depth texture in place of the target's. */
static bool knows_depth(const ResolvedView *view) {
    const uint32_t samples = view->constants.depth_samples;
    return !view->target.has_depth || samples == 1 || (samples == 2 && view->target.multisampled);
}

static void choose_half(const Device *device, Features live, Tiles *tiles, Slices *slices,
                        ResolvedView *view) {
    View *constants = &view->constants;
    const Features halved = live & (view->asks_half ? ANY_HALF : WITH(HALF));
    const bool strata = live & (WITH(WHOLE) | ANY_HALF) & ~halved;
    if (!halved || (strata && !ringfx_tiles_fit(device->context, tiles, constants, false, 0)) ||
        !ringfx_slices_fit(device->context, slices, view, true))
        return;
    constants->halving = OPTION_HALF | (view->asks_half ? OPTION_HALF_IF_ASKED : 0);
    constants->slicing = true;
    constants->marking = view->strata = strata;
}

/* The slices' buffer has one sample a pixel, which would fray the scene's edges. */
static void choose_slices(const Device *device, const Layout *layout, const Needs *live,
                          Slices *slices, ResolvedView *view) {
    if (live->features & WITH(SORTED) && !view->target.multisampled && !device->tuning.no_slices &&
        layout->capacity >= FEWEST_SLICED &&
        ringfx_slices_fit(device->context, slices, view, false))
        view->constants.slicing = live->most_sorted >= FEWEST_SLICED;
}

static void choose_splats(const Device *device, const Layout *layout, const Needs *live,
                          Tiles *tiles, ResolvedView *view) {
    View *constants = &view->constants;
    const uint32_t tile_count = constants->tile_count;
    const uint32_t fewest = SPLATS_A_TILE * (tile_count - MIN(tile_count, FREE_TILES));
    const uint32_t gaps =
        constants->by_depth ? MIN(MAX(2 * tile_count, FEWEST_GAP_BLOCKS), MOST_GAP_BLOCKS) : 0;
    if (!(live->features & WITH(SPLATS)) || constants->sample_count == 0 ||
        layout->capacity < fewest ||
        !ringfx_tiles_fit(device->context, tiles, constants, true, gaps) ||
        live->most_splats < fewest ||
        (live->features & ANY_STYLE && tiles->buffer.size > word_bytes(device->most_texels)))
        return;
    constants->splatting = true;
    constants->gap_items = gaps;
    constants->marking |= view->sorted;
    constants->solids_first =
        live->solid_buckets && view->details.depth_is_attached && !constants->distorts;
}

void ringfx_choose_ways(const Device *device, const Layout *layout, const Needs *live, bool whole,
                        Tiles *tiles, Slices *slices, ResolvedView *view) {
    View *constants = &view->constants;
    view->sorted = live->features & ANY_ORDER;
    /* Shadows come out the same in any order, but hooks are told apart by their keys. */
    const bool shadows =
        constants->shows == OUTPUT_DEPTH || constants->shows == OUTPUT_TRANSMITTANCE;
    constants->by_depth = (live->features & (shadows ? WITH(PIXEL_HOOK) : WITH(SORTED))) != 0;
    constants->ribbon_items = live->features & WITH(RIBBON) ? layout->ribbon_entries : 0;
    constants->triangle_items =
        (uint32_t)MIN((uint64_t)live->most_alive * live->largest_mesh, layout->triangle_capacity);
    constants->distorts = live->features & WITH(DISTORT) && constants->shows == OUTPUT_COLOR &&
                          (view->color_texture || constants->shows_overdraw);
    constants->inner_parts =
        live->features & WITH(PIXEL_HOOK)
            ? APART_SLICES
            : live->features & WITH(MULTIPLY) && constants->shows == OUTPUT_COLOR;
    if (constants->shows_overdraw || shadows || !knows_depth(view))
        return;
    if (constants->shows == OUTPUT_COLOR)
        choose_half(device, live->features, tiles, slices, view);
    if (constants->shows == OUTPUT_COLOR && !constants->halving)
        choose_slices(device, layout, live, slices, view);
    if (whole)
        choose_splats(device, layout, live, tiles, view);
    constants->sample_count = MAX(constants->sample_count, 1);
    /* They need the slices' tally. Segments and gap blocks have no outline to clip to. */
    constants->lone_triangles = constants->slicing && !constants->halving &&
                                !constants->gap_items &&
                                !(live->features & (ANY_PIECE | WITH(MATERIAL)));
}
