/* The entry points that make, end and configure a world, with its colliders and forces. */
#include "particles/world.h"

enum {
    VERTEX_STORAGE_BLOCKS = 7,  /* the pool's six buffers and the draw list */
    PROGRAM_STORAGE_BLOCKS = 9, /* and for materials, layers and tables in the fragment stage */
    LARGEST_FEATURE_CAPACITY = 1 << 24
};

static ringfx_result check_guarantees(Host *host, const ringfx_guarantee *guarantees,
                                      uint32_t capacity) {
    double shares = 0;
    uint64_t reserves = 0;
    for (size_t i = 0; i < RANKS; i++) {
        TRY(check_value(host, "budget_share", guarantees[i].budget_share, 0, 1));
        shares += guarantees[i].budget_share;
        reserves += guarantees[i].pool_reserve;
    }
    if (shares > 1 + 1e-6)
        return FAIL(host, RINGFX_INVALID,
                    "each class's budget_share adds up to %g, which is more than 1", shares);
    if (reserves > capacity)
        return FAIL(
            host, RINGFX_INVALID,
            "each class's pool_reserve adds up to %llu, which is more than the capacity of %u",
            (unsigned long long)reserves, capacity);
    return RINGFX_OK;
}

static ringfx_result check_group_size(Host *host, const char *name, uint32_t size) {
    if (size == 0 || size == 32 || size == 64 || size == 128 || size == 256)
        return RINGFX_OK;
    return FAIL(host, RINGFX_INVALID, "tuning.%s is %u; allowed: 0, 32, 64, 128 or 256", name,
                size);
}

static ringfx_result check_feature_capacities(Host *host, const ringfx_world_desc *desc) {
    const struct {
        const char *name;
        uint32_t value;
    } capacities[] = {
        {"explicit_capacity", desc->explicit_capacity}, {"child_capacity", desc->child_capacity},
        {"event_capacity", desc->event_capacity},       {"trail_capacity", desc->trail_capacity},
        {"ribbon_capacity", desc->ribbon_capacity},     {"debug_capacity", desc->debug_capacity},
        {"triangle_capacity", desc->triangle_capacity},
    };
    for (size_t i = 0; i < COUNT_OF(capacities); i++)
        if (capacities[i].value > LARGEST_FEATURE_CAPACITY)
            return FAIL(host, RINGFX_TOO_LARGE, "%s is %u; allowed: at most %d", capacities[i].name,
                        capacities[i].value, LARGEST_FEATURE_CAPACITY);
    return RINGFX_OK;
}

static ringfx_result check_world(ringfx_context *context, const ringfx_world_desc *desc) {
    Host *host = &context->host;
    const uint32_t largest = context->info.max_capacity;
    if (desc->capacity == 0 || desc->capacity > largest)
        return FAIL(host, desc->capacity ? RINGFX_TOO_LARGE : RINGFX_INVALID,
                    "capacity is %u; this driver allows 1 to %u", desc->capacity, largest);
    TRY(check_guarantees(host, desc->guarantees, desc->capacity));
    if (desc->fixed_step != 0)
        TRY(check_value(host, "fixed_step", desc->fixed_step, 1e-6F, 1e6F));
    TRY(check_feature_capacities(host, desc));
    TRY(check_group_size(host, "group_size", desc->tuning.group_size));
    TRY(check_group_size(host, "sort_group_size", desc->tuning.sort_group_size));
    if ((uint32_t)desc->tuning.quads > RINGFX_QUADS_TRIANGLES)
        return FAIL(host, RINGFX_INVALID, "tuning.quads, %u, is not a ringfx_quad_method",
                    (uint32_t)desc->tuning.quads);
    if ((uint32_t)desc->tuning.reads > RINGFX_READS_TEXELS)
        return FAIL(host, RINGFX_INVALID, "tuning.reads, %u, is not a ringfx_read_method",
                    (uint32_t)desc->tuning.reads);
    TRY(ringfx_context_check(context));
    if (context->info.vertex_storage_blocks < VERTEX_STORAGE_BLOCKS)
        return FAIL(host, RINGFX_UNSUPPORTED,
                    "particles need %d storage blocks in vertex shaders, and "
                    "GL_MAX_VERTEX_SHADER_STORAGE_BLOCKS is %u",
                    VERTEX_STORAGE_BLOCKS, context->info.vertex_storage_blocks);
    if (context->program_storage_blocks < PROGRAM_STORAGE_BLOCKS)
        return FAIL(host, RINGFX_UNSUPPORTED,
                    "particles need %d storage blocks in a program, and "
                    "GL_MAX_COMBINED_SHADER_STORAGE_BLOCKS is %u",
                    PROGRAM_STORAGE_BLOCKS, context->program_storage_blocks);
    return RINGFX_OK;
}

