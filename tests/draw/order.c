/* One order from far to near, over every emitter, blend and texture. */
#include "studio.h"

#include <stdlib.h>

enum {
    KINDS = 5,
    EMITTERS = 12,
    CROWD = 600
};

typedef struct Placed {
    Patch patch;
    float depth;
} Placed;

static int furthest_first(const void *left, const void *right) {
    const Placed *a = left, *b = right;
    return (a->depth < b->depth) - (a->depth > b->depth);
}

static Picture paint_by_depth(Placed *placed, size_t count) {
    qsort(placed, count, sizeof *placed, furthest_first);
    Picture picture = {0};
    for (size_t i = 0; i < count; i++)
        paint(&picture, placed[i].patch);
    return picture;
}

static const ringfx_tuning tunings[] = {
    {.quads = RINGFX_QUADS_INSTANCED},
    {.quads = RINGFX_QUADS_TRIANGLES},
    {.group_size = 32, .sort_group_size = 64, .group_atomics = true},
};

DRAW_LOOP_TEST(emitters_blends_and_textures_interleave_by_depth, COUNT(tunings)) {
    use_world((ringfx_world_desc){.tuning = tunings[_i]});
    const ringfx_texture_desc texel = {.width = 1, .height = 1};
    const ringfx_layer_desc kinds[KINDS] = {
        {SQUARES(8), COLORED(0.5F, 0.25F, 0, 1)},
        {SQUARES(8), COLORED(0, 1, 0, 0.5F), .blend = RINGFX_BLEND_ALPHA},
        {SQUARES(8), COLORED(0, 0.1F, 0.9F, 0.25F), .blend = RINGFX_BLEND_PREMULTIPLIED},
        {.size = {.min = 8}, .texture = make_texture(&(uint32_t){0xffff00ff}, texel)},
        {.size = {.min = 8},
         .texture = make_texture(&(uint32_t){0x33ffff00}, texel),
         .blend = RINGFX_BLEND_ALPHA}};
    const Color colors[KINDS] = {{0.5F, 0.25F, 0, 0},
                                 {0, 0.5F, 0, 0.5F},
                                 {0, 0.1F, 0.9F, 0.25F},
                                 {1, 0, 1, 0},
                                 {0, 0.2F, 0.2F, 0.2F}};
    ringfx_emitter emitters[EMITTERS];
    for (int i = 0; i < EMITTERS; i++)
        emitters[i] = play(studio.world, &kinds[i % KINDS], 1);

    Placed placed[CROWD];
    uint64_t seed = 5;
    for (int i = 0; i < CROWD; i++) {
        const int emitter = (int)random_between(&seed, 0, EMITTERS);
        const float x = floorf(random_between(&seed, -8, SIDE + 8));
        const float y = floorf(random_between(&seed, -8, SIDE + 8));
        placed[i] =
            (Placed){{x, y, 8, .color = colors[emitter % KINDS]}, 2 + i * 77 % CROWD * 0.1F};
        put(emitters[emitter], 0, x, y, placed[i].depth);
    }
    step(FRAME);
    const Picture expected = paint_by_depth(placed, CROWD);
    ASSERT_SHOT(&expected, 2e-3F);
}

DRAW_LOOP_TEST(every_tuning_draws_each_unsorted_particle_once, COUNT(tunings)) {
    use_world((ringfx_world_desc){.tuning = tunings[_i]});
    const ringfx_emitter emitter = PLAY({SQUARES(6), COLORED(1, 0.5F, 0.25F, 1)});
    Picture expected = {0};
    uint64_t seed = 7;
    for (int i = 0; i < CROWD; i++) {
        const float x = floorf(random_between(&seed, -SIDE, 2 * SIDE));
        const float y = floorf(random_between(&seed, 0, SIDE));
        put(emitter, 0, x, y, FOCUS);
        PAINT(&expected, x, y, 6, .color = {1, 0.5F, 0.25F, 0});
    }
    step(FRAME);
    ASSERT_SHOT(&expected, CLOSE);
}

static Placed seen_through_the_lens(vec3 position, float size, Color color) {
    vec3 seen;
    glm_mat4_mulv3(studio.eye, position, 1, seen);
    const float zoom = FOCUS / -seen[2];
    return (Placed){{MIDDLE + seen[0] * zoom, MIDDLE + seen[1] * zoom, size * zoom, .color = color},
                    -seen[2]};
}

