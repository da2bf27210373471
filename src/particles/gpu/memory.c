#include "particles/gpu/memory.h"

#define FEWEST_GRID_CELLS (1U << 12) /* several of the bricks of grid.glsl */
#define MOST_GRID_CELLS (1U << 22)

static uint32_t power_of_two_from(uint32_t least) {
    uint32_t power = 1;
    while (power < least)
        power *= 2;
    return power;
}

static uint32_t ribbon_entries(const ringfx_world_desc *desc) {
    return power_of_two_from(2 * desc->ribbon_capacity);
}

/* The records, the free list, the list of the living, and their bits. */
static uint64_t trail_words(const ringfx_world_desc *desc) {
    return (uint64_t)desc->trail_capacity * (TRAIL_WORDS + 2) + divide_up(desc->trail_capacity, 32);
}

/* A region of an arena, and where the layout notes it. */
typedef struct Store {
    uint32_t memory;
    const char *purpose;
    Arena *arena;
    uint64_t words;
    uint32_t fill, *at;
} Store;

enum {
    STORES = 18
};

/* What takes 8 bytes a slot has a buffer to itself, so that all fits blocks of 128 MiB at the
 * largest capacity that they allow. */
static void list_stores(const ringfx_world_desc *desc, Pool *pool, Store stores[STORES]) {
    Layout *layout = &pool->layout;
    Arena *state = &pool->state, *arena = &pool->arena, *flocks = &pool->flocks;
    const uint64_t one_a_slot = padded_slots(pool), two_a_slot = 2 * one_a_slot;
    const Store all[] = {
        {MEMORY_CUSTOM_KINDS, "custom GLSL", state,
         (uint64_t)(KINDS - SHARED_KINDS) * layout->blocks, 0, &layout->custom_lists_at},
        {MEMORY_INHERITED_COLORS, "inherited colours", state, two_a_slot, WHITE_HALVES,
         &layout->inherited_colors_at},
        {MEMORY_TRAILS, "trails", arena, trail_words(desc), 0, &layout->trails_at},
        {MEMORY_TRAILS, "trails", arena, one_a_slot, NONE, &layout->trail_links_at},
        {MEMORY_MOTIONS, "true motion", arena, two_a_slot, 0, &layout->motions_at},
        {MEMORY_NOISES, "noise", arena, two_a_slot, 0, &layout->noises_at},
        {MEMORY_IMPACTS, "children of impacts", arena, one_a_slot, 0, &layout->impacts_at},
        {MEMORY_HOOK_INDICES, "places in bursts", arena, two_a_slot, 0, &layout->hook_indices_at},
        {MEMORY_HOOK_STORAGE, "what hooks store", arena, 4 * one_a_slot, 0,
         &layout->hook_storage_at},
        {MEMORY_BIRTH_FRAMES, "frames of birth", arena, two_a_slot, 0, &layout->birth_frames_at},
        {MEMORY_HOOK_LOOKS, "what hooks set", arena, HOOK_LOOK_WORDS * one_a_slot, NONE,
         &layout->hook_looks_at},
        {MEMORY_TRIANGLES, "blended meshes", arena,
         (uint64_t)TRIANGLE_WORDS * desc->triangle_capacity, NONE, &layout->triangles_at},
        {MEMORY_RIBBONS, "ribbons", arena, ribbon_entries(desc), 0, &layout->ribbons_at},
        {MEMORY_CUSTOM_COLORS, "custom colours", arena, two_a_slot, WHITE_HALVES,
         &layout->custom_colors_at},
        {MEMORY_EVENTS, "events", arena, mailbox_words(desc->event_capacity, EVENT_WORDS), 0,
         &layout->events_at},
        {MEMORY_DEBUG, "debug values", arena, mailbox_words(desc->debug_capacity, DEBUG_WORDS), 0,
         &layout->debug_at},
        {MEMORY_GRID, "the neighbour grid", flocks, layout->cell_count, 0, &layout->cells_at},
        {MEMORY_GRID, "flocking", flocks, two_a_slot, 0, &layout->steering_at},
    };
    _Static_assert(COUNT_OF(all) == STORES, "STORES counts them");
    memcpy(stores, all, sizeof all);
}

static ringfx_result resize_list(ringfx_context *context, const ringfx_world_desc *desc,
                                 uint32_t memory, const Pool *pool, List *list) {
    uint32_t items = padded_slots(pool) + (memory & MEMORY_SORT ? MOST_GAP_BLOCKS : 0);
    if (pool->layout.trails_at || memory & MEMORY_TRAILS)
        items += desc->trail_capacity * TRAIL_POINTS;
    if (pool->layout.ribbons_at || memory & MEMORY_RIBBONS)
        items += ribbon_entries(desc);
    if (pool->layout.triangles_at || memory & MEMORY_TRIANGLES)
        items += desc->triangle_capacity;
    return ringfx_list_resize(context, list, items, memory & MEMORY_SORT);
}

