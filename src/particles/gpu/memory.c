#include "particles/gpu/memory.h"

#define WHITE_HALVES 0x3c003c00U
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

/* A region of the arena, and where the layout notes it. */
typedef struct Store {
    bool wanted;
    const char *purpose;
    uint64_t words;
    uint32_t fill, *at;
} Store;

static ringfx_result take_regions(ringfx_context *context, const ringfx_world_desc *desc,
                                  const Needs *needs, Pool *pool) {
    Layout *layout = &pool->layout;
    const uint32_t memory = ringfx_memory_for(needs->features);
    const uint64_t two_a_slot = 2 * (uint64_t)padded_slots(pool);
    const uint64_t triggers = (uint64_t)desc->child_capacity * TRIGGER_WORDS;
    const Store stores[] = {
        {memory & MEMORY_TRAILS, "trails", (uint64_t)desc->trail_capacity * (TRAIL_WORDS + 1), 0,
         &layout->trails_at},
        {memory & MEMORY_RIBBONS, "ribbons", ribbon_entries(desc), NONE, &layout->ribbons_at},
        {needs->child_ranks & 1, "children", triggers, 0, &layout->triggers_at[0]},
        {needs->child_ranks & 2, "children", triggers, 0, &layout->triggers_at[1]},
        {needs->child_ranks & 4, "children", triggers, 0, &layout->triggers_at[2]},
        {needs->child_ranks & 8, "children", triggers, 0, &layout->triggers_at[3]},
        {memory & MEMORY_INHERITED_COLORS, "inherited colours", two_a_slot, WHITE_HALVES,
         &layout->inherited_colors_at},
        {memory & MEMORY_CUSTOM_COLORS, "custom colours", two_a_slot, WHITE_HALVES,
         &layout->custom_colors_at},
        {memory & MEMORY_GRID, "the neighbour grid", layout->cell_count, NONE, &layout->cells_at},
        {memory & MEMORY_GRID, "flocking", two_a_slot, 0, &layout->steering_at},
        {memory & MEMORY_EVENTS, "events", mailbox_words(desc->event_capacity, EVENT_WORDS), 0,
         &layout->events_at},
        {memory & MEMORY_DEBUG, "debug values", mailbox_words(desc->debug_capacity, DEBUG_WORDS), 0,
         &layout->debug_at},
    };
    for (const Store *store = stores; store < stores + COUNT_OF(stores); store++)
        if (store->wanted && *store->at == 0)
            TRY(ringfx_arena_take(context, &pool->arena, store->purpose, store->words, store->fill,
                                  store->at));
    return RINGFX_OK;
}

ringfx_result ringfx_memory_provide(ringfx_context *context, const ringfx_world_desc *desc,
                                    const Needs *needs, Pool *pool, List *list) {
    Layout *layout = &pool->layout;
    const uint32_t memory = ringfx_memory_for(needs->features);
    layout->trigger_capacity = desc->child_capacity;
    layout->event_capacity = desc->event_capacity;
    layout->debug_capacity = desc->debug_capacity;
    layout->ribbon_capacity = desc->ribbon_capacity;
    layout->cell_count =
        power_of_two_from(MIN(MAX(layout->capacity, FEWEST_GRID_CELLS), MOST_GRID_CELLS));

    uint32_t items = padded_slots(pool);
    if (layout->trails_at || memory & MEMORY_TRAILS)
        items += desc->trail_capacity * TRAIL_POINTS;
    if (layout->ribbons_at || memory & MEMORY_RIBBONS)
        items += ribbon_entries(desc);
    TRY(ringfx_list_resize(context, list, items, list->sort.capacity || memory & MEMORY_SORT));
    const ringfx_result result = take_regions(context, desc, needs, pool);

    layout->trail_capacity = layout->trails_at ? desc->trail_capacity : 0;
    layout->trail_list_at = layout->trails_at + desc->trail_capacity * TRAIL_WORDS;
    layout->ribbon_entries = layout->ribbons_at ? ribbon_entries(desc) : 0;
    layout->strand_items = layout->trail_capacity * TRAIL_POINTS + layout->ribbon_entries;
    ringfx_pool_publish_layout(&context->gl, pool);
    return result;
}
