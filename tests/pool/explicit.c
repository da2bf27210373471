/* Particles that the host places. */
#include "fixture.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST = 3000
};

static ringfx_explicit_particle numbered(uint32_t number) {
    const float x = (float)number;
    return (ringfx_explicit_particle){{x, 2 * x, -x}, {1, -x, x / 2}};
}

static void place(ringfx_emitter emitter, uint32_t layer, uint32_t first, uint32_t count) {
    static ringfx_explicit_particle particles[MOST];
    for (uint32_t i = 0; i < count; i++)
        particles[i] = numbered(first + i);
    ASSERT_OK(ringfx_emitter_spawn(world, emitter, layer, particles, count));
    memset(particles, 0, sizeof particles);
}

/* Fails unless each living particle is a numbered one, and there once. NULL stands for the rest. */
static Particles read_by_number(const ringfx_particle *by_number[MOST]) {
    const Particles particles = read_particles(world);
    for (uint32_t i = 0; i < particles.count; i++) {
        const ringfx_particle *particle = &particles.at[i];
        const uint32_t number = (uint32_t)particle->position[0] % MOST;
        const ringfx_explicit_particle expected = numbered(number);
        bool right = !by_number[number] && particle->age == 0;
        for (int axis = 0; axis < 3; axis++)
            right &= particle->position[axis] == expected.position[axis] &&
                     particle->velocity[axis] == expected.velocity[axis];
        if (!right)
            ck_abort_msg("particle %u is doubled or has changed", number);
        by_number[number] = particle;
    }
    return particles;
}

POOL_TEST(explicit_particles_ignore_the_emitters_place_and_the_layers_launch) {
    world = make_world(&(ringfx_world_desc){.capacity = MOST});
    const ringfx_effect effect =
        make_classes((ringfx_layer_desc){.offset = {1, 2, 3}, .velocity.speed.min = 9});
    const ringfx_emitter_desc desc = {.effect = effect, .position = {5, 5, 5}, .scale = 2};
    const ringfx_emitter emitters[] = {make_emitter(world, &desc), make_emitter(world, &desc)};
    for (uint32_t batch = 0; batch < MOST / 100; batch++)
        place(emitters[batch % 2], batch % 3, 100 * batch, 100);
    step(1);

    const ringfx_particle *by_number[MOST] = {0};
    const Particles particles = read_by_number(by_number);
    ck_assert_uint_eq(particles.count, MOST);
    for (uint32_t i = 0; i < MOST; i++) {
        if (by_number[i]->emitter.id != emitters[i / 100 % 2].id ||
            by_number[i]->layer != i / 100 % 3)
            ck_abort_msg("particle %u has another owner", i);
    }
    free(particles.at);
}

POOL_TEST(explicit_particles_share_the_budget_and_are_never_deferred) {
    world = make_world(&(ringfx_world_desc){.capacity = 1000, .spawn_budget = 100});
    const ringfx_emitter emitter =
        add_emitter(make_classes((ringfx_layer_desc){.spawn.backlog = 1000}));
    place(emitter, LOW, 0, 50);
    ask(emitter, HIGH, 70);
    place(emitter, CRITICAL, 50, 10);
    step(2);
    const ringfx_world_stats stats = read_stats(world);
    ASSERT_COUNTS(stats.classes[CRITICAL], .spawned = 10);
    ASSERT_COUNTS(stats.classes[HIGH], .spawned = 70);
    ASSERT_COUNTS(stats.classes[LOW], .spawned = 20, .dropped_budget = 30);
}

POOL_LOOP_TEST(thinned_explicit_particles_are_intact_and_evenly_picked, 2) {
    const ringfx_emitter emitter = start_world(
        &(ringfx_world_desc){.capacity = _i ? 100 : 1000, .spawn_budget = _i ? 0 : 100});
    place(emitter, NORMAL, 0, 400);
    place(emitter, NORMAL, 400, 300);
    step(1);
    const ringfx_particle *by_number[MOST] = {0};
    const Particles particles = read_by_number(by_number);
    for (uint32_t first = 0; first < 700; first += 70) {
        uint32_t kept = 0;
        for (uint32_t i = first; i < first + 70; i++)
            kept += by_number[i] != NULL;
        ck_assert_double_eq_tol(kept, 10, 1.5);
    }
    free(particles.at);
    ASSERT_COUNTS(read_stats(world).total, .spawned = 100, .dropped_budget = _i ? 0 : 600,
                  .dropped_pool = _i ? 600 : 0);
}