static uint32_t or_default(uint32_t value, uint32_t fallback) {
    return value ? value : fallback;
}

static ringfx_world_desc with_defaults(ringfx_world_desc desc) {
    desc.spawn_budget = or_default(desc.spawn_budget, RINGFX_UNLIMITED);
    desc.child_budget = or_default(desc.child_budget, RINGFX_UNLIMITED);
    desc.explicit_capacity = or_default(desc.explicit_capacity, 16384);
    desc.child_capacity =
        or_default(desc.child_capacity, MIN(MAX(desc.capacity, 1U << 10), 1U << 18));
    desc.event_capacity = or_default(desc.event_capacity, 4096);
    desc.trail_capacity = or_default(desc.trail_capacity, 4096);
    desc.ribbon_capacity = or_default(desc.ribbon_capacity, 16384);
    desc.triangle_capacity = or_default(desc.triangle_capacity, 131072);
    return desc;
}

/* All that cannot fail, so that the world can be destroyed whatever happens next. */
static void connect_parts(ringfx_world *world) {
    ringfx_device_create(world->context, &world->desc, &world->device);
    world->pool.lacking = world->device.lacking;
    world->uploader.context = world->context;
    ringfx_resources_init(&world->resources, &world->device, &world->pool);
    ringfx_scene_init(&world->scene, &world->resources);
    ringfx_effects_init(&world->effects, &world->resources);
    ringfx_emitters_init(&world->emitters, &world->effects, &world->pool, &world->uploader);
    world->step = (Stepper){.device = &world->device,
                            .uploader = &world->uploader,
                            .pool = &world->pool,
                            .list = &world->list};
    world->renderer = (Renderer){.device = &world->device,
                                 .uploader = &world->uploader,
                                 .resources = &world->resources,
                                 .effects = &world->effects,
                                 .list = &world->list};
    SpawnQueue *spawns = &world->emitters.spawns;
    spawns->budget = world->desc.spawn_budget;
    for (uint32_t priority = 0; priority < RINGFX_PRIORITY_COUNT; priority++)
        spawns->guarantees[rank_of((ringfx_priority)priority)] = world->desc.guarantees[priority];
}

static ringfx_result allocate_parts(ringfx_world *world) {
    TRY(ringfx_device_set_shading(&world->device, &world->desc.shading));
    TRY(ringfx_uploader_create(world->context, world->desc.stream, &world->uploader));
    TRY(ringfx_pool_create(world->context, world->desc.capacity,
                           world->device.tuning.reads == RINGFX_READS_TEXELS, &world->pool));
    TRY(ringfx_step_create(&world->step));
    return ringfx_renderer_create(&world->renderer);
}

ringfx_result ringfx_world_create(ringfx_context *context, const ringfx_world_desc *desc,
                                  ringfx_world **world) {
    if (!context)
        return RINGFX_INVALID;
    REQUIRE(&context->host, desc);
    REQUIRE(&context->host, world);
    TRY(check_world(context, desc));
    ringfx_world *made = ringfx_allocate(&context->host, 1, sizeof *made);
    if (!made)
        return RINGFX_OUT_OF_MEMORY;
    ringfx_context_retain(context);
    made->context = context;
    made->desc = with_defaults(*desc);
    ringfx_group_begin(context, "ringfx create world");
    connect_parts(made);
    const ringfx_result result = allocate_parts(made);
    ringfx_group_end(context);
    if (result != RINGFX_OK) {
        ringfx_world_destroy(made);
        return result;
    }
    *world = made;
    return RINGFX_OK;
}

void ringfx_world_destroy(ringfx_world *world) {
    if (!world)
        return;
    ringfx_context *context = world->context;
    ringfx_readback_destroy(context, &world->statistics.counters);
    ringfx_readback_destroy(context, &world->events.readback);
    ringfx_readback_destroy(context, &world->debug_values.readback);
    ringfx_buffer_destroy(context, &world->lights.words);
    ringfx_renderer_destroy(&world->renderer);
    ringfx_step_destroy(&world->step);
    ringfx_emitters_destroy(&world->emitters);
    ringfx_effects_destroy(&world->effects);
    ringfx_scene_destroy(&world->scene);
    ringfx_resources_destroy(&world->resources);
    ringfx_list_destroy(context, &world->list);
    ringfx_pool_destroy(context, &world->pool);
    ringfx_uploader_destroy(&world->uploader);
    ringfx_device_destroy(&world->device);
    ringfx_free(&context->host, world);
    ringfx_context_destroy(context);
}

