/* For scripts/check-registers: loads effect files into one world, then updates the first alone. */
#include "support/registers.h"

#include <ringfx/file.h>
#include <ringfx/ringfx.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    CAPACITY = 1 << 16,
    UPDATES_A_SECOND = 30
};

static void print_log(void *user, const char *message) {
    (void)user;
    (void)fprintf(stderr, "%s\n", message);
}

/* For long enough that every layer, however late, has had particles. */
static bool play(ringfx_world *world, ringfx_effect effect) {
    ringfx_effect_info info;
    ringfx_emitter emitter;
    if (ringfx_effect_get_info(world, effect, &info) != RINGFX_OK ||
        ringfx_emitter_create(world, &(ringfx_emitter_desc){.effect = effect}, &emitter) !=
            RINGFX_OK)
        return false;
    registers_watch_dispatches();
    for (int i = 0; (float)i <= info.duration * UPDATES_A_SECOND; i++) {
        if (ringfx_world_update(world, 1.0F / UPDATES_A_SECOND) != RINGFX_OK)
            return false;
        glFinish();
    }
    return true;
}

static bool load_and_play(ringfx_world *world, char **paths, int count) {
    ringfx_effect first = {0};
    ringfx_effect other = {0};
    for (int i = 0; i < count; i++) {
        if (ringfx_effect_load(world, paths[i], i == 0 ? &first : &other) != RINGFX_OK)
            return false;
    }
    return play(world, first);
}

int main(int count, char **arguments) {
    Headless *headless = headless_create(&(HeadlessDesc){.debug = true});
    if (!headless || count < 2 || !registers_watch()) {
        (void)fputs("run this as: scripts/check-registers EFFECT.json...\n", stderr);
        return EXIT_FAILURE;
    }
    const ringfx_context_desc desc = {.load = registers_load, .log.write = print_log};
    ringfx_context *context = NULL;
    ringfx_world *world = NULL;
    const bool played = ringfx_context_create(&desc, &context) == RINGFX_OK &&
                        ringfx_world_create(context, &(ringfx_world_desc){.capacity = CAPACITY},
                                            &world) == RINGFX_OK &&
                        load_and_play(world, arguments + 1, count - 1);
    ringfx_world_destroy(world);
    ringfx_context_destroy(context);
    headless_destroy(headless);
    return played ? EXIT_SUCCESS : EXIT_FAILURE;
}
