/* Many emitters and layers: that they all play, what they cost, and where they end. */
#include "fixture.h"

static const ringfx_burst one = {.count = 1};

/* Layer i has one particle, which stays at (x, i, 0). */
static ringfx_effect_desc column(float x, uint32_t count) {
    static ringfx_layer_desc layers[RINGFX_MAX_EFFECT_LAYERS + 1];
    for (uint32_t i = 0; i < count; i++)
        layers[i] = (ringfx_layer_desc){.spawn = {.bursts = &one, .burst_count = 1},
                                        .offset = {x, (float)i, 0}};
    return (ringfx_effect_desc){.layers = layers, .layer_count = count};
}

static ringfx_effect make_column(float x, uint32_t count) {
    return make_effect(world, column(x, count).layers, count);
}

WORLD_TEST(every_emitter_plays_up_to_the_limit) {
    static ringfx_emitter emitters[RINGFX_MAX_EMITTERS];
    remake_world((ringfx_world_desc){.capacity = RINGFX_MAX_EMITTERS});
    ringfx_emitter_desc desc = {.effect = make_column(0, 1)};
    for (uint32_t i = 0; i < RINGFX_MAX_EMITTERS; i++) {
        desc.position[0] = (float)i;
        if (ringfx_emitter_create(world, &desc, &emitters[i]) != RINGFX_OK)
            ck_abort_msg("emitter %u: %s", i, gpu.log.last);
    }
    ringfx_emitter extra = {0};
    ASSERT_RESULT(ringfx_emitter_create(world, &desc, &extra), RINGFX_FULL);
    ASSERT_CONTAINS(gpu.log.last, "131072");

    step(0.5F);
    const Particles particles = living();
    ck_assert_uint_eq(particles.count, RINGFX_MAX_EMITTERS);
    uint32_t at_their_emitters = 0;
    for (uint32_t i = 0; i < particles.count; i++) {
        const uint32_t place = (uint32_t)particles.at[i].position[0] % RINGFX_MAX_EMITTERS;
        at_their_emitters += emitters[place].id == particles.at[i].emitter.id;
    }
    ck_assert_uint_eq(at_their_emitters, RINGFX_MAX_EMITTERS);

    ASSERT_OK(ringfx_emitter_release(world, emitters[7]));
    ASSERT_RESULT(ringfx_emitter_create(world, &desc, &extra), RINGFX_FULL);
    run_frames(world, 3, 0.5F);
    ASSERT_OK(ringfx_emitter_create(world, &desc, &extra));
}

WORLD_TEST(every_layer_plays_up_to_the_limit) {
    enum {
        EFFECTS = RINGFX_MAX_LAYERS / RINGFX_MAX_EFFECT_LAYERS
    };
    ringfx_effect effects[EFFECTS], extra = {0};
    ringfx_emitter emitters[EFFECTS];
    ringfx_effect_desc desc = column(0, RINGFX_MAX_EFFECT_LAYERS + 1);
    ASSERT_RESULT(ringfx_effect_create(world, &desc, &extra), RINGFX_TOO_LARGE);
    for (int i = 0; i < EFFECTS; i++) {
        effects[i] = make_column((float)i, RINGFX_MAX_EFFECT_LAYERS);
        emitters[i] = play_effect(effects[i]);
    }
    desc = column(0, 1);
    ASSERT_RESULT(ringfx_effect_create(world, &desc, &extra), RINGFX_FULL);
    ASSERT_CONTAINS(gpu.log.last, "4096");

    step(0.5F);
    const Particles all = living();
    for (int i = 0; i < EFFECTS; i++) {
        const Particles particles = of_emitter(all, emitters[i]);
        ck_assert_uint_eq(particles.count, RINGFX_MAX_EFFECT_LAYERS);
        for (uint32_t layer = 0; layer < particles.count; layer++)
            ASSERT_VECTOR(particles.at[layer].position, i, layer, 0, 0);
    }

    const ringfx_effect_desc same = column(1, RINGFX_MAX_EFFECT_LAYERS);
    ASSERT_OK(ringfx_effect_set(world, effects[1], &same));
    ASSERT_OK(ringfx_emitter_release(world, emitters[0]));
    ASSERT_OK(ringfx_effect_release(world, effects[0]));
    run_frames(world, 3, 0.5F);
    make_column(0, RINGFX_MAX_EFFECT_LAYERS);
}

/* In a frame in which every emitter moves and emits. */
static LayerCounts cost_of(uint32_t effects, uint32_t emitters_each) {
    static ringfx_emitter emitters[1000];
    remake_world((ringfx_world_desc){0});
    for (uint32_t i = 0; i < effects; i++) {
        const ringfx_layer_desc layer = {.spawn.rate = 120, .drag = (float)i};
        const ringfx_effect effect = make_effect(world, &layer, 1);
        for (uint32_t k = 0; k < emitters_each; k++)
            emitters[i * emitters_each + k] = play_effect(effect);
    }
    step(FRAME);
    for (uint32_t i = 0; i < effects * emitters_each; i++)
        move_to(emitters[i], 1, 0, 0);
    const LayerCounts before = layer_counts();
    step(FRAME);
    const LayerCounts after = layer_counts();
    ck_assert_uint_eq(alive(), 4 * effects * emitters_each);
    return (LayerCounts){.calls = after.calls - before.calls,
                         .dispatches = after.dispatches - before.dispatches};
}

WORLD_TEST(gl_calls_do_not_grow_with_emitters_or_effects) {
    const LayerCounts single = cost_of(1, 1), crowds[] = {cost_of(1, 1000), cost_of(200, 5)};
    const uint64_t fence_calls = 8; /* these vary with how far the GPU has come */
    ck_assert_uint_gt(single.dispatches, 0);
    for (uint32_t i = 0; i < COUNT(crowds); i++) {
        ck_assert_uint_eq(crowds[i].dispatches, single.dispatches);
        ck_assert_uint_le(crowds[i].calls, single.calls + fence_calls);
    }
}