POOL_TEST(explicit_particles_past_the_queue_are_dropped_by_the_stream) {
    const ringfx_emitter emitter =
        start_world(&(ringfx_world_desc){.capacity = 1000, .explicit_capacity = 100});
    for (uint64_t round = 1; round <= 2; round++) {
        place(emitter, NORMAL, 0, 70);
        place(emitter, NORMAL, 70, 70);
        step(1);
        ASSERT_COUNTS(read_stats(world).total, .spawned = 100 * round,
                      .dropped_stream = 40 * round);
    }
}

POOL_LOOP_TEST(full_queue_keeps_the_best_classes_whatever_the_order_of_calls, 4) {
    const ringfx_emitter emitter =
        start_world(&(ringfx_world_desc){.capacity = 1000, .explicit_capacity = 100});
    for (uint32_t call = 0; call < 16; call++)
        place(emitter, (call + (uint32_t)_i) % RINGFX_PRIORITY_COUNT, 10 * call, 10);
    step(1);
    const ringfx_world_stats stats = read_stats(world);
    ASSERT_COUNTS(stats.classes[CRITICAL], .spawned = 40);
    ASSERT_COUNTS(stats.classes[HIGH], .spawned = 40);
    ASSERT_COUNTS(stats.classes[NORMAL], .spawned = 20, .dropped_stream = 20);
    ASSERT_COUNTS(stats.classes[LOW], .dropped_stream = 40);
    const ringfx_particle *by_number[MOST] = {0};
    const Particles particles = read_by_number(by_number);
    for (uint32_t i = 0; i < 160; i++) {
        if (by_number[i])
            ck_assert_uint_eq(by_number[i]->layer, (i / 10 + (uint32_t)_i) % RINGFX_PRIORITY_COUNT);
    }
    free(particles.at);
}

POOL_TEST(queue_takes_as_many_calls_as_it_has_room_for_particles) {
    const ringfx_emitter emitter =
        start_world(&(ringfx_world_desc){.capacity = MOST, .explicit_capacity = MOST});
    for (uint32_t i = 0; i < MOST; i++)
        place(emitter, i % RINGFX_PRIORITY_COUNT, i, 1);
    step(1);
    const ringfx_particle *by_number[MOST] = {0};
    free(read_by_number(by_number).at);
    ASSERT_COUNTS(read_stats(world).total, .spawned = MOST);
}

POOL_TEST(wrong_explicit_batch_is_refused_whole) {
    const ringfx_emitter emitter = start_world(&(ringfx_world_desc){.capacity = 10});
    const ringfx_explicit_particle particles[] = {
        {.position = {1}}, {.position = {0, NAN}}, {.velocity = {0, 0, INFINITY}}};
    ASSERT_RESULT(ringfx_emitter_spawn(world, emitter, 0, particles, 2), RINGFX_INVALID);
    ASSERT_CONTAINS(gpu.log.last, "particles[1]");
    ASSERT_RESULT(ringfx_emitter_spawn(world, emitter, 0, &particles[2], 1), RINGFX_INVALID);
    ASSERT_RESULT(ringfx_emitter_spawn(world, emitter, 4, particles, 1), RINGFX_INVALID);
    ASSERT_RESULT(ringfx_emitter_spawn(world, emitter, 0, NULL, 1), RINGFX_INVALID);
    ASSERT_RESULT(ringfx_emitter_spawn(world, (ringfx_emitter){0}, 0, particles, 1),
                  RINGFX_INVALID);
    ASSERT_OK(ringfx_emitter_spawn(world, emitter, 0, NULL, 0));
    step(1);
    ASSERT_COUNTS(read_stats(world).total, .spawned = 0);
}

POOL_TEST(what_was_asked_of_a_removed_layer_is_counted_once) {
    static const ringfx_explicit_particle particles[6];
    world = make_world(&(ringfx_world_desc){.capacity = 100, .explicit_capacity = 10});
    const ringfx_effect effect = make_classes((ringfx_layer_desc){0});
    const ringfx_emitter emitter = add_emitter(effect);
    ask(emitter, HIGH, 20);
    ASSERT_OK(ringfx_emitter_spawn(world, emitter, HIGH, particles, 3));
    ASSERT_OK(ringfx_emitter_spawn(world, emitter, LOW, particles, 5));
    const ringfx_effect_desc normal_only = {.layers = &(ringfx_layer_desc){0}, .layer_count = 1};
    ASSERT_OK(ringfx_effect_set(world, effect, &normal_only));
    /* Two places are free, and four are taken from the low class. */
    ASSERT_OK(ringfx_emitter_spawn(world, emitter, NORMAL, particles, 6));
    step(2);
    const ringfx_world_stats stats = read_stats(world);
    ASSERT_COUNTS(stats.classes[HIGH], .dropped_budget = 23);
    ASSERT_COUNTS(stats.classes[NORMAL], .spawned = 6);
    ASSERT_COUNTS(stats.classes[LOW], .dropped_budget = 1, .dropped_stream = 4);
}
