#include "harness/turns.h"

#include "harness/require.h"
#include "headless.h"

#include <stdio.h>

void wait_for_turn(void) {
    /* Work that is still queued would run in the other's turn. */
    glFinish();
    if (puts("turn") == EOF || fflush(stdout) != 0 || getchar() != '\n')
        give_up("nobody gives this run its turn");
}
