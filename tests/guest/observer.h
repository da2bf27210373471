/* Lets a test act around each ringfx call that a scene makes. */
#ifndef RINGFX_TESTS_GUEST_OBSERVER_H
#define RINGFX_TESTS_GUEST_OBSERVER_H

#include "support/stage.h"

typedef struct Observer {
    void (*before)(void);
    /* True has the call made again. Without it, every call must succeed. */
    bool (*after)(const char *call, ringfx_result result);
} Observer;

extern _Thread_local Observer observer;

void observe_before(void);
bool observe_after(const char *call, ringfx_result result);

#define CALL(call)                                                                                 \
    do                                                                                             \
        observe_before();                                                                          \
    while (observe_after(#call, (call)))

/* Whether RINGFX_TEST_LONG asks for the thorough form of a test. */
bool is_long_run(void);

#endif
