#include "particles/feature_memory.h"

#define WHITE_HALVES 0x3c003c00U
#define FEWEST_GRID_CELLS (1U << 12) /* several of the bricks of grid.glsl */
#define MOST_GRID_CELLS (1U << 22)

static uint32_t power_of_two_from(uint32_t least) {
    uint32_t power = 1;
    while (power < least)
        power *= 2;
    return power;
}

static uint32_t ribbon_entries(const Gpu *gpu) {
    return power_of_two_from(2 * gpu->desc.ribbon_capacity);
}

/* A place in the list for every slot and every segment. */
static ringfx_result provide_lists(Gpu *gpu, uint32_t features) {
    const Layout *layout = &gpu->pool.layout;
    uint32_t items = padded_slots(&gpu->pool);
    if (layout->trails_at || features & LAYER_TRAIL)
        items += gpu->desc.trail_capacity * TRAIL_POINTS;
    if (layout->ribbons_at || features & LAYER_RIBBON)
        items += ribbon_entries(gpu);

    const bool sorts = gpu->sort.capacity || features & (LAYER_SORTED | LAYER_SOLID | LAYER_FLOCK);
    if (word_bytes(items) <= (sorts ? gpu->sort.values[0].size : gpu->list.size))
        return RINGFX_OK;
    Sort sort = {0};
    Buffer list = {0};
    if (sorts)
        TRY(ringfx_sort_create(gpu->context, items, gpu->desc.tuning.sort_group_size, &sort));
    else
        TRY(ringfx_buffer_create(
            gpu->context, &(BufferDesc){.label = "ringfx draw list", .size = word_bytes(items)},
            &list));
    ringfx_sort_destroy(gpu->context, &gpu->sort);
    ringfx_buffer_destroy(gpu->context, &gpu->list);
    gpu->sort = sort;
    gpu->list = list;
    return RINGFX_OK;
}

static ringfx_result provide_region(Gpu *gpu, bool wanted, const char *purpose, uint64_t words,
                                    uint32_t fill, uint32_t *at) {
    return wanted && *at == 0 ? ringfx_pool_take(gpu->context, &gpu->pool, purpose, words, fill, at)
                              : RINGFX_OK;
}

static ringfx_result provide_strands(Gpu *gpu, uint32_t features) {
    Layout *layout = &gpu->pool.layout;
    const uint32_t trails = gpu->desc.trail_capacity;
    TRY(provide_region(gpu, features & LAYER_TRAIL, "trails", (uint64_t)trails * (TRAIL_WORDS + 1),
                       0, &layout->trails_at));
    const ringfx_result result = provide_region(gpu, features & LAYER_RIBBON, "ribbons",
                                                ribbon_entries(gpu), NONE, &layout->ribbons_at);
    layout->trail_capacity = layout->trails_at ? trails : 0;
    layout->trail_list_at = layout->trails_at + trails * TRAIL_WORDS;
    layout->ribbon_capacity = gpu->desc.ribbon_capacity;
    layout->ribbon_entries = layout->ribbons_at ? ribbon_entries(gpu) : 0;
    layout->strand_items = layout->trail_capacity * TRAIL_POINTS + layout->ribbon_entries;
    return result;
}

ringfx_result ringfx_provide_memory(Gpu *gpu, const Needs *needs) {
    const uint32_t features = needs->features;
    Layout *layout = &gpu->pool.layout;
    layout->trigger_capacity = gpu->desc.child_capacity;
    layout->event_capacity = gpu->desc.event_capacity;
    layout->debug_capacity = gpu->desc.debug_capacity;
    layout->cell_count =
        power_of_two_from(MIN(MAX(layout->capacity, FEWEST_GRID_CELLS), MOST_GRID_CELLS));
    const uint64_t two_a_slot = 2 * (uint64_t)padded_slots(&gpu->pool);

    TRY(provide_lists(gpu, features));
    TRY(provide_strands(gpu, features));
    for (uint32_t rank = 0; rank < RANKS; rank++)
        TRY(provide_region(gpu, needs->child_ranks & 1U << rank, "children",
                           (uint64_t)layout->trigger_capacity * TRIGGER_WORDS, 0,
                           &layout->triggers_at[rank]));
    TRY(provide_region(gpu, features & LAYER_INHERITS_COLOR, "inherited colours", two_a_slot,
                       WHITE_HALVES, &layout->inherited_colors_at));
    TRY(provide_region(gpu, features & LAYER_CUSTOM_COLOR, "custom colours", two_a_slot,
                       WHITE_HALVES, &layout->custom_colors_at));
    TRY(provide_region(gpu, features & LAYER_FLOCK, "the neighbour grid", layout->cell_count, NONE,
                       &layout->cells_at));
    TRY(provide_region(gpu, features & LAYER_FLOCK, "flocking", two_a_slot, 0,
                       &layout->steering_at));
    TRY(provide_region(gpu, features & LAYER_EVENTS, "events",
                       mailbox_words(layout->event_capacity, EVENT_WORDS), 0, &layout->events_at));
    return provide_region(gpu, features & WORLD_DEBUG, "debug values",
                          mailbox_words(layout->debug_capacity, DEBUG_WORDS), 0, &layout->debug_at);
}
