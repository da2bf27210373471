/* Particles that different programs move share one pool, and keep to their own blocks if they can.
 */
#include "fixture.h"
#include "slots.h"
#include "support/dice.h"

#include <math.h>
#include <stdlib.h>

enum {
    COASTING,
    STEPPED,
    COLLIDING,
    CUSTOM,
    SORTS
};

/* In each sort a particle rises by one unit a second. */
static ringfx_layer_desc rising(uint32_t sort, ringfx_range lifetime) {
    static const ringfx_curve_key level[] = {{0, 1}, {1, 1}};
    ringfx_layer_desc layer = {.lifetime = lifetime, .velocity.speed.min = 1};
    if (sort == STEPPED)
        layer.speed_over_life = (ringfx_curve){level, COUNT(level)};
    layer.collision.enabled = sort == COLLIDING;
    layer.glsl.source = sort == CUSTOM ? "void ringfx_update(float dt) {}" : NULL;
    return layer;
}

static ringfx_emitter play_each_sort(ringfx_range lifetime) {
    ringfx_layer_desc layers[SORTS];
    for (uint32_t sort = 0; sort < SORTS; sort++)
        layers[sort] = rising(sort, lifetime);
    return play(world, layers, SORTS);
}

/* So no pass has missed a particle, or moved one twice. */
static Census assert_all_have_risen(void) {
    const Particles particles = read_particles(world);
    for (uint32_t i = 0; i < particles.count; i++) {
        const ringfx_particle *particle = &particles.at[i];
        if (!(fabsf(particle->position[1] - particle->age) < 1e-3F &&
              particle->age < particle->lifetime))
            ck_abort_msg("a particle of layer %u is at %g after %g s", particle->layer,
                         particle->position[1], particle->age);
    }
    const Census census = audit_slots(world);
    ck_assert_uint_eq(census.alive, particles.count);
    free(particles.at);
    return census;
}

POOL_TEST(with_room_kinds_keep_to_blocks_of_their_own) {
    world = make_world(&(ringfx_world_desc){.capacity = 100000});
    const ringfx_emitter emitter = play_each_sort((ringfx_range){0.1F, 0.5F});
    for (int frame = 0; frame < 100; frame++) {
        for (uint32_t sort = 0; sort < SORTS; sort++)
            ask(emitter, sort, sort == COASTING ? 2000 : 3);
        step(1);
    }
    const Census census = assert_all_have_risen();
    ck_assert_uint_eq(census.mixed_blocks, 0);
    ck_assert_uint_le(census.visited_blocks * 256, census.alive * 5 / 4);
}

POOL_LOOP_TEST(mixed_kinds_drop_only_when_the_pool_is_full, 3) {
    static const uint32_t capacities[] = {100, 1500, 70001};
    const uint32_t capacity = capacities[_i];
    world = make_world(&(ringfx_world_desc){.capacity = capacity});
    const ringfx_emitter emitter = play_each_sort((ringfx_range){2 * STEP, 12 * STEP});
    uint64_t dice = capacity, dropped = 0;
    uint32_t mixed = 0;
    for (int frame = 0; frame < 60; frame++) {
        for (uint32_t requests = roll(&dice, 5); requests > 0; requests--)
            ask(emitter, roll(&dice, SORTS), 1 + roll(&dice, capacity / 5));
        step(1);
        const ringfx_world_stats stats = read_stats(world);
        ck_assert(stats.total.dropped_pool == dropped || stats.alive == capacity);
        dropped = stats.total.dropped_pool;
        mixed += frame % 4 ? audit_slots(world).mixed_blocks : assert_all_have_risen().mixed_blocks;
    }
    ck_assert(dropped > 0 && mixed > 0);
}

POOL_TEST(blocks_unmix_once_a_flood_has_passed) {
    world = make_world(&(ringfx_world_desc){.capacity = 4096});
    const ringfx_layer_desc layers[] = {rising(COASTING, (ringfx_range){STEP, 64 * STEP}),
                                        rising(COLLIDING, (ringfx_range){.min = 4 * STEP})};
    const ringfx_emitter emitter = play(world, layers, COUNT(layers));
    ask(emitter, 0, 4096);
    step(16);
    ask(emitter, 1, 800);
    step(1);
    ck_assert_uint_gt(audit_slots(world).mixed_blocks, 8);
    step(7);
    ck_assert_uint_eq(assert_all_have_risen().mixed_blocks, 0);
}

POOL_TEST(living_particles_follow_their_layer_into_another_kind) {
    world = make_world(&(ringfx_world_desc){.capacity = 2000});
    ringfx_layer_desc layer = rising(COASTING, (ringfx_range){.min = LONG_LIFE});
    const ringfx_effect effect = make_effect(world, &layer, 1);
    const ringfx_emitter emitter = add_emitter(effect);
    ask(emitter, 0, 600);
    step(1);
    for (uint32_t turn = 1; turn <= SORTS; turn++) {
        layer = rising(turn % SORTS, layer.lifetime);
        ASSERT_OK(ringfx_effect_set(world, effect,
                                    &(ringfx_effect_desc){.layers = &layer, .layer_count = 1}));
        step(4);
        const Particles particles = read_particles(world);
        ck_assert_uint_eq(particles.count, 600);
        ck_assert_float_ge(particles.at[599].age, (float)turn * 4 * STEP);
        free(particles.at);
        assert_all_have_risen();
    }
}

/* They share one program, and there are more of them than kinds. */
POOL_TEST(forty_layers_with_glsl_each_use_their_own_parameter) {
    enum {
        LAYERS = 40
    };
    world = make_world(&(ringfx_world_desc){.capacity = 20000});
    ringfx_parameter heights[LAYERS];
    ringfx_layer_desc layers[LAYERS];
    for (uint32_t i = 0; i < LAYERS; i++) {
        heights[i] = (ringfx_parameter){"height", {(float)i}};
        layers[i] = (ringfx_layer_desc){
            .spawn.rate = 2 / STEP,
            .glsl = {.source = "void ringfx_update(float dt) { ringfx_set_position(height.yxz); }",
                     .parameters = &heights[i],
                     .parameter_count = 1}};
    }
    play(world, layers, LAYERS);
    step(5);
    const Particles particles = read_particles(world);
    ck_assert_uint_eq(particles.count, LAYERS * 10);
    for (uint32_t i = 0; i < particles.count; i++)
        ck_assert_float_eq(particles.at[i].position[1], (float)particles.at[i].layer);
    audit_slots(world);
    free(particles.at);
}
