/* The input is a saved world, whose size and checksum are mended. It is restored into a world on
 * the null driver, which then has to play on. */
#include "../file/null_driver.h"
#include "../saving/bytes.h"
#include "../saving/effects.h"

#include <ringfx/ringfx.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void require(bool holds, ringfx_world *world, const char *promise) {
    if (holds)
        return;
    fprintf(stderr, "broken: %s\n%s\n", promise,
            ringfx_context_last_error(ringfx_world_context(world)));
    abort();
}

static void count_message(void *user, const char *message) {
    *(int *)user += message[0] != 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    int messages = 0;
    ringfx_world *world =
        null_world_create((ringfx_allocator){0}, (ringfx_log){count_message, &messages});
    ringfx_emitter_desc desc = {0};
    ringfx_emitter emitter;
    require(ringfx_effect_create(world, &rocket_desc, &desc.effect) == RINGFX_OK &&
                ringfx_effect_create(world, &spring_desc, &desc.effect) == RINGFX_OK &&
                ringfx_emitter_create(world, &desc, &emitter) == RINGFX_OK,
            world, "the effects load");
    uint8_t *bytes = memcpy(malloc(size + !size), data, size);
    seal(bytes, size);
    const ringfx_result result = ringfx_world_restore(world, bytes, size);
    free(bytes);
    require((result == RINGFX_OK) == (messages == 0), world, "a refusal, and only that, is logged");
    require(result == RINGFX_OK || ringfx_emitter_is_alive(world, emitter), world,
            "a refusal changes nothing");
    (void)ringfx_emitter_create(world, &desc, &emitter);
    require(ringfx_world_update(world, 0.02F) == RINGFX_OK &&
                ringfx_world_update(world, 3) == RINGFX_OK &&
                ringfx_world_save_blocking(world, NULL, 0, &size) == RINGFX_TOO_LARGE &&
                ringfx_world_reset(world) == RINGFX_OK,
            world, "the world plays on");
    ringfx_world_destroy(world);
    return 0;
}