DRAW_TEST(fire_and_smoke_are_ordered_per_particle_all_round_an_orbit) {
    enum {
        PUFFS = 20
    };
    const ringfx_emitter emitters[] = {
        PLAY({SQUARES(12), COLORED(1, 0.4F, 0, 0.5F)}),
        PLAY({SQUARES(12), COLORED(0.2F, 0.2F, 0.2F, 0.5F), .blend = RINGFX_BLEND_ALPHA})};
    const Color colors[] = {{0.5F, 0.2F, 0, 0}, {0.1F, 0.1F, 0.1F, 0.5F}};
    ringfx_explicit_particle puffs[PUFFS] = {0};
    uint64_t seed = 11;
    for (int i = 0; i < PUFFS; i++) {
        for (int axis = 0; axis < 3; axis++)
            puffs[i].position[axis] = random_between(&seed, -8, 8);
        put_moving(emitters[i % 2], 0, puffs[i]);
    }
    step(FRAME);

    use_lens(LENS_PERSPECTIVE);
    for (int degrees = 0; degrees < 360; degrees += 15) {
        vec3 eye = {FOCUS * sinf(glm_rad(degrees)), 5, FOCUS * cosf(glm_rad(degrees))};
        glm_lookat(eye, GLM_VEC3_ZERO, GLM_YUP, studio.eye);
        Placed placed[PUFFS];
        for (int i = 0; i < PUFFS; i++)
            placed[i] = seen_through_the_lens(puffs[i].position, 12, colors[i % 2]);
        const Picture expected = paint_by_depth(placed, PUFFS);
        ASSERT_SHOT(&expected, CLOSE);
    }
}

DRAW_TEST(close_depths_are_told_apart_near_far_and_behind_the_eye) {
    const float depths[][2] = {
        {0, 1e-6F}, {1, 1.00001F}, {5000, 5000.02F}, {-3.0001F, -3}, {-0.001F, 0.001F}};
    glm_ortho(-MIDDLE, MIDDLE, -MIDDLE, MIDDLE, -10, 10000, studio.projection);
    /* At equal depths the second layer would be in front. */
    const ringfx_emitter emitter =
        PLAY({SQUARES(8), COLORED(1, 0, 0, 1), .blend = RINGFX_BLEND_ALPHA},
             {SQUARES(8), COLORED(0, 1, 0, 1), .blend = RINGFX_BLEND_ALPHA});
    Picture expected = {0};
    for (uint32_t i = 0; i < COUNT(depths); i++) {
        put(emitter, 0, 8 + 10 * i, MIDDLE, depths[i][0]);
        put(emitter, 1, 8 + 10 * i, MIDDLE, depths[i][1]);
        PAINT(&expected, 8 + 10 * i, MIDDLE, 8, .color = {1, 0, 0, 1});
    }
    step(FRAME);
    ASSERT_SHOT(&expected, CLOSE);
}

DRAW_TEST(later_layer_is_in_front_at_equal_depth) {
    const ringfx_emitter emitter =
        PLAY({SQUARES(24), COLORED(1, 0, 0, 0.5F), .blend = RINGFX_BLEND_ALPHA},
             {SQUARES(16), COLORED(0, 1, 0, 1)},
             {SQUARES(8), COLORED(0, 0, 1, 0.5F), .blend = RINGFX_BLEND_ALPHA});
    for (int layer = 2; layer >= 0; layer--) {
        put(emitter, layer, MIDDLE, MIDDLE, FOCUS);
        step(FRAME);
    }
    Picture expected = {0};
    PAINT(&expected, MIDDLE, MIDDLE, 24, .color = {0.5F, 0, 0, 0.5F});
    PAINT(&expected, MIDDLE, MIDDLE, 16, .color = {0, 1, 0, 0});
    PAINT(&expected, MIDDLE, MIDDLE, 8, .color = {0, 0, 0.5F, 0.5F});
    ASSERT_SHOT(&expected, CLOSE);
}

/* All at one depth, each with a colour of its own, so that any swap shows. */
#define FLAT_CONFETTI                                                                              \
    SQUARES(8), .blend = RINGFX_BLEND_ALPHA, .color = {{1, 0, 0, 0.9F}, {0, 1, 1, 0.9F}},          \
                .shape = {.type = RINGFX_SHAPE_BOX, .size = {40, 40, 0}}

DRAW_TEST(paused_scene_at_one_depth_is_identical_every_frame) {
    use_world((ringfx_world_desc){.capacity = 8192});
    PLAY({FLAT_CONFETTI, .offset = {MIDDLE, MIDDLE, -FOCUS}, .spawn = ONE_BURST(5000)});
    step(FRAME);
    const Picture first = shoot();
    ck_assert_float_gt(total(&first).a, 40 * 40);
    for (int frame = 0; frame < 4; frame++) {
        step(0);
        ASSERT_SHOT(&first, 0);
    }
}

DRAW_TEST(moving_particles_keep_their_order_while_others_come_and_go) {
    PLAY({FLAT_CONFETTI, .offset = {500, MIDDLE, -FOCUS}, .spawn = {.rate = 3000},
          .lifetime = {0.02F, 0.1F}},
         {FLAT_CONFETTI, .offset = {MIDDLE, MIDDLE, -FOCUS}, .spawn = ONE_BURST(300), .delay = 0.1F,
          .velocity = {.direction = {0, 0, -1}, .speed = {.min = 20}}});
    run_frames(studio.world, 10, FRAME);
    const Picture first = shoot();
    ck_assert_float_gt(total(&first).a, 40 * 40);
    for (int frame = 0; frame < 20; frame++) {
        step(FRAME);
        ASSERT_SHOT(&first, CLOSE);
    }
}
