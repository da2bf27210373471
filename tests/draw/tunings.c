/* A driver's defaults leave some paths unused, and those are another driver's defaults. */
#include "studio.h"

static const ringfx_tuning tunings[] = {
    {.quads = RINGFX_QUADS_INSTANCED, .reads = RINGFX_READS_TEXELS},
    {.quads = RINGFX_QUADS_TRIANGLES,
     .reads = RINGFX_READS_STORAGE,
     .group_size = 64,
     .group_atomics = true},
};

#define SPRAY(...)                                                                                 \
    .spawn = {.rate = 60}, .lifetime = {.min = 2}, .offset = {MIDDLE, MIDDLE, -FOCUS},             \
    .shape = {.type = RINGFX_SHAPE_SPHERE, .radius = 12}, .gravity = {0, -20, 0},                  \
    .velocity = {.spread_degrees = 180, .speed = {10, 30}}, __VA_ARGS__

static void play_additive_layers(void) {
    PLAY({SPRAY(.size = {1, 6}, .sprite = RINGFX_SPRITE_SPARK, .min_pixels = 2,
                .opacity_over_life = CURVE({0, 1}, {1, 0}))},
         {SPRAY(.size = {.min = 1}, .facing = RINGFX_FACING_VELOCITY, .stretch = 0.1F,
                .strand = {.type = RINGFX_STRAND_TRAIL})},
         {SPRAY(.size = {.min = 2}, .strand = {.type = RINGFX_STRAND_RIBBON})});
}

static void play_ordered_layers(void) {
    ringfx_mesh shard = {0};
    ASSERT_OK(ringfx_mesh_get_builtin(studio.world, RINGFX_MESH_SHARD, &shard));
    const ringfx_texture frames =
        make_texture((uint32_t[]){0xff2080ff, 0x80ff8040},
                     (ringfx_texture_desc){.width = 2, .height = 1, .columns = 2});
    PLAY({SPRAY(.size = {.min = 12}, .sprite = RINGFX_SPRITE_SMOKE, .blend = RINGFX_BLEND_ALPHA,
                .lit = true, .softness = 4)},
         {SPRAY(.size = {.min = 3}, .texture = frames, .flipbook = {.blend = true},
                .blend = RINGFX_BLEND_PREMULTIPLIED)},
         {SPRAY(.size = {.min = 5}, .blend = RINGFX_BLEND_CUTOUT,
                .strand = {.type = RINGFX_STRAND_TRAIL})},
         {SPRAY(.size = {.min = 8}, .mesh = shard, .blend = RINGFX_BLEND_OPAQUE, .lit = true,
                .spin_degrees = {.min = 200})});
}

DRAW_LOOP_TEST(every_feature_looks_the_same_under_each_tuning, 2) {
    Picture pictures[COUNT(tunings)];
    use_lens(LENS_PERSPECTIVE);
    studio.view.depth_texture = studio.canvas.depth;
    studio.view.lighting = &(ringfx_lighting){.sun_direction = {1, -1, -1}, .sun_color = {1, 1, 1}};
    for (uint32_t i = 0; i < COUNT(tunings); i++) {
        use_world(
            (ringfx_world_desc){.trail_capacity = 64, .ribbon_capacity = 64, .tuning = tunings[i]});
        play_additive_layers();
        if (_i == 1)
            play_ordered_layers();
        run_frames(studio.world, 8, 1.0F / 16);
        pictures[i] = shoot();
    }
    ck_assert_float_gt(total(&pictures[0]).r, 200);
    ck_assert_float_lt(share_that_differs(&pictures[1], &pictures[0]), 2e-3F);
}
