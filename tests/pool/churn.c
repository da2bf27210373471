/* Long seeded runs: no slot is lost or doubled, and every count is the one that a model gives. */
#include "fixture.h"
#include "slots.h"
#include "support/dice.h"

#include <stdlib.h>

enum {
    STEPS = 400,
    LONGEST_LIFE = 13
};

static const uint32_t steps_of_life[RINGFX_PRIORITY_COUNT] = {5, LONGEST_LIFE, 1, 3};

/* It hands out the budget and the slots one particle at a time. */
typedef struct Model {
    uint32_t capacity, alive, peak_alive;
    uint32_t budget, eighths[RINGFX_PRIORITY_COUNT], reserves[RINGFX_PRIORITY_COUNT];
    uint32_t deaths[STEPS + LONGEST_LIFE];
    ringfx_spawn_counts classes[RINGFX_PRIORITY_COUNT];
} Model;

static void admit(const Model *model, const uint32_t *asked, uint32_t *admitted) {
    uint32_t left = model->budget;
    for (uint32_t id = 0; id < RINGFX_PRIORITY_COUNT; id++) {
        const uint32_t promised = model->budget / 8 * model->eighths[id];
        for (admitted[id] = 0; admitted[id] < asked[id] && admitted[id] < promised; left--)
            admitted[id]++;
    }
    for (uint32_t rank = 0; rank < RINGFX_PRIORITY_COUNT; rank++) {
        for (const uint32_t id = best_first[rank]; admitted[id] < asked[id] && left > 0; left--)
            admitted[id]++;
    }
}

static void step_model(Model *model, uint32_t now, const uint32_t *asked) {
    uint32_t admitted[RINGFX_PRIORITY_COUNT], kept_free = 0;
    admit(model, asked, admitted);
    model->alive -= model->deaths[now];
    for (uint32_t rank = 0; rank < RINGFX_PRIORITY_COUNT; rank++) {
        const uint32_t id = best_first[rank];
        uint32_t born = 0;
        for (; born < admitted[id] && model->alive + kept_free < model->capacity; born++)
            model->alive++;
        kept_free += model->reserves[id];
        model->deaths[now + steps_of_life[id]] += born;
        model->classes[id].spawned += born;
        model->classes[id].dropped_pool += admitted[id] - born;
        model->classes[id].dropped_budget += asked[id] - admitted[id];
    }
    if (model->alive > model->peak_alive)
        model->peak_alive = model->alive;
}

static void change_the_rules(Model *model, uint64_t *dice) {
    model->budget = 8 * roll(dice, model->capacity / 12);
    ASSERT_OK(ringfx_world_set_spawn_budget(world, model->budget));
    const uint32_t id = roll(dice, RINGFX_PRIORITY_COUNT);
    model->eighths[id] = roll(dice, 3);
    model->reserves[id] = roll(dice, model->capacity / 8);
    const ringfx_guarantee guarantee = {(float)model->eighths[id] / 8, model->reserves[id]};
    ASSERT_OK(ringfx_world_set_guarantee(world, (ringfx_priority)id, &guarantee));
}

static void assert_matches(const Model *model) {
    const ringfx_world_stats stats = read_stats(world);
    for (uint32_t id = 0; id < RINGFX_PRIORITY_COUNT; id++)
        assert_counts(stats.classes[id], model->classes[id], __FILE__, __LINE__);
    ck_assert_uint_eq(stats.alive, model->alive);
    ck_assert_uint_eq(stats.peak_alive, model->peak_alive);
    ck_assert_uint_eq(audit_slots(world).alive, model->alive);
}

