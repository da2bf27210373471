ringfx_add_test(draw GPU LIBRARIES ringfx::file SOURCES picture.c studio.c
    blends.c cost.c culling.c errors.c fades.c filtering.c half.c light.c limits.c meshes.c mixed.c
    order.c overdraw.c quads.c ranges.c scenes.c slices.c splats.c
    strands.c textures.c tunings.c views.c
    ON_ZINK each_blend interleave_by_depth every_pixel trail_has_its flipbook every_texel NO_MORE_ON_ZINK)
