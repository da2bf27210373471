/* Every limit at once, with every kind of spawn. */
#include "fixture.h"
#include "slots.h"
#include "support/dice.h"

enum {
    CHILD_LAYER = RINGFX_PRIORITY_COUNT - 1,
    CHILDREN_EACH = 3,
    MOST_PLACED = 150
};

/* Normal particles leave critical children when they die, and nothing else is critical. */
static ringfx_effect make_family(void) {
    static const ringfx_child child = {.layer = "child", .count = CHILDREN_EACH};
    ringfx_layer_desc layers[RINGFX_PRIORITY_COUNT] = {
        [NORMAL] = {.spawn.backlog = 90, .children = &child, .child_count = 1},
        [LOW] = {.spawn.backlog = 400},
        [CHILD_LAYER] = {.name = "child"},
    };
    for (uint32_t id = 0; id < COUNT(layers); id++) {
        layers[id].priority = (ringfx_priority)id;
        layers[id].lifetime = (ringfx_range){STEP / 2, 9 * STEP};
    }
    return make_effect(world, layers, COUNT(layers));
}

static void start_crowded_world(void) {
    ringfx_stream *stream = NULL;
    ASSERT_OK(ringfx_stream_create(gpu.context, &(ringfx_stream_desc){.capacity = 8192}, &stream));
    world = make_world(
        &(ringfx_world_desc){.capacity = 700,
                             .stream = stream,
                             .spawn_budget = 200,
                             .child_budget = 120,
                             .explicit_capacity = MOST_PLACED,
                             .guarantees = {[LOW].budget_share = 0.1F, [HIGH].pool_reserve = 50}});
    ringfx_stream_destroy(stream);
}

static void ask_at_random(ringfx_emitter emitter, uint64_t *asked, uint64_t *dice) {
    static const ringfx_explicit_particle placed[MOST_PLACED];
    const uint32_t id = roll(dice, CHILD_LAYER), count = roll(dice, MOST_PLACED);
    if (roll(dice, 2))
        ask(emitter, id, count);
    else
        ASSERT_OK(ringfx_emitter_spawn(world, emitter, id, placed, count));
    asked[id] += count;
}

POOL_TEST(every_particle_is_accounted_for_when_all_limits_bite) {
    start_crowded_world();
    const ringfx_effect effect = make_family();
    ringfx_emitter emitters[] = {add_emitter(effect), add_emitter(effect), add_emitter(effect)};
    uint64_t dice = 11, asked[RINGFX_PRIORITY_COUNT] = {0}, waited = 0;
    for (uint32_t frame = 1; frame <= 400; frame++) {
        for (uint32_t calls = roll(&dice, 8); calls > 0; calls--)
            ask_at_random(emitters[roll(&dice, COUNT(emitters))], asked, &dice);
        if (roll(&dice, 10) == 0) {
            ASSERT_OK(ringfx_emitter_release(world, emitters[frame % COUNT(emitters)]));
            emitters[frame % COUNT(emitters)] = add_emitter(effect);
        }
        layer_faults()->hold_fences = frame % 20 > 12;
        step(1);
        const ringfx_world_stats stats = read_stats(world);
        for (uint32_t id = 0; id < CHILD_LAYER; id++)
            ck_assert_uint_eq(stats.classes[id].requested, asked[id]);
        ck_assert_uint_eq(audit_slots(world).alive, stats.alive);
        waited += stats.total.waiting;
    }
    step(60);

    const ringfx_world_stats stats = read_stats(world);
    ck_assert_uint_eq(stats.classes[CRITICAL].requested,
                      CHILDREN_EACH * stats.classes[NORMAL].spawned);
    ck_assert_uint_eq(audit_slots(world).free, stats.capacity);
    ck_assert(waited > 0 && stats.total.waiting == 0 && stats.classes[CRITICAL].dropped_budget > 0);
    const ringfx_spawn_counts *low = &stats.classes[LOW];
    ck_assert(low->dropped_budget > 0 && low->dropped_stream > 0 && low->dropped_pool > 0);
}
