#include "commands.h"
#include "stage/device.h"
#include "stage/source.h"
#include "system/platform.h"

#include <inttypes.h>
#include <stdio.h>

static void describe(const char *path, const ringfx_effect_info *info) {
    printf("%s: ok: %" PRIu32 " layer%s, about %" PRIu64 " particle%s at once, %s %.3g s\n", path,
           info->layer_count, info->layer_count == 1 ? "" : "s", info->peak_particles,
           info->peak_particles == 1 ? "" : "s", info->endless ? "steady after" : "over after",
           info->duration);
}

/* A world for each file, so that one cannot use up the limits of the next. */
static bool check_file(ringfx_context *context, const char *path) {
    const ringfx_world_desc desc = {.capacity = 1, .debug_capacity = 1};
    Source source = {.path = path, .review = true};
    ringfx_effect_info info;
    const bool good = ringfx_world_create(context, &desc, &source.world) == RINGFX_OK &&
                      source_load(&source) &&
                      ringfx_effect_get_info(source.world, source.effect, &info) == RINGFX_OK;
    if (good)
        describe(path, &info);
    else
        printf("%s: FAILED\n", path);
    /* Keeps each verdict next to its reasons when both streams go to one log. */
    fflush(stdout);
    source_close(&source);
    return good;
}

typedef struct Batch {
    ringfx_context *context;
    bool all_good;
} Batch;

static void check_in_batch(void *user, const char *path) {
    Batch *batch = user;
    batch->all_good &= check_file(batch->context, path);
}

static bool check_files(ringfx_context *context, const Options *options) {
    Batch batch = {.context = context, .all_good = true};
    for (uint32_t i = 0; i < options->file_count; i++)
        platform_expand_wildcards(options->files[i], check_in_batch, &batch);
    return batch.all_good;
}

bool run_check(const Options *options) {
    return device_run_headless(check_files, options);
}
