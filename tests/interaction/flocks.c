#include "rig.h"

/* Brute force, from the manual's formula. Returns how many neighbours there are. */
static uint32_t steer(const ringfx_flock *flock, const Particles *all, const ringfx_particle *self,
                      float acceleration[3]) {
    float repulsion[3] = {0}, velocities[3] = {0}, offsets[3] = {0};
    uint32_t count = 0;
    for (const ringfx_particle *other = all->at; other < all->at + all->count; other++) {
        float offset[3];
        for (int i = 0; i < 3; i++)
            offset[i] = other->position[i] - self->position[i];
        const float distance = length_of(offset);
        if (other == self || other->layer != self->layer || distance >= flock->radius)
            continue;
        count++;
        for (int i = 0; i < 3; i++) {
            repulsion[i] -= offset[i] / distance * (1 - distance / flock->radius);
            velocities[i] += other->velocity[i] - self->velocity[i];
            offsets[i] += offset[i];
        }
    }
    for (int i = 0; i < 3; i++)
        acceleration[i] = flock->separation * repulsion[i] +
                          (flock->alignment * velocities[i] + flock->cohesion * offsets[i]) /
                              fmaxf((float)count, 1);
    return count;
}

static uint32_t check_step(const Rig *rig, const ringfx_layer_desc *layers) {
    const Particles before = read_particles(rig->world);
    run_frames(rig->world, 1, FRAME);
    const Particles after = read_particles(rig->world);
    ck_assert_uint_eq(after.count, before.count);
    uint32_t neighbours = 0;
    for (uint32_t n = 0; n < before.count; n++) {
        float expected[3], actual[3];
        neighbours += steer(&layers[before.at[n].layer].flock, &before, &before.at[n], expected);
        for (int i = 0; i < 3; i++)
            actual[i] = (after.at[n].velocity[i] - before.at[n].velocity[i]) / FRAME;
        ASSERT_VECTOR(actual, expected, 1e-3F + 1.5e-3F * length_of(expected));
    }
    free(before.at);
    free(after.at);
    return neighbours;
}

/* The pool is nearly full, so many cells share a place in the grid's table. */
GPU_TEST(steering_equals_brute_force_over_the_last_steps_state) {
    const ringfx_layer_desc bird = {.spawn = ONE_BURST(600),
                                    .shape = {RINGFX_SHAPE_BOX, .size = {6, 6, 6}},
                                    .lifetime.min = LONG_LIFE,
                                    .velocity = {.spread_degrees = 180, .speed = {1, 3}}};
    ringfx_layer_desc layers[] = {bird, bird, bird, bird};
    layers[0].flock = (ringfx_flock){.radius = 1, .separation = 5, .alignment = 2, .cohesion = 3};
    layers[1].flock = (ringfx_flock){.radius = 0.7F, .separation = -1, .cohesion = 8};
    layers[2].blend = RINGFX_BLEND_ALPHA;
    layers[3].spawn = (ringfx_spawn)ONE_BURST(200);
    layers[3].lifetime = (ringfx_range){0.01F, 0.04F};
    layers[3].flock = layers[0].flock;
    const Rig rig = make_rig(&(ringfx_world_desc){.capacity = 2000}, layers, COUNT(layers));
    run_frames(rig.world, 3, FRAME);
    ck_assert_uint_gt(check_step(&rig, layers), 6000);
    float color[3];
    draw_centre(&rig, color);
    ASSERT_OK(ringfx_world_shift_origin(rig.world, VECTOR(1000, -500, 30)));
    ck_assert_uint_gt(check_step(&rig, layers), 6000);
    ringfx_world_destroy(rig.world);
}

/* Each neighbour pushes by less than the separation, so the push tells how many were looked at. */
GPU_TEST(a_crowded_cell_costs_at_most_max_per_cell_neighbours) {
    const ringfx_layer_desc layer = {.spawn = ONE_BURST(20000),
                                     .offset = {5, 5, 5},
                                     .shape = {RINGFX_SHAPE_LINE, .length = 0.1F},
                                     .lifetime.min = LONG_LIFE,
                                     .flock = {.radius = 10, .separation = 1, .max_per_cell = 8}};
    const Rig rig = make_rig(&(ringfx_world_desc){.capacity = 20000}, &layer, 1);
    run_frames(rig.world, 2, FRAME);
    const Particles crowd = read_particles(rig.world);
    ck_assert_uint_eq(crowd.count, 20000);
    float most = 0;
    for (uint32_t i = 0; i < crowd.count; i++)
        most = fmaxf(most, length_of(crowd.at[i].velocity) / FRAME);
    ck_assert_float_eq_tol(most, 8, 0.1F);
    free(crowd.at);
    ringfx_world_destroy(rig.world);
}

