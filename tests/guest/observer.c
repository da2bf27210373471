#include "observer.h"

#include <stdlib.h>

_Thread_local Observer observer;

void observe_before(void) {
    if (observer.before)
        observer.before();
}

bool observe_after(const char *call, ringfx_result result) {
    if (observer.after)
        return observer.after(call, result);
    assert_result(result, RINGFX_OK, call, __FILE__, __LINE__);
    return false;
}

bool is_long_run(void) {
    return getenv("RINGFX_TEST_LONG") != NULL;
}
