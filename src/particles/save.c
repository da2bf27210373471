/* The entry points that save a world and restore it. */
#include "particles/saving/format.h"
#include "particles/saving/gather.h"
#include "particles/saving/restore.h"
#include "particles/world.h"

static ringfx_result save(ringfx_world *world, Saved *saved, void *bytes, size_t capacity,
                          size_t *size) {
    TRY(ringfx_gather_scene(&world->scene, saved));
    TRY(ringfx_gather_emitters(&world->emitters, saved));
    TRY(ringfx_gather_pool(&world->emitters, saved));
    *size = ringfx_saved_write(saved, NULL);
    if (!bytes)
        return RINGFX_TOO_LARGE;
    if (*size > capacity)
        return FAIL(host_of(world), RINGFX_TOO_LARGE,
                    "capacity is %zu, and the saved world needs %zu bytes", capacity, *size);
    ringfx_saved_write(saved, bytes);
    return RINGFX_OK;
}

ringfx_result ringfx_world_save_blocking(ringfx_world *world, void *bytes, size_t capacity,
                                         size_t *size) {
    if (!world)
        return RINGFX_INVALID;
    REQUIRE(host_of(world), size);
    if (capacity)
        REQUIRE(host_of(world), bytes);
    TRY(ringfx_context_check(world->context));
    Saved saved = {.heap.host = host_of(world),
                   .seed = world->desc.seed,
                   .steps = world->steps,
                   .child_budget = world->desc.child_budget,
                   .unstepped = world->unstepped,
                   .frame = world->device.frame,
                   .last_dt = world->last_dt};
    ringfx_group_begin(world->context, "ringfx save");
    const ringfx_result result = save(world, &saved, bytes, capacity, size);
    ringfx_group_end(world->context);
    ringfx_heap_free(&saved.heap);
    return result;
}

static ringfx_result prepare(ringfx_world *world, Saved *saved, PoolImage *image) {
    TRY(ringfx_saved_match(saved, &world->effects));
    TRY(ringfx_pool_image_prepare(saved, &world->effects, image));
    TRY(ringfx_restore_make_room(saved, &world->emitters, &world->scene,
                                 world->desc.explicit_capacity));
    return ringfx_restore_take_values(saved, &world->emitters);
}

/* A pool too small for the saved reserves keeps its own guarantees. */
static void restore_settings(ringfx_world *world, const Saved *saved) {
    SpawnQueue *spawns = &world->emitters.spawns;
    uint64_t reserves = 0;
    for (size_t rank = 0; rank < RANKS; rank++)
        reserves += saved->spawns.guarantees[rank].pool_reserve;
    if (reserves <= world->desc.capacity)
        memcpy(spawns->guarantees, saved->spawns.guarantees, sizeof spawns->guarantees);
    spawns->budget = saved->spawns.budget;
    world->desc.child_budget = saved->child_budget;
    world->desc.seed = saved->seed;
    world->steps = saved->steps;
    world->unstepped = saved->unstepped;
    world->last_dt = saved->last_dt;
    world->device.frame = saved->exact ? saved->frame : world->device.frame;
}

static ringfx_result apply(ringfx_world *world, const Saved *saved, const PoolImage *image) {
    world->renderer.prepared = false;
    restore_settings(world, saved);
    ringfx_pool_image_apply(image, &world->effects, saved->exact);
    ringfx_world_empty_mailboxes(world);
    ringfx_restore_scene(saved, &world->scene);
    ringfx_restore_emitters(saved, &world->emitters);
    const ringfx_result result = ringfx_world_resume(world);
    if (world->effects.live.features)
        ringfx_step_amend(&world->step, world->effects.live.features, (vec3){0, 0, 0});
    return result;
}

ringfx_result ringfx_world_restore(ringfx_world *world, const void *bytes, size_t size) {
    if (!world)
        return RINGFX_INVALID;
    ringfx_context *context = world->context;
    REQUIRE(&context->host, bytes);
    TRY(ringfx_context_check(context));
    Saved saved = {.heap.host = &context->host};
    PoolImage image = {0};
    ringfx_group_begin(context, "ringfx restore");
    ringfx_result result = ringfx_saved_read(&saved, bytes, size);
    if (result == RINGFX_OK)
        result = prepare(world, &saved, &image);
    if (result == RINGFX_OK)
        result = apply(world, &saved, &image);
    ringfx_group_end(context);
    ringfx_buffer_destroy(context, &image.staging);
    ringfx_heap_free(&saved.heap);
    return result;
}
