/* What drawing costs in calls and memory. */
#include "studio.h"

static LayerCounts calls_of_a_draw(void) {
    step(FRAME);
    draw();
    const LayerCounts before = layer_counts();
    layer_steady_begin();
    draw();
    layer_steady_end();
    const LayerCounts after = layer_counts();
    return (LayerCounts){.dispatches = after.dispatches - before.dispatches,
                         .draws = after.draws - before.draws};
}

static uint64_t gpu_bytes(void) {
    ringfx_memory memory = {0};
    ASSERT_OK(ringfx_context_get_memory(gpu.context, &memory));
    return memory.gpu_bytes;
}

DRAW_TEST(sort_runs_only_while_something_needs_it) {
    put(PLAY({SQUARES(8), .lifetime = {.min = 100}}), 0, MIDDLE, MIDDLE, FOCUS);
    const uint64_t unsorted = calls_of_a_draw().dispatches;

    const ringfx_effect smoke = make_effect(
        studio.world, &(ringfx_layer_desc){.blend = RINGFX_BLEND_ALPHA, .spawn = ONE_BURST(1)}, 1);
    ck_assert_uint_eq(calls_of_a_draw().dispatches, unsorted);
    make_emitter(studio.world, &(ringfx_emitter_desc){.effect = smoke, .one_shot = true});
    ck_assert_uint_gt(calls_of_a_draw().dispatches, unsorted);
    run_frames(studio.world, 3, 1);
    ck_assert_uint_eq(calls_of_a_draw().dispatches, unsorted);
    ASSERT_COLOR(shoot().at[32][32], GREY(1, 0), CLOSE);
}

DRAW_TEST(sort_takes_at_most_20_bytes_a_particle_and_only_once_needed) {
    enum {
        CAPACITY = 1 << 18
    };
    const uint64_t empty = gpu_bytes();
    use_world((ringfx_world_desc){.capacity = CAPACITY});
    PLAY({SQUARES(8), .spawn = ONE_BURST(10)});
    calls_of_a_draw();
    const uint64_t unsorted = gpu_bytes();
    ck_assert_uint_le(unsorted - empty, 45 * CAPACITY);

    PLAY({SQUARES(8), .spawn = ONE_BURST(10), .blend = RINGFX_BLEND_ALPHA});
    calls_of_a_draw();
    ck_assert_uint_ge(gpu_bytes() - unsorted, 4 * CAPACITY);
    ck_assert_uint_le(gpu_bytes() - unsorted, 20 * CAPACITY);
}

DRAW_TEST(strands_take_the_manuals_bytes_and_only_once_needed) {
    enum {
        TRAILS = 1 << 13,
        RIBBONS = 1 << 17
    };
    use_world((ringfx_world_desc){.trail_capacity = TRAILS, .ribbon_capacity = RIBBONS});
    PLAY({SQUARES(8)});
    const uint64_t plain = gpu_bytes();
    PLAY({.strand = {.type = RINGFX_STRAND_TRAIL}});
    const uint64_t with_trails = gpu_bytes();
    ck_assert_double_eq_tol((double)(with_trails - plain) / TRAILS, 692, 7);
    PLAY({.strand = {.type = RINGFX_STRAND_RIBBON}});
    ck_assert_double_eq_tol((double)(gpu_bytes() - with_trails) / RIBBONS, 16, 0.2);
}

/* Two emitters and one texture of their own, with a particle each in pixel `nth` of a row. */
static void add_textured_pair(uint32_t nth) {
    const ringfx_texture texture =
        make_texture(&(uint32_t){0xff0000ff}, (ringfx_texture_desc){.width = 1, .height = 1});
    put(PLAY({.size = {.min = 1}, .texture = texture}), 0, nth + 0.5F, 0.5F, 10);
    put(PLAY({.size = {.min = 1}, .texture = texture, .blend = RINGFX_BLEND_ALPHA}), 0, nth + 0.5F,
        0.5F, 20);
}

DRAW_TEST(calls_do_not_grow_with_emitters_or_textures) {
    add_textured_pair(0);
    const LayerCounts few = calls_of_a_draw();
    ck_assert_uint_eq(few.draws, 1);
    for (uint32_t nth = 1; nth < SIDE; nth++)
        add_textured_pair(nth);
    const LayerCounts many = calls_of_a_draw();
    ck_assert_uint_eq(many.draws, 1);
    ck_assert_uint_eq(many.dispatches, few.dispatches);

    Picture expected = {0};
    PAINT(&expected, MIDDLE, 0.5F, SIDE, 1, .color = {2, 0, 0, 1});
    ASSERT_SHOT(&expected, CLOSE);
}

DRAW_TEST(only_distinct_meshes_add_draws) {
    ringfx_layer_desc debris = {.blend = RINGFX_BLEND_OPAQUE, .spawn = ONE_BURST(2)};
    ASSERT_OK(ringfx_mesh_get_builtin(studio.world, RINGFX_MESH_CUBE, &debris.mesh));
    play(studio.world, &debris, 1);
    const uint64_t one = calls_of_a_draw().draws;
    for (int i = 0; i < 10; i++)
        play(studio.world, &debris, 1);
    ck_assert_uint_eq(calls_of_a_draw().draws, one);
    ASSERT_OK(ringfx_mesh_get_builtin(studio.world, RINGFX_MESH_SHARD, &debris.mesh));
    play(studio.world, &debris, 1);
    ck_assert_uint_eq(calls_of_a_draw().draws, one + 1);
}
