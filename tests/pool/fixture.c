#include "fixture.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum {
    COUNTS_TEXT_SIZE = 256
};

const uint32_t best_first[RINGFX_PRIORITY_COUNT] = {CRITICAL, HIGH, NORMAL, LOW};

ringfx_world *world;

void pool_teardown(void) {
    ringfx_world_destroy(world);
    world = NULL;
    gpu_teardown();
}

ringfx_effect make_classes(ringfx_layer_desc model) {
    ringfx_layer_desc layers[RINGFX_PRIORITY_COUNT];
    for (uint32_t i = 0; i < COUNT(layers); i++) {
        layers[i] = model;
        layers[i].priority = (ringfx_priority)i;
    }
    return make_effect(world, layers, COUNT(layers));
}

ringfx_emitter start_world(const ringfx_world_desc *desc) {
    world = make_world(desc);
    return add_emitter(make_classes((ringfx_layer_desc){.lifetime.min = LONG_LIFE}));
}

ringfx_emitter add_emitter(ringfx_effect effect) {
    return make_emitter(world, &(ringfx_emitter_desc){.effect = effect});
}

void ask(ringfx_emitter emitter, uint32_t layer, uint32_t count) {
    ASSERT_OK(ringfx_emitter_burst(world, emitter, layer, count));
}

void step(uint32_t steps) {
    run_frames(world, steps, STEP);
}

uint32_t living_of(Particles particles, ringfx_emitter emitter) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < particles.count; i++)
        count += particles.at[i].emitter.id == emitter.id;
    return count;
}

static const char *describe(ringfx_spawn_counts counts, char text[COUNTS_TEXT_SIZE]) {
    (void)snprintf(text, COUNTS_TEXT_SIZE,
                   "%" PRIu64 " requested, %" PRIu64 " spawned, %" PRIu64 " waiting; dropped: "
                   "%" PRIu64 " by the budget, %" PRIu64 " by the stream, %" PRIu64 " by the pool",
                   counts.requested, counts.spawned, counts.waiting, counts.dropped_budget,
                   counts.dropped_stream, counts.dropped_pool);
    return text;
}

void assert_counts(ringfx_spawn_counts actual, ringfx_spawn_counts expected, const char *file,
                   int line) {
    expected.requested = expected.spawned + expected.dropped_budget + expected.dropped_stream +
                         expected.dropped_pool + expected.waiting;
    char texts[2][COUNTS_TEXT_SIZE];
    if (memcmp(&actual, &expected, sizeof actual) != 0)
        _ck_assert_failed(file, line, "counts", "\n     got %s\nexpected %s",
                          describe(actual, texts[0]), describe(expected, texts[1]));
}

void draw_from_front(void) {
    static const float view[16] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, -5, 1};
    static const float projection[16] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -0.2F, 0, 0, 0, -1, 1};
    ASSERT_OK(ringfx_world_draw(world, &(ringfx_view){.view = view, .projection = projection}));
}
