/* The ring against a model that has no ring arithmetic: it marks bytes, and searches them. */
#include "support/dice.h"
#include "support/test.h"

#include <ringfx/ring.h>

#include <string.h>

enum {
    MOST_BYTES = 64,
    QUEUES = 2
};

typedef struct ModelSlice {
    size_t start, end, size;
    uint64_t fences[QUEUES];
} ModelSlice;

typedef struct Model {
    ringfx_ring *ring;
    size_t capacity, max_slices, count;
    ModelSlice slices[MOST_BYTES];
    uint64_t completed[QUEUES];
} Model;

static Model create_model(size_t capacity, uint32_t max_slices) {
    Model model = {.capacity = capacity, .max_slices = max_slices};
    const ringfx_ring_desc desc = {
        .capacity = capacity, .max_slices = max_slices, .queue_count = QUEUES};
    if (ringfx_ring_create(&desc, &model.ring) != RINGFX_OK)
        ck_abort_msg("no ring of %zu bytes", capacity);
    return model;
}

static size_t head_of(const Model *model) {
    return model->count ? model->slices[model->count - 1].end : 0;
}

/* Whether a range avoids the bytes from the oldest slice round to the end of the newest. */
static bool is_free(const Model *model, size_t offset, size_t size) {
    if (offset + size > model->capacity)
        return false;
    if (model->count == 0)
        return true;
    size_t byte = model->slices[0].start;
    do {
        if (byte >= offset && byte < offset + size)
            return false;
        byte = (byte + 1) % model->capacity;
    } while (byte != head_of(model) % model->capacity);
    return true;
}

static bool predict(const Model *model, const ringfx_ring_reserve_desc *desc, ringfx_spans *spans) {
    size_t offset = head_of(model);
    while (offset % desc->alignment)
        offset++;
    const bool can_wrap = is_free(model, head_of(model), model->capacity - head_of(model));
    if (model->count == model->max_slices)
        return false;
    *spans = (ringfx_spans){.first = {offset, desc->size}};
    if (is_free(model, head_of(model), offset - head_of(model) + desc->size))
        return true;
    *spans = (ringfx_spans){.first = {0, desc->size}};
    if (can_wrap && is_free(model, 0, desc->size))
        return true;
    size_t first = 0;
    while (offset + first + desc->alignment <= model->capacity)
        first += desc->alignment;
    *spans = (ringfx_spans){{offset, first}, {0, desc->size - first}};
    return desc->split && can_wrap && is_free(model, 0, desc->size - first);
}

/* Check writes to a pipe for each assertion that passes, so the hot ones only report failure. */
static void reserve(Model *model, const ringfx_ring_reserve_desc *desc) {
    ringfx_spans expected, spans;
    const bool fits = predict(model, desc, &expected);
    const ringfx_result result = ringfx_ring_reserve(model->ring, desc, &spans);
    if (result != (fits ? RINGFX_OK : RINGFX_FULL) ||
        (fits && memcmp(&spans, &expected, sizeof spans) != 0))
        ck_abort_msg("%zu bytes aligned to %zu at head %zu of %zu: %s", desc->size, desc->alignment,
                     head_of(model), model->capacity, ringfx_result_name(result));
    if (fits) {
        const size_t end = spans.second.size ? spans.second.size : spans.first.offset + desc->size;
        model->slices[model->count++] =
            (ModelSlice){spans.first.offset, end, desc->size, {desc->fences[0], desc->fences[1]}};
    }
}

static void complete(Model *model, uint32_t queue, uint64_t fence) {
    model->completed[queue] = fence;
    size_t expected = 0, freed = SIZE_MAX;
    while (model->count > 0 && model->slices[0].fences[0] <= model->completed[0] &&
           model->slices[0].fences[1] <= model->completed[1]) {
        expected += model->slices[0].size;
        memmove(model->slices, model->slices + 1, --model->count * sizeof(ModelSlice));
    }
    ringfx_ring_stats stats;
    ringfx_ring_complete(model->ring, queue, fence, &freed);
    ringfx_ring_get_stats(model->ring, &stats);
    if (freed != expected || stats.head != head_of(model) || stats.slices_in_flight != model->count)
        ck_abort_msg("freed %zu, not %zu, leaving the head at %zu", freed, expected, stats.head);
}

/* Each sequence of five steps, a step being a retirement or any size with one of three manners. */
LOOP_TEST(ring_matches_the_model_on_every_short_sequence, 5) {
    const size_t capacity = (size_t)_i + 1, choices = 3 * capacity + 1;
    for (size_t sequence = 0; sequence < choices * choices * choices * choices * choices;
         sequence++) {
        Model model = create_model(capacity, 5);
        for (size_t step = 1, rest = sequence; step <= 5; step++, rest /= choices) {
            const size_t manner = rest % choices / capacity;
            if (manner == 3)
                complete(&model, 0, model.count ? model.slices[0].fences[0] : model.completed[0]);
            else
                reserve(&model, &(ringfx_ring_reserve_desc){.size = rest % choices % capacity + 1,
                                                            .alignment = manner == 2 ? 2 : 1,
                                                            .split = manner > 0,
                                                            .fences = {step}});
        }
        ringfx_ring_destroy(model.ring);
    }
}

LOOP_TEST(ring_matches_the_model_on_seeded_walks, 16) {
    uint64_t dice = (uint64_t)_i;
    const uint32_t capacity = 8 + roll(&dice, MOST_BYTES - 7);
    Model model = create_model(capacity, _i % 2 ? MOST_BYTES : 3);
    for (int step = 0; step < 20000; step++) {
        const uint32_t queue = roll(&dice, QUEUES);
        ringfx_ring_reserve_desc desc = {.size = 1 + roll(&dice, 1 + roll(&dice, capacity))};
        desc.alignment = 1 + roll(&dice, 1 + roll(&dice, 13));
        desc.split = roll(&dice, 2);
        desc.fences[queue] = model.completed[queue] + 1 + roll(&dice, 4);
        desc.fences[!queue] = roll(&dice, 2) ? model.completed[!queue] + 2 : 0;
        reserve(&model, &desc);
        complete(&model, queue, model.completed[queue] + roll(&dice, 2));
    }
    ringfx_ring_stats stats;
    ASSERT_OK(ringfx_ring_get_stats(model.ring, &stats));
    ck_assert_uint_gt(stats.wrap_waste, 0);
    ringfx_ring_destroy(model.ring);
}
