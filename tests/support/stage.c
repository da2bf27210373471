#include "support/stage.h"

#include <stdlib.h>

ringfx_world *make_world(const ringfx_world_desc *desc) {
    ringfx_world *world = NULL;
    ASSERT_OK(ringfx_world_create(gpu.context, desc, &world));
    return world;
}

ringfx_effect make_effect(ringfx_world *world, const ringfx_layer_desc *layers, uint32_t count) {
    ringfx_effect effect = {0};
    const ringfx_effect_desc desc = {.layers = layers, .layer_count = count};
    ASSERT_OK(ringfx_effect_create(world, &desc, &effect));
    return effect;
}

ringfx_emitter make_emitter(ringfx_world *world, const ringfx_emitter_desc *desc) {
    ringfx_emitter emitter = {0};
    ASSERT_OK(ringfx_emitter_create(world, desc, &emitter));
    return emitter;
}

ringfx_emitter play(ringfx_world *world, const ringfx_layer_desc *layers, uint32_t count) {
    return make_emitter(world, &(ringfx_emitter_desc){.effect = make_effect(world, layers, count)});
}

void run_frames(ringfx_world *world, uint32_t frames, float dt) {
    for (uint32_t i = 0; i < frames; i++) {
        layer_note_host_drawing();
        ASSERT_OK(ringfx_world_update(world, dt));
    }
}

static void assert_accounted(const ringfx_spawn_counts *counts) {
    ck_assert_uint_eq(counts->requested, counts->spawned + counts->dropped_budget +
                                             counts->dropped_stream + counts->dropped_pool +
                                             counts->waiting);
}

ringfx_world_stats read_stats(ringfx_world *world) {
    ringfx_world_stats stats = {0};
    ASSERT_OK(ringfx_world_read_stats_blocking(world, &stats));
    assert_accounted(&stats.total);
    for (int i = 0; i < RINGFX_PRIORITY_COUNT; i++)
        assert_accounted(&stats.classes[i]);
    return stats;
}

static int by_layer_and_seed(const void *left, const void *right) {
    const ringfx_particle *a = left, *b = right;
    if (a->layer != b->layer)
        return a->layer < b->layer ? -1 : 1;
    return (a->seed > b->seed) - (a->seed < b->seed);
}

Particles read_particles(ringfx_world *world) {
    const uint32_t alive = read_stats(world).alive;
    Particles particles = {calloc((size_t)alive + 1, sizeof(ringfx_particle)), 0};
    ASSERT_OK(ringfx_world_read_particles_blocking(world, particles.at, alive, &particles.count));
    ck_assert_uint_eq(particles.count, alive);
    qsort(particles.at, alive, sizeof *particles.at, by_layer_and_seed);
    return particles;
}
