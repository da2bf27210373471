#include "commands.h"
#include "stage/device.h"
#include "stage/dump.h"
#include "system/message.h"
#include "system/output.h"

#include <cJSON.h>
#include <headless.h>

#include <float.h>
#include <math.h>
#include <stdlib.h>

enum {
    EVENTS_A_STEP = 1 << 16,
    DEBUG_VALUES = 1 << 16, /* in a run */
    BATCH = 256
};

/* What the GPU reported along the way. */
typedef struct Feedback {
    uint64_t collisions, deaths;
    ringfx_debug_value *values; /* NULL without --debug */
    uint64_t value_count;       /* with those past DEBUG_VALUES, which are not kept */
} Feedback;

static bool count_events(Feedback *feedback, ringfx_world *world) {
    ringfx_event events[BATCH];
    for (uint32_t count = BATCH; count == BATCH;) {
        if (ringfx_world_poll_events(world, events, BATCH, &count) != RINGFX_OK)
            return false;
        for (uint32_t i = 0; i < count; i++) {
            feedback->collisions += events[i].on == RINGFX_ON_COLLISION;
            feedback->deaths += events[i].on == RINGFX_ON_DEATH;
        }
    }
    return true;
}

static bool keep_debug_values(Feedback *feedback, ringfx_world *world) {
    ringfx_debug_value values[BATCH];
    for (uint32_t count = BATCH; feedback->values && count == BATCH;) {
        if (ringfx_world_poll_debug(world, values, BATCH, &count) != RINGFX_OK)
            return false;
        for (uint32_t i = 0; i < count; i++, feedback->value_count++)
            if (feedback->value_count < DEBUG_VALUES)
                feedback->values[feedback->value_count] = values[i];
    }
    return true;
}

static bool poll(Feedback *feedback, ringfx_world *world) {
    return count_events(feedback, world) && keep_debug_values(feedback, world);
}

static bool collect(void *user, Stage *stage, uint32_t step) {
    Feedback *feedback = user;
    if (step == 1)
        *feedback = (Feedback){.values = feedback->values};
    /* The first poll asks for this step's records, and the second finds that they have come. */
    if (!poll(feedback, stage->source.world))
        return false;
    glFinish();
    return poll(feedback, stage->source.world);
}

static bool add_count(cJSON *object, const char *name, uint64_t count) {
    return cJSON_AddNumberToObject(object, name, (double)count) != NULL;
}

static bool add_spawn_counts(cJSON *object, const ringfx_spawn_counts *counts) {
    return add_count(object, "requested", counts->requested) &&
           add_count(object, "spawned", counts->spawned) &&
           add_count(object, "dropped_budget", counts->dropped_budget) &&
           add_count(object, "dropped_stream", counts->dropped_stream) &&
           add_count(object, "dropped_pool", counts->dropped_pool) &&
           add_count(object, "waiting", counts->waiting);
}

static bool add_classes(cJSON *object, const ringfx_spawn_counts *classes) {
    return add_spawn_counts(cJSON_AddObjectToObject(object, "low"),
                            &classes[RINGFX_PRIORITY_LOW]) &&
           add_spawn_counts(cJSON_AddObjectToObject(object, "normal"),
                            &classes[RINGFX_PRIORITY_NORMAL]) &&
           add_spawn_counts(cJSON_AddObjectToObject(object, "high"),
                            &classes[RINGFX_PRIORITY_HIGH]) &&
           add_spawn_counts(cJSON_AddObjectToObject(object, "critical"),
                            &classes[RINGFX_PRIORITY_CRITICAL]);
}

static bool add_events(cJSON *object, const Feedback *feedback, uint64_t dropped) {
    return add_count(object, "collision", feedback->collisions) &&
           add_count(object, "death", feedback->deaths) && add_count(object, "dropped", dropped);
}

/* JSON has no numbers for the very values that debugging looks for. */
static cJSON *create_float(float value) {
    if (isnan(value))
        return cJSON_CreateString("nan");
    if (fabsf(value) > FLT_MAX)
        return cJSON_CreateString(value > 0 ? "inf" : "-inf");
    return cJSON_CreateNumber(value);
}

static bool add_debug_value(cJSON *list, const ringfx_debug_value *value) {
    cJSON *entry = cJSON_CreateObject();
    bool added = cJSON_AddItemToArray(list, entry) && add_count(entry, "frame", value->frame);
    cJSON *components = cJSON_AddArrayToObject(entry, "value");
    for (int i = 0; added && i < 4; i++)
        added = components && cJSON_AddItemToArray(components, create_float(value->value[i]));
    return added;
}

static bool add_debug_values(cJSON *object, const Feedback *feedback, uint64_t dropped) {
    const uint64_t kept =
        feedback->value_count < DEBUG_VALUES ? feedback->value_count : DEBUG_VALUES;
    cJSON *list = cJSON_AddArrayToObject(object, "debug");
    bool added = list && add_count(object, "dropped_debug", dropped + feedback->value_count - kept);
    for (uint64_t i = 0; added && i < kept; i++)
        added = add_debug_value(list, &feedback->values[i]);
    return added;
}

static bool print_figures(const ringfx_world_stats *stats, const Feedback *feedback) {
    cJSON *root = cJSON_CreateObject();
    const bool built =
        add_count(root, "frames", stats->frame) && add_count(root, "capacity", stats->capacity) &&
        add_count(root, "alive", stats->alive) &&
        add_count(root, "peak_alive", stats->peak_alive) && add_spawn_counts(root, &stats->total) &&
        add_count(root, "dropped_trails", stats->dropped_trails) &&
        add_classes(cJSON_AddObjectToObject(root, "classes"), stats->classes) &&
        add_events(cJSON_AddObjectToObject(root, "events"), feedback, stats->dropped_events) &&
        (!feedback->values || add_debug_values(root, feedback, stats->dropped_debug_values));
    char *text = built ? cJSON_Print(root) : NULL;
    cJSON_Delete(root);
    if (!text)
        return complain("out of memory for the figures");
    puts(text);
    cJSON_free(text);
    return true;
}

static bool simulate_file(ringfx_context *context, const Options *options) {
    Feedback feedback = {0};
    if (options->debug) {
        feedback.values = allocate(DEBUG_VALUES, sizeof *feedback.values);
        if (!feedback.values)
            return false;
    }
    const ringfx_world_desc desc = {.event_capacity = EVENTS_A_STEP,
                                    .debug_capacity = options->debug ? DEBUG_VALUES : 0};
    Stage stage;
    ringfx_world_stats stats;
    const bool done = stage_open(&stage, context, options, &desc) &&
                      stage_play(&stage, collect, &feedback, &stats) &&
                      (!options->dump || dump_write(&stage, options->dump)) &&
                      print_figures(&stats, &feedback);
    stage_close(&stage);
    free(feedback.values);
    return done;
}

bool run_simulate(const Options *options) {
    return (!options->dump || output_check(options->dump, options->files[0])) &&
           device_run_headless(simulate_file, options);
}