GPU_TEST(a_flock_keeps_within_its_speeds_and_stands_still_while_paused) {
    const ringfx_layer_desc layer = {
        .spawn = ONE_BURST(200),
        .shape = {RINGFX_SHAPE_SPHERE, .radius = 1},
        .lifetime.min = LONG_LIFE,
        .velocity = {.spread_degrees = 60, .speed = {0.1F, 9}},
        .flock = {.radius = 3, .alignment = 8, .speed = {2, 3}, .max_per_cell = 256}};
    const Rig rig = make_rig(NULL, &layer, 1);
    run_frames(rig.world, 2, FRAME);
    const Particles before = read_particles(rig.world);
    ASSERT_OK(ringfx_emitter_set_paused(rig.world, rig.emitter, true));
    run_frames(rig.world, 2, FRAME);
    const Particles paused = read_particles(rig.world);
    ASSERT_OK(ringfx_emitter_set_paused(rig.world, rig.emitter, false));
    run_frames(rig.world, 40, FRAME);
    const Particles aligned = read_particles(rig.world);
    ck_assert_uint_eq(aligned.count, 200);
    for (uint32_t i = 0; i < aligned.count; i++) {
        ck_assert_float_eq_tol(length_of(before.at[i].velocity), 2.5F, 0.5001F);
        ASSERT_VECTOR(paused.at[i].velocity, before.at[i].velocity, 0);
        ASSERT_VECTOR(aligned.at[i].velocity, aligned.at[0].velocity, 0.05F);
    }
    free(before.at);
    free(paused.at);
    free(aligned.at);
    ringfx_world_destroy(rig.world);
}

GPU_TEST(separation_parts_particles_that_lie_at_one_point) {
    const ringfx_layer_desc layer = {
        .spawn = ONE_BURST(8), .lifetime.min = LONG_LIFE, .flock = {.radius = 1, .separation = 10}};
    const Rig rig = make_rig(NULL, &layer, 1);
    run_frames(rig.world, 60, FRAME);
    const Particles all = read_particles(rig.world);
    ck_assert_uint_eq(all.count, 8);
    float acceleration[3];
    for (uint32_t i = 0; i < all.count; i++)
        ck_assert_uint_eq(steer(&layer.flock, &all, &all.at[i], acceleration), 0);
    free(all.at);
    ringfx_world_destroy(rig.world);
}

static int by_x(const void *left, const void *right) {
    const ringfx_particle *a = left, *b = right;
    return (a->position[0] > b->position[0]) - (a->position[0] < b->position[0]);
}

/* The same birds in other slots meet their neighbours in another order. */
GPU_TEST(a_flock_flies_the_same_paths_whatever_slots_it_has) {
    enum {
        BIRDS = 300
    };
    const ringfx_layer_desc layer = {
        .lifetime.min = LONG_LIFE,
        .flock = {
            .radius = 1, .separation = 5, .alignment = 2, .cohesion = 9, .max_per_cell = 256}};
    const Rig rig = make_rig(NULL, &layer, 1);
    ringfx_explicit_particle birds[2][BIRDS];
    uint64_t dice = 1;
    for (int i = 0; i < BIRDS; i++) {
        for (int axis = 0; axis < 3; axis++) {
            birds[0][i].position[axis] = roll_between(&dice, -1.5F, 1.5F);
            birds[0][i].velocity[axis] = roll_between(&dice, -1, 1);
        }
        birds[1][BIRDS - 1 - i] = birds[0][i];
    }
    Particles runs[2];
    for (int run = 0; run < 2; run++) {
        place_particles(&rig, birds[run], BIRDS);
        run_frames(rig.world, 20, FRAME);
        runs[run] = read_particles(rig.world);
        ck_assert_uint_eq(runs[run].count, BIRDS);
        qsort(runs[run].at, BIRDS, sizeof *runs[run].at, by_x);
    }
    for (int i = 0; i < BIRDS; i++)
        ASSERT_VECTOR(runs[1].at[i].position, runs[0].at[i].position, 0);
    free(runs[0].at);
    free(runs[1].at);
    ringfx_world_destroy(rig.world);
}
