#include "particles/world.h"

/* The pool's six buffers and the draw list. */
enum {
    VERTEX_STORAGE_BLOCKS = 7,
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
    return RINGFX_OK;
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
    ringfx_resources_init(&made->resources);
    ringfx_effects_init(&made->effects);
    ringfx_players_init(&made->players);
    ringfx_surroundings_init(&made->surroundings);
    made->spawns.budget = desc->spawn_budget ? desc->spawn_budget : RINGFX_UNLIMITED;
    made->child_budget = desc->child_budget ? desc->child_budget : RINGFX_UNLIMITED;
    for (uint32_t priority = 0; priority < RINGFX_PRIORITY_COUNT; priority++)
        made->spawns.guarantees[rank_of((ringfx_priority)priority)] = desc->guarantees[priority];

    ringfx_group_begin(context, "ringfx create world");
    ringfx_result result = ringfx_gpu_create(context, desc, &made->gpu);
    if (result == RINGFX_OK)
        result = ringfx_renderer_create(context, &made->renderer);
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
    ringfx_context *context = world->gpu.context;
    ringfx_feedback_destroy(context, &world->feedback);
    ringfx_renderer_destroy(context, &world->renderer);
    ringfx_surroundings_destroy(&context->host, &world->surroundings);
    ringfx_spawns_destroy(&context->host, &world->spawns);
    ringfx_players_destroy(context, &world->players);
    ringfx_effects_destroy(world);
    ringfx_resources_destroy(context, &world->resources);
    ringfx_gpu_destroy(&world->gpu);
    ringfx_free(&context->host, world);
    ringfx_context_destroy(context);
}

ringfx_context *ringfx_world_context(const ringfx_world *world) {
    return world ? world->gpu.context : NULL;
}

ringfx_result ringfx_world_set_spawn_budget(ringfx_world *world, uint32_t budget) {
    if (!world)
        return RINGFX_INVALID;
    world->spawns.budget = budget;
    return RINGFX_OK;
}

ringfx_result ringfx_world_set_child_budget(ringfx_world *world, uint32_t budget) {
    if (!world)
        return RINGFX_INVALID;
    world->child_budget = budget;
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
        guarantees[rank] = rank == rank_of(priority) ? *guarantee : world->spawns.guarantees[rank];
    TRY(check_guarantees(host, guarantees, world->gpu.desc.capacity));
    world->spawns.guarantees[rank_of(priority)] = *guarantee;
    return RINGFX_OK;
}
