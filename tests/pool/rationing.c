/* The arithmetic of budgets, with no GL. */
#include "core/budget.h"
#include "support/dice.h"
#include "support/test.h"

#include <math.h>

#define ASSERT_SPLIT(budget, shares, wanted, ...)                                                  \
    do {                                                                                           \
        uint64_t allowed[BUDGET_RANKS];                                                            \
        ringfx_budget_split(budget, shares, wanted, allowed);                                      \
        ck_assert_mem_eq(allowed, ((uint64_t[BUDGET_RANKS]){__VA_ARGS__}), sizeof allowed);        \
    } while (0)

static const float no_shares[BUDGET_RANKS] = {0};

TEST(best_rank_is_served_first) {
    const uint64_t wanted[] = {10, 20, 30, 40};
    ASSERT_SPLIT(0, no_shares, wanted, 0, 0, 0, 0);
    ASSERT_SPLIT(7, no_shares, wanted, 7, 0, 0, 0);
    ASSERT_SPLIT(45, no_shares, wanted, 10, 20, 15, 0);
    ASSERT_SPLIT(1000, no_shares, wanted, 10, 20, 30, 40);
}

TEST(share_is_kept_for_its_rank_and_passed_on_when_unused) {
    const float shares[] = {0, 0, 0.25F, 0.1F};
    ASSERT_SPLIT(100, shares, ((uint64_t[]){500, 500, 500, 500}), 65, 0, 25, 10);
    ASSERT_SPLIT(100, shares, ((uint64_t[]){500, 500, 5, 0}), 95, 0, 5, 0);
    ASSERT_SPLIT(100, shares, ((uint64_t[]){0, 0, 30, 500}), 0, 0, 30, 70);
    ASSERT_SPLIT(100, ((float[]){0, 0, 0, 0.7F}), ((uint64_t[]){500, 0, 0, 500}), 30, 0, 0, 70);
}

TEST(unlimited_budget_allows_more_than_32_bits) {
    const uint64_t many = UINT64_C(1) << 40, wanted[] = {many, many, many, many};
    ASSERT_SPLIT(RINGFX_UNLIMITED, ((float[]){0, 0, 0.5F, 0.5F}), wanted, many, many, many, many);
}

TEST(split_spends_all_it_can_and_keeps_each_promise_to_within_one) {
    uint64_t dice = 1;
    for (int trial = 0; trial < 100000; trial++) {
        const uint32_t budget = roll(&dice, 60);
        float shares[BUDGET_RANKS];
        uint64_t wanted[BUDGET_RANKS], allowed[BUDGET_RANKS], asked = 0, spent = 0;
        for (uint32_t rank = 0, tenths_left = 10; rank < BUDGET_RANKS; rank++) {
            const uint32_t tenths = roll(&dice, tenths_left + 1);
            tenths_left -= tenths;
            shares[rank] = (float)tenths / 10;
            wanted[rank] = roll(&dice, 40);
        }
        ringfx_budget_split(budget, shares, wanted, allowed);
        for (int rank = 0; rank < BUDGET_RANKS; rank++) {
            const double promised = fmin((double)wanted[rank], (double)shares[rank] * budget);
            if (allowed[rank] > wanted[rank] || (double)allowed[rank] <= promised - 1.0001)
                ck_abort_msg("trial %d: rank %d is promised %g of %u, and gets %g", trial, rank,
                             promised, budget, (double)allowed[rank]);
            asked += wanted[rank];
            spent += allowed[rank];
        }
        if (spent != MIN(asked, budget))
            ck_abort_msg("trial %d: %g of a budget of %u is spent", trial, (double)spent, budget);
    }
}

/* The second run has requests of up to 2^32 and an allowance of up to 2^30. */
LOOP_TEST(rations_add_up_and_each_is_within_one_of_its_proportion, 2) {
    uint64_t dice = 2;
    for (int trial = 0; trial < 20000; trial++) {
        uint32_t requests[12];
        uint64_t wanted = 0, given = 0;
        for (size_t i = 0; i < COUNT_OF(requests); i++)
            wanted += requests[i] = _i ? UINT32_MAX - roll(&dice, INT32_MAX) : roll(&dice, 9);
        const uint64_t allowed = roll(&dice, (uint32_t)MIN(wanted + 1, 1 << 30));
        const uint32_t phase = trial % 2 ? UINT32_MAX - roll(&dice, 2) : 2 * roll(&dice, INT32_MAX);
        Rationing rationing = ringfx_ration_begin(wanted, allowed, phase);
        for (size_t i = 0; i < COUNT_OF(requests); i++) {
            const uint32_t ration = ringfx_ration_next(&rationing, requests[i]);
            const double proportion = (double)requests[i] * (double)allowed / (double)wanted;
            if (ration > requests[i] || fabs(ration - proportion) >= 1)
                ck_abort_msg("trial %d: a ration of %u where %g is due", trial, ration, proportion);
            given += ration;
        }
        if (given != allowed)
            ck_abort_msg("trial %d: %g given of %g", trial, (double)given, (double)allowed);
    }
}

TEST(smallest_request_gets_its_exact_proportion_over_all_phases) {
    const uint32_t requests[] = {1, 1000, 2, 21}, wanted = 1024, allowed = 3;
    uint32_t totals[COUNT_OF(requests)] = {0};
    for (uint32_t turn = 0; turn < wanted; turn++) {
        Rationing rationing = ringfx_ration_begin(wanted, allowed, turn << 22);
        for (size_t i = 0; i < COUNT_OF(requests); i++)
            totals[i] += ringfx_ration_next(&rationing, requests[i]);
    }
    for (size_t i = 0; i < COUNT_OF(requests); i++)
        ck_assert_uint_eq(totals[i], allowed * requests[i]);
}
