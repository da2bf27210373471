/* The entry points that work on a world's queue, and that give its memory back. */
#include "core/clock.h"
#include "particles/effects/build.h"
#include "particles/world.h"

#define LONGEST_SLICE 1e6F

/* An image that fails stays queued, so that the effects which use it fail with it. */
static void load_images(Resources *resources, uint64_t deadline, uint32_t *remaining) {
    bool started = false;
    EACH_ROW (row, &resources->tables[RESOURCE_IMAGE]) {
        Image *image = image_at(resources, row);
        if (!image->queued || image->failed)
            continue;
        const ringfx_result result = started && ringfx_clock_ns() >= deadline
                                         ? RINGFX_IN_FLIGHT
                                         : ringfx_image_finish(resources, image, deadline);
        started = true;
        image->failed = result != RINGFX_OK && result != RINGFX_IN_FLIGHT;
        *remaining += result == RINGFX_IN_FLIGHT;
    }
}

static void load_effects(Effects *effects, uint64_t deadline, bool started, uint32_t *remaining) {
    /* Else the first effect would copy all its images, whatever the time. */
    const bool has_images = *remaining == 0;
    EACH_ROW (row, &effects->table) {
        Effect *effect = effect_at(effects, row);
        if (effect->status != RINGFX_NOT_READY)
            continue;
        ringfx_result result = RINGFX_IN_FLIGHT;
        if (has_images && (!started || ringfx_clock_ns() < deadline))
            result = ringfx_effect_finish(effects->resources, effect, deadline);
        started = true;
        effect->status = result == RINGFX_IN_FLIGHT ? RINGFX_NOT_READY : result;
        *remaining += result == RINGFX_IN_FLIGHT;
    }
}

ringfx_result ringfx_world_load_queued(ringfx_world *world, float seconds, uint32_t *remaining) {
    if (!world)
        return RINGFX_INVALID;
    ringfx_context *context = world->context;
    TRY(check_value(&context->host, "seconds", seconds, 0, LONGEST_SLICE));
    TRY(ringfx_context_check(context));
    const uint64_t deadline = ringfx_clock_ns() + (uint64_t)((double)seconds * 1e9);
    const uint32_t images = world->resources.queued_images;
    uint32_t left = 0;
    load_images(&world->resources, deadline, &left);
    load_effects(&world->effects, deadline, world->resources.queued_images < images, &left);
    if (context->lost)
        return RINGFX_DEVICE_LOST;
    if (remaining)
        *remaining = left;
    return RINGFX_OK;
}

static ringfx_result trim_buffers(ringfx_world *world, const Needs *needs) {
    bool empty = true;
    EACH_ROW (row, &world->emitters.table)
        empty &= !emitter_at(&world->emitters, row)->active;
    uint32_t *movable[MOST_MOVABLE], layer_rows = 0;
    size_t movable_count = 0;
    EACH_ROW (row, &world->resources.tables[RESOURCE_MESH])
        movable[movable_count++] =
            &resource_at(&world->resources, RESOURCE_MESH, row)->mesh.vertices_at;
    EACH_ROW (row, &world->effects.table) {
        const Effect *effect = effect_at(&world->effects, row);
        for (uint32_t i = 0; i < effect->info.layer_count; i++)
            if (effect->layers[i].tables.at)
                movable[movable_count++] = &effect->layers[i].tables.at;
    }
    EACH_ROW (row, &world->effects.layer_rows)
        layer_rows = row + 1;
    TRY(ringfx_memory_trim(world->context, &world->desc, needs, empty, movable, movable_count,
                           &world->pool, &world->list));
    return empty ? ringfx_pool_trim_layers(world->context, &world->pool, layer_rows) : RINGFX_OK;
}

ringfx_result ringfx_world_trim(ringfx_world *world) {
    if (!world)
        return RINGFX_INVALID;
    ringfx_context *context = world->context;
    TRY(ringfx_context_check(context));
    Needs needs = {0};
    EACH_ROW (row, &world->effects.table)
        add_needs(&needs, &effect_at(&world->effects, row)->needs);
    /* The last step may have ended an effect that is gone since. */
    ringfx_effects_sum_live(&world->effects);

    ringfx_group_begin(context, "ringfx trim");
    ringfx_programs_trim(context);
    ringfx_result result = ringfx_renderer_trim(&world->renderer, needs.features);
    if (result == RINGFX_OK)
        result = trim_buffers(world, &needs);
    if (result == RINGFX_OK)
        result = ringfx_images_trim(&world->resources);
    ringfx_effects_follow_resources(&world->effects);
    EACH_ROW (row, &world->emitters.table)
        emitter_at(&world->emitters, row)->changed |=
            emitter_at(&world->emitters, row)->mesh != NO_ROW;
    ringfx_group_end(context);
    return result;
}