static void publish(ringfx_context *context, const ringfx_world_desc *desc, Pool *pool) {
    Layout *layout = &pool->layout;
    layout->trail_capacity = layout->trails_at ? desc->trail_capacity : 0;
    layout->trail_list_at = layout->trails_at + desc->trail_capacity * TRAIL_WORDS;
    layout->ribbon_entries = layout->ribbons_at ? ribbon_entries(desc) : 0;
    layout->triangle_capacity = layout->triangles_at ? desc->triangle_capacity : 0;
    layout->living_trails_at = layout->trail_list_at + desc->trail_capacity;
    ringfx_pool_publish_layout(&context->gl, pool);
}

ringfx_result ringfx_memory_provide(ringfx_context *context, const ringfx_world_desc *desc,
                                    const Needs *needs, Pool *pool, List *list) {
    Layout *layout = &pool->layout;
    const uint32_t memory = ringfx_memory_for(needs->features) & ~pool->lacking;
    layout->trigger_capacity = desc->child_capacity;
    layout->event_capacity = desc->event_capacity;
    layout->debug_capacity = desc->debug_capacity;
    layout->ribbon_capacity = desc->ribbon_capacity;
    layout->cell_count =
        power_of_two_from(MIN(MAX(layout->capacity, FEWEST_GRID_CELLS), MOST_GRID_CELLS));

    /* These go first, because they are the ones that can be past the driver's limit. */
    Store stores[STORES];
    list_stores(desc, pool, stores);
    for (const Store *store = stores; store < stores + STORES; store++)
        if (memory & store->memory && *store->at == 0)
            TRY(ringfx_arena_take(context, store->arena, store->purpose, store->words, store->fill,
                                  store->at));
    publish(context, desc, pool);
    TRY(ringfx_pool_fit_births(context, pool, pool->child_ranks | needs->child_ranks,
                               layout->record_capacity));
    return resize_list(context, desc, memory | (list->sort.capacity ? MEMORY_SORT : 0), pool, list);
}

MemoryMark ringfx_memory_mark(const Pool *pool, const List *list) {
    return (MemoryMark){
        .pool = *pool, .list_bytes = list_items(list)->size, .sorts = list->sort.capacity != 0};
}

void ringfx_memory_rewind(ringfx_context *context, const ringfx_world_desc *desc, MemoryMark *mark,
                          Pool *pool, List *list) {
    if (context->lost)
        return;
    Store stores[STORES], earlier[STORES];
    list_stores(desc, pool, stores);
    list_stores(desc, &mark->pool, earlier);
    for (size_t i = 0; i < STORES; i++)
        if (*stores[i].at != *earlier[i].at) {
            ringfx_regions_give_back(&stores[i].arena->regions, *stores[i].at);
            *stores[i].at = 0;
        }
    (void)ringfx_arena_resize(context, &pool->arena, mark->pool.arena.buffer.size);
    (void)ringfx_arena_resize(context, &pool->state, mark->pool.state.buffer.size);
    (void)ringfx_arena_resize(context, &pool->flocks, mark->pool.flocks.buffer.size);
    publish(context, desc, pool);
    (void)ringfx_pool_fit_births(context, pool, mark->pool.child_ranks,
                                 mark->pool.layout.record_capacity);
    (void)ringfx_pool_resize_layers(context, pool, mark->pool.layers.size);
    if (mark->list_bytes)
        (void)ringfx_list_resize(context, list, (uint32_t)(mark->list_bytes / sizeof(uint32_t)),
                                 mark->sorts);
    else
        ringfx_list_destroy(context, list);
}

static ringfx_result pack(ringfx_context *context, Arena *arena, const Store stores[STORES],
                          uint32_t *const *movable, size_t count) {
    uint32_t *places[STORES + MOST_MOVABLE];
    for (size_t i = 0; i < count; i++)
        places[i] = movable[i];
    for (const Store *store = stores; store < stores + STORES; store++)
        if (store->arena == arena)
            places[count++] = store->at;
    return ringfx_arena_pack(context, arena, places, count);
}

ringfx_result ringfx_memory_trim(ringfx_context *context, const ringfx_world_desc *desc,
                                 const Needs *needs, bool empty, uint32_t *const *movable,
                                 size_t movable_count, Pool *pool, List *list) {
    const uint32_t kept = ringfx_memory_for(needs->features) | MEMORY_EVENTS | MEMORY_DEBUG |
                          (empty ? 0 : MEMORY_CUSTOM_KINDS);
    Store stores[STORES];
    list_stores(desc, pool, stores);
    for (const Store *store = stores; store < stores + STORES; store++)
        if (!(kept & store->memory) && *store->at != 0) {
            ringfx_regions_give_back(&store->arena->regions, *store->at);
            *store->at = 0;
        }
    ringfx_result result = pack(context, &pool->arena, stores, movable, movable_count);
    if (result == RINGFX_OK)
        result = pack(context, &pool->state, stores, NULL, 0);
    if (result == RINGFX_OK)
        result = pack(context, &pool->flocks, stores, NULL, 0);
    publish(context, desc, pool);
    TRY(result);
    TRY(ringfx_pool_fit_births(context, pool, needs->child_ranks, pool->layout.record_capacity));
    return resize_list(context, desc, kept, pool, list);
}