POOL_LOOP_TEST(counts_match_a_model_under_changing_budgets_and_guarantees, 2) {
    Model model = {.capacity = _i ? 3001 : 200};
    world = make_world(&(ringfx_world_desc){.capacity = model.capacity});
    ringfx_layer_desc layers[RINGFX_PRIORITY_COUNT] = {0};
    for (uint32_t id = 0; id < COUNT(layers); id++) {
        layers[id].priority = (ringfx_priority)id;
        layers[id].lifetime.min = (float)steps_of_life[id] * STEP;
    }
    const ringfx_effect effect = make_effect(world, layers, COUNT(layers));
    const ringfx_emitter emitters[] = {add_emitter(effect), add_emitter(effect),
                                       add_emitter(effect)};

    uint64_t dice = (uint64_t)_i;
    for (uint32_t now = 0; now < STEPS; now++) {
        if (now % 7 == 0)
            change_the_rules(&model, &dice);
        uint32_t asked[RINGFX_PRIORITY_COUNT] = {0};
        for (uint32_t requests = roll(&dice, 9); requests > 0; requests--) {
            const uint32_t id = roll(&dice, RINGFX_PRIORITY_COUNT);
            const uint32_t count = 1 + roll(&dice, model.capacity / 5);
            ask(emitters[roll(&dice, COUNT(emitters))], id, count);
            asked[id] += count;
        }
        step(1);
        step_model(&model, now, asked);
        if (now % 20 == 19)
            assert_matches(&model);
    }
    const ringfx_spawn_counts *low = &model.classes[LOW];
    ck_assert(low->spawned > 0 && low->dropped_budget > 0 && low->dropped_pool > 0);
}

static void assert_distinct_and_within_their_lives(void) {
    const Particles particles = read_particles(world);
    for (uint32_t i = 0; i < particles.count; i++) {
        const ringfx_particle *particle = &particles.at[i];
        if (!(particle->age >= 0 && particle->age < particle->lifetime))
            ck_abort_msg("a particle is %g s into a life of %g s", particle->age,
                         particle->lifetime);
        if (i > 0 && particle->seed == particle[-1].seed && particle->age == particle[-1].age)
            ck_abort_msg("the particle with seed %u is there twice", particle->seed);
    }
    ck_assert_uint_eq(audit_slots(world).alive, particles.count);
    free(particles.at);
}

POOL_TEST(each_slot_is_there_once_after_long_churn) {
    world = make_world(&(ringfx_world_desc){.capacity = 5003});
    const ringfx_effect effect =
        make_classes((ringfx_layer_desc){.spawn.rate = 700, .lifetime = {0.001F, 0.8F}});
    ringfx_emitter emitters[] = {add_emitter(effect), add_emitter(effect), add_emitter(effect)};
    uint64_t dice = 7;
    for (uint32_t frame = 1; frame <= 1500; frame++) {
        ringfx_emitter *emitter = &emitters[roll(&dice, COUNT(emitters))];
        const uint32_t event = roll(&dice, 40);
        if (event < 3)
            ask(*emitter, roll(&dice, RINGFX_PRIORITY_COUNT), 1 + roll(&dice, 4000));
        if (event == 3)
            ASSERT_OK(ringfx_emitter_clear(world, *emitter));
        if (event == 4) {
            ASSERT_OK(ringfx_emitter_release(world, *emitter));
            *emitter = add_emitter(effect);
        }
        run_frames(world, 1, (float)roll(&dice, 50) / 1000);
        if (frame % 100 == 0)
            assert_distinct_and_within_their_lives();
    }
    const ringfx_world_stats stats = read_stats(world);
    ck_assert_uint_gt(stats.total.spawned, 40 * stats.capacity);
    ck_assert_uint_gt(stats.total.dropped_pool, 0);

    for (uint32_t i = 0; i < COUNT(emitters); i++)
        ASSERT_OK(ringfx_emitter_stop(world, emitters[i]));
    run_frames(world, 1, 1);
    ck_assert_uint_eq(audit_slots(world).free, stats.capacity);
}

POOL_TEST(thin_population_gathers_in_few_blocks_after_a_flood) {
    world = make_world(&(ringfx_world_desc){.capacity = 50000});
    const ringfx_layer_desc layer = {.spawn.rate = 2000, .lifetime = {0.1F, 0.9F}};
    ask(play(world, &layer, 1), 0, 50000);
    step(1);
    ck_assert_uint_ge(audit_slots(world).walked_slots, 50000);
    step(128);
    const Census census = audit_slots(world);
    ck_assert_double_eq_tol(census.alive, 2000 * 0.5, 100);
    ck_assert_uint_le(census.walked_slots, 2 * census.alive);
}
