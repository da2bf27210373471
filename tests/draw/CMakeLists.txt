ringfx_add_test(draw GPU LIBRARIES ringfx::file SOURCES picture.c studio.c
    blends.c cost.c culling.c errors.c fades.c light.c meshes.c order.c quads.c ranges.c splats.c
    strands.c textures.c tunings.c views.c
    ON_ZINK each_blend reach_the_frustum fades_by_its lit_sprite host_mesh normal_map_turns
        interleave_by_depth glass_goes every_pixel trail_has_its trails_are_bounded hairpin
        flipbook atlas_keeps each_tuning clip_convention split_screen multisampled_edge)
