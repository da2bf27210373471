/* Meshes that blend. */
#include "style.h"

DRAW_LOOP_TEST(particle_inside_a_mesh_is_between_its_two_walls, 2) {
    use_world(
        (ringfx_world_desc){.tuning.quads = _i ? RINGFX_QUADS_INSTANCED : RINGFX_QUADS_TRIANGLES});
    const ringfx_emitter emitter = PLAY({SQUARES(8), BLENDED(ALPHA), COLORED(0, 1, 0, 0.5F)},
                                        {.size.min = 24,
                                         BLENDED(ALPHA),
                                         COLORED(1, 0, 0, 0.5F),
                                         .mesh = builtin(RINGFX_MESH_CYLINDER)});
    put(emitter, 1, MIDDLE, MIDDLE, FOCUS);
    show_one(emitter, 0);
    Picture expected = {0};
    PAINT(&expected, MIDDLE, MIDDLE, 24, .color = {0.5F, 0, 0, 0.5F});
    PAINT(&expected, MIDDLE, MIDDLE, 8, .color = {0, 0.5F, 0, 0.5F});
    PAINT(&expected, MIDDLE, MIDDLE, 24, .color = {0.5F, 0, 0, 0.5F});
    ASSERT_SHOT(&expected, CLOSE);
}

DRAW_LOOP_TEST(vertex_colours_multiply_with_any_blend, 3) {
    static const ringfx_blend blends[] = {RINGFX_BLEND_ADDITIVE, RINGFX_BLEND_ALPHA,
                                          RINGFX_BLEND_OPAQUE};
    static const float positions[] = {-1, -1, 0, 3, -1, 0, -1, 3, 0};
    static const float colors[] = {0, 0, 1, 1, 2, 0, 1, 1, 0, 2, 1, 1};
    ringfx_mesh mesh;
    ASSERT_OK(ringfx_mesh_create(
        studio.world,
        &(ringfx_mesh_desc){.positions = positions, .colors = colors, .vertex_count = 3}, &mesh));
    show_one(PLAY({.size.min = 32, .blend = blends[_i], COLORED(1, 1, 3, 1), .mesh = mesh}), 0);
    ASSERT_COLOR(AT(shoot(), 15, 47), RGBA(15.5F / 64, 47.5F / 64, 3, _i > 0), 1e-3F);
}

DRAW_TEST(meshes_past_the_capacity_are_left_out_whole_and_counted) {
    use_world((ringfx_world_desc){.triangle_capacity = 101});
    show_grid(PLAY({.size.min = 4, .mesh = builtin(RINGFX_MESH_QUAD)}));
    const Picture picture = shoot();
    ck_assert_float_eq_tol(total(&picture).r, 50 * 16, 1e-2F);
    ck_assert_uint_eq(read_stats(studio.world).undrawn_triangles, 512 - 101);
}

/* Three effects each bring a part of what the strands' program must do. */
DRAW_TEST(triangles_share_the_list_with_trails_ribbons_and_sparks) {
    const ringfx_emitter trail =
        PLAY({SQUARES(1e-3F), LASTING,
              .strand = {.type = RINGFX_STRAND_TRAIL, .duration = 2, .width = 4}});
    const ringfx_emitter ribbon =
        PLAY({SQUARES(1e-3F), LASTING, .strand = {.type = RINGFX_STRAND_RIBBON, .width = 4}});
    const ringfx_emitter mesh = PLAY({.size.min = 16, LASTING, .mesh = builtin(RINGFX_MESH_QUAD)});
    const ringfx_emitter spark = PLAY({SQUARES(2), LASTING}),
                         puff =
                             PLAY({SQUARES(48), LASTING, BLENDED(ALPHA), COLORED(0, 0, 1, 0.5F)});
    PUT_MOVING(trail, 0, {16, 16, -40}, {32, 0, 0});
    put(ribbon, 0, 16, 48, 40);
    put(ribbon, 0, 48, 48, 40);
    put(spark, 0, 12, 32, 40);
    put(mesh, 0, MIDDLE, MIDDLE, 40);
    show_one(puff, 1);
    Picture expected = {0};
    PAINT(&expected, MIDDLE, 16, 32, 4, .color = LIGHT);
    PAINT(&expected, MIDDLE, 48, 32, 4, .color = LIGHT);
    PAINT(&expected, MIDDLE, MIDDLE, 16, .color = LIGHT);
    PAINT(&expected, 12, 32, 2, .color = LIGHT);
    PAINT(&expected, MIDDLE, MIDDLE, 48, .color = {0, 0, 0.5F, 0.5F});
    studio.view.depth_texture = studio.canvas.depth;
    ASSERT_SHOT(&expected, 1e-3F);
}