ringfx_context *ringfx_world_context(const ringfx_world *world) {
    return world ? world->context : NULL;
}

ringfx_result ringfx_world_set_spawn_budget(ringfx_world *world, uint32_t budget) {
    if (!world)
        return RINGFX_INVALID;
    world->emitters.spawns.budget = budget;
    return RINGFX_OK;
}

ringfx_result ringfx_world_set_quality(ringfx_world *world, float quality) {
    if (!world)
        return RINGFX_INVALID;
    TRY(check_value(host_of(world), "quality", quality, 0, 1));
    TRY(ringfx_context_check(world->context));
    ringfx_group_begin(world->context, "ringfx set quality");
    ringfx_effects_set_quality(&world->effects, quality);
    ringfx_group_end(world->context);
    return RINGFX_OK;
}

ringfx_result ringfx_world_set_child_budget(ringfx_world *world, uint32_t budget) {
    if (!world)
        return RINGFX_INVALID;
    world->desc.child_budget = budget;
    return RINGFX_OK;
}

ringfx_result ringfx_world_set_guarantee(ringfx_world *world, ringfx_priority priority,
                                         const ringfx_guarantee *guarantee) {
    if (!world)
        return RINGFX_INVALID;
    Host *host = host_of(world);
    REQUIRE(host, guarantee);
    if ((uint32_t)priority >= RINGFX_PRIORITY_COUNT)
        return FAIL(host, RINGFX_INVALID, "priority, %u, is not a ringfx_priority",
                    (uint32_t)priority);
    ringfx_guarantee guarantees[RANKS];
    for (uint32_t rank = 0; rank < RANKS; rank++)
        guarantees[rank] =
            rank == rank_of(priority) ? *guarantee : world->emitters.spawns.guarantees[rank];
    TRY(check_guarantees(host, guarantees, world->desc.capacity));
    world->emitters.spawns.guarantees[rank_of(priority)] = *guarantee;
    return RINGFX_OK;
}

ringfx_result ringfx_collider_create(ringfx_world *world, const ringfx_collider_desc *desc,
                                     ringfx_collider *collider) {
    if (!world)
        return RINGFX_INVALID;
    REQUIRE(host_of(world), collider);
    return ringfx_colliders_add(&world->scene, desc, collider);
}

ringfx_result ringfx_collider_set(ringfx_world *world, ringfx_collider collider,
                                  const ringfx_collider_desc *desc) {
    return world ? ringfx_colliders_set(&world->scene, collider, desc) : RINGFX_INVALID;
}

ringfx_result ringfx_collider_release(ringfx_world *world, ringfx_collider collider) {
    return world ? ringfx_colliders_release(&world->scene, collider) : RINGFX_INVALID;
}

ringfx_result ringfx_force_create(ringfx_world *world, const ringfx_force_desc *desc,
                                  ringfx_force *force) {
    return world ? ringfx_forces_add(&world->scene, desc, force) : RINGFX_INVALID;
}

ringfx_result ringfx_force_set(ringfx_world *world, ringfx_force force,
                               const ringfx_force_desc *desc) {
    return world ? ringfx_forces_set(&world->scene, force, desc) : RINGFX_INVALID;
}

ringfx_result ringfx_force_release(ringfx_world *world, ringfx_force force) {
    return world ? ringfx_forces_release(&world->scene, force) : RINGFX_INVALID;
}

bool ringfx_force_is_alive(const ringfx_world *world, ringfx_force force) {
    return world && ringfx_forces_contain(&world->scene, force);
}

static ringfx_result set_vector(ringfx_world *world, const char *name, const float *given,
                                vec3 kept) {
    if (!given)
        return FAIL(host_of(world), RINGFX_INVALID, "%s is NULL", name);
    TRY(check_vector(host_of(world), name, given, 3));
    copy3(given, kept);
    return RINGFX_OK;
}

ringfx_result ringfx_world_set_wind(ringfx_world *world, const float velocity[3]) {
    return world ? set_vector(world, "the wind's velocity", velocity, world->scene.wind)
                 : RINGFX_INVALID;
}

ringfx_result ringfx_world_set_viewer(ringfx_world *world, const float position[3]) {
    if (!world)
        return RINGFX_INVALID;
    TRY(set_vector(world, "the viewer's position", position, world->scene.viewer));
    world->scene.has_viewer = true;
    return RINGFX_OK;
}
