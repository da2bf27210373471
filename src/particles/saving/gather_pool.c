#include "gl/readback.h"
#include "particles/saving/gather.h"

/* The slots as far as the highest that may be in use, with the copy that was last read. */
typedef struct Gathering {
    const Emitters *emitters;
    Saved *saved;
    uint32_t slots;
    uint32_t *numbers; /* of each slot's particle, or NONE */
    Buffer copy;
} Gathering;

static ringfx_result read_words(Gathering *gathering, const Buffer *source, size_t offset,
                                uint64_t words, const uint32_t **copy) {
    ringfx_context *context = gathering->emitters->uploader->context;
    ringfx_buffer_destroy(context, &gathering->copy);
    TRY(ringfx_read_blocking(context, source, offset, word_bytes(words), &gathering->copy));
    *copy = gathering->copy.mapping;
    return RINGFX_OK;
}

/* False for an owner that the world no longer has. */
static bool find_owner(const Emitters *emitters, uint32_t owner, uint32_t *row, uint32_t *layer) {
    *row = owner >> OWNER_LAYER_BITS;
    if (table_next(&emitters->table, *row) != *row)
        return false;
    const Effect *effect = effect_at(emitters->effects, emitter_at(emitters, *row)->effect);
    for (*layer = 0; *layer < effect->info.layer_count; ++*layer)
        if (effect->layers[*layer].row == owner % RINGFX_MAX_LAYERS)
            return true;
    return false;
}

static ringfx_result gather_particles(Gathering *gathering) {
    const Pool *pool = gathering->emitters->pool;
    Saved *saved = gathering->saved;
    const uint32_t *words;
    const size_t slots = gathering->slots;
    uint32_t *numbers = gathering->numbers;
    TRY(read_words(gathering, &pool->state.buffer, sizeof(PoolState), slots, &words));
    memcpy(numbers, words, word_bytes(slots));
    TRY(read_words(gathering, &pool->positions, 0, 4 * slots, &words));
    const float *positions = gathering->copy.mapping;
    uint32_t alive = 0;
    for (size_t slot = 0; slot < slots; slot++)
        alive += positions[4 * slot + 3] >= 0;
    saved->particles = ringfx_heap_take(&saved->heap, alive, sizeof(SavedParticle));
    if (!saved->particles)
        return RINGFX_OUT_OF_MEMORY;
    for (size_t slot = 0; slot < slots; slot++) {
        SavedParticle particle = {.age = positions[4 * slot + 3]};
        memcpy(particle.position, &words[4 * slot], sizeof particle.position);
        const bool lives = particle.age >= 0 && find_owner(gathering->emitters, numbers[slot],
                                                           &particle.emitter, &particle.layer);
        numbers[slot] = lives ? saved->particle_count : NONE;
        if (lives)
            saved->particles[saved->particle_count++] = particle;
    }
    TRY(read_words(gathering, &pool->velocities, 0, 4 * slots, &words));
    for (size_t slot = 0; slot < slots; slot++)
        if (numbers[slot] != NONE) {
            memcpy(saved->particles[numbers[slot]].velocity, &words[4 * slot], sizeof(vec3));
            saved->particles[numbers[slot]].seed = words[4 * slot + 3];
        }
    return RINGFX_OK;
}

static ringfx_result gather_extra(Gathering *gathering, uint32_t extra) {
    const ExtraKind *kind = ringfx_extra_kind(extra);
    Saved *saved = gathering->saved;
    size_t offset;
    const Buffer *buffer = ringfx_extra_place(gathering->emitters->pool, extra, &offset);
    if (!offset)
        return RINGFX_OK;
    const uint32_t *words;
    TRY(read_words(gathering, buffer, offset, (uint64_t)kind->words * gathering->slots, &words));
    saved->extras[extra] =
        ringfx_heap_take(&saved->heap, saved->particle_count, word_bytes(kind->words));
    if (!saved->extras[extra])
        return RINGFX_OUT_OF_MEMORY;
    for (size_t slot = 0; slot < gathering->slots; slot++)
        if (gathering->numbers[slot] != NONE)
            memcpy(saved->extras[extra] + (size_t)gathering->numbers[slot] * kind->words,
                   words + slot * kind->words, word_bytes(kind->words));
    return RINGFX_OK;
}

static ringfx_result gather_trails(Gathering *gathering) {
    const Pool *pool = gathering->emitters->pool;
    const uint32_t capacity = pool->layout.trail_capacity;
    Saved *saved = gathering->saved;
    const uint32_t most = MIN(saved->counters.trails, capacity), *words;
    if (most == 0)
        return RINGFX_OK;
    TRY(read_words(gathering, &pool->arena.buffer, word_bytes(pool->layout.trails_at),
                   (uint64_t)capacity * TRAIL_WORDS, &words));
    saved->trails = ringfx_heap_take(&saved->heap, most, sizeof(SavedTrail));
    if (!saved->trails)
        return RINGFX_OUT_OF_MEMORY;
    for (uint32_t i = 0; i < capacity && saved->trail_count < most; i++, words += TRAIL_WORDS) {
        SavedTrail *trail = &saved->trails[saved->trail_count];
        if (!words[TRAIL_COUNT] ||
            !find_owner(gathering->emitters, words[TRAIL_OWNER], &trail->emitter, &trail->layer))
            continue;
        memcpy(trail->words, words, sizeof trail->words);
        trail->words[TRAIL_SLOT] =
            words[TRAIL_SLOT] < gathering->slots ? gathering->numbers[words[TRAIL_SLOT]] : NONE;
        saved->trail_count++;
    }
    return RINGFX_OK;
}

static ringfx_result gather(Gathering *gathering) {
    const Pool *pool = gathering->emitters->pool;
    const uint32_t *words;
    TRY(read_words(gathering, &pool->state.buffer, 0, sizeof(PoolState) / 4, &words));
    const PoolState *state = gathering->copy.mapping;
    gathering->saved->counters = state->counters;
    gathering->slots = MIN(MAX(state->blocks_to_list, 1), pool->layout.blocks) * BLOCK_SLOTS;
    gathering->numbers =
        ringfx_heap_take(&gathering->saved->heap, gathering->slots, sizeof(uint32_t));
    if (!gathering->numbers)
        return RINGFX_OUT_OF_MEMORY;
    TRY(gather_particles(gathering));
    for (uint32_t extra = 0; extra < EXTRAS; extra++)
        TRY(gather_extra(gathering, extra));
    return gather_trails(gathering);
}

ringfx_result ringfx_gather_pool(const Emitters *emitters, Saved *saved) {
    Gathering gathering = {.emitters = emitters, .saved = saved};
    const ringfx_result result = gather(&gathering);
    ringfx_buffer_destroy(emitters->uploader->context, &gathering.copy);
    return result;
}
