#include "harness/subject.h"

#include "harness/require.h"

#include <math.h>

void checks_add(Checks *checks, Check check) {
    if (checks->count == MAX_CHECKS)
        give_up("a subject has more than %d checks", MAX_CHECKS);
    checks->items[checks->count++] = check;
}

bool check_passes(const Check *check) {
    return fabs(check->actual - check->expected) <= check->tolerance;
}
