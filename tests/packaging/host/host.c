/* Calls into each part of the libraries, so that all of them must link, and prints the version. */
#include <ringfx/ringfx.h>
#ifdef WITH_FILE
#include <ringfx/file.h>
#endif

#include <stdio.h>

static ringfx_proc load_nothing(const char *name) {
    (void)name;
    return NULL;
}

int main(void) {
    ringfx_ring *ring = NULL;
    ringfx_context *context = NULL;
    const ringfx_context_desc desc = {.load = load_nothing};
    bool right = ringfx_ring_create(&(ringfx_ring_desc){.capacity = 64}, &ring) == RINGFX_OK &&
                 ringfx_context_create(&desc, &context) == RINGFX_UNSUPPORTED &&
                 ringfx_world_update(NULL, 0) == RINGFX_INVALID &&
                 ringfx_world_draw(NULL, NULL) == RINGFX_INVALID;
#ifdef WITH_FILE
    right = right && ringfx_effect_load(NULL, "effect.json", NULL) == RINGFX_INVALID;
#endif
    ringfx_ring_destroy(ring);
    puts(ringfx_version());
    return right ? 0 : 1;
}
