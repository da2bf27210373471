#include "core/budget.h"

#include <float.h>

void ringfx_budget_split(uint32_t budget, const float shares[BUDGET_RANKS],
                         const uint64_t wanted[BUDGET_RANKS], uint64_t allowed[BUDGET_RANKS]) {
    uint64_t left = budget == RINGFX_UNLIMITED ? UINT64_MAX : budget;
    for (int rank = 0; rank < BUDGET_RANKS; rank++) {
        /* Rounding up would take from a later rank's share. But 0.7F of 100 must be 70. */
        const uint64_t share = (uint64_t)((double)shares[rank] * budget * (1 + FLT_EPSILON / 2.0));
        allowed[rank] = MIN(MIN(wanted[rank], share), left);
        left -= allowed[rank];
    }
    for (int rank = 0; rank < BUDGET_RANKS; rank++) {
        const uint64_t more = MIN(wanted[rank] - allowed[rank], left);
        allowed[rank] += more;
        left -= more;
    }
}

Rationing ringfx_ration_begin(uint64_t wanted, uint64_t allowed, uint32_t phase) {
    const uint64_t remainder = (wanted >> 32) * phase + ((wanted & UINT32_MAX) * phase >> 32);
    return (Rationing){wanted, allowed, remainder};
}

uint32_t ringfx_ration_next(Rationing *rationing, uint32_t request) {
    if (rationing->allowed == rationing->wanted)
        return request;
    const uint64_t sum = rationing->remainder + request * rationing->allowed;
    rationing->remainder = sum % rationing->wanted;
    return (uint32_t)(sum / rationing->wanted);
}
