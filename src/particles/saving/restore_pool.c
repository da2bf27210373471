/* The saved particles fill the pool from its first slot, in their order, so it may have any
 * capacity that holds them. */
#include "particles/saving/restore.h"

#include <stddef.h>

typedef struct Packing {
    const Saved *saved;
    const Effects *effects;
    const Pool *pool;
    PoolImage *image;
    uint32_t *slots; /* of each saved particle, or NONE */
    uint32_t *next;  /* word of the image */
} Packing;

/* Gives the words, which are zero. */
static uint32_t *add_run(Packing *packing, const Buffer *to, size_t offset, size_t count) {
    PoolImage *image = packing->image;
    image->runs[image->run_count++] = (struct Run){to, offset, word_bytes(count)};
    packing->next += count;
    return packing->next - count;
}

static uint32_t *add_state_run(Packing *packing, uint32_t at, size_t count) {
    return add_run(packing, &packing->pool->state.buffer, sizeof(PoolState) + word_bytes(at),
                   count);
}

static uint32_t *add_arena_run(Packing *packing, uint32_t at, size_t count) {
    return add_run(packing, &packing->pool->arena.buffer, word_bytes(at), count);
}

static void pack_particles(Packing *packing) {
    const Saved *saved = packing->saved;
    const size_t count = packing->image->particles;
    uint32_t *positions = add_run(packing, &packing->pool->positions, 0, 4 * count);
    uint32_t *velocities = add_run(packing, &packing->pool->velocities, 0, 4 * count);
    uint32_t *owners = add_state_run(packing, 0, count);
    for (uint32_t i = 0; i < saved->particle_count; i++) {
        const SavedParticle *particle = &saved->particles[i];
        const size_t slot = packing->slots[i];
        if (slot == NONE)
            continue;
        memcpy(&positions[4 * slot], particle->position, sizeof(vec3));
        memcpy(&positions[4 * slot + 3], &particle->age, sizeof(float));
        memcpy(&velocities[4 * slot], particle->velocity, sizeof(vec3));
        velocities[4 * slot + 3] = particle->seed;
        owners[slot] =
            particle->emitter << OWNER_LAYER_BITS |
            matched_layer(saved, packing->effects, particle->emitter, particle->layer)->row;
    }
}

static void pack_extra(Packing *packing, uint32_t extra) {
    const ExtraKind *kind = ringfx_extra_kind(extra);
    const uint32_t *from = packing->saved->extras[extra];
    size_t offset;
    const Buffer *buffer = ringfx_extra_place(packing->pool, extra, &offset);
    if (!offset)
        return;
    uint32_t *words =
        add_run(packing, buffer, offset, (size_t)kind->words * packing->image->particles);
    for (size_t i = 0; i < packing->saved->particle_count; i++)
        for (size_t k = 0; packing->slots[i] != NONE && k < kind->words; k++)
            *words++ = from ? from[i * kind->words + k] : kind->fill;
}

/* The first trails are taken, which leaves the stack of free ones as it starts. Gives how many. */
static uint32_t pack_trails(Packing *packing) {
    const Saved *saved = packing->saved;
    const Layout *layout = &packing->pool->layout;
    if (!layout->trails_at)
        return 0;
    const uint32_t most = MIN(saved->trail_count, layout->trail_capacity);
    uint32_t *links = add_arena_run(packing, layout->trail_links_at, packing->image->particles);
    uint32_t *words = add_arena_run(packing, layout->trails_at, (size_t)most * TRAIL_WORDS);
    for (uint32_t slot = 0; slot < packing->image->particles; slot++)
        links[slot] = saved->exact ? NONE : AWAITED;
    uint32_t count = 0;
    for (uint32_t i = 0; i < saved->trail_count && count < most; i++) {
        const SavedTrail *trail = &saved->trails[i];
        const Layer *layer = matched_layer(saved, packing->effects, trail->emitter, trail->layer);
        if (!layer || !(layer->features & WITH(TRAIL)))
            continue;
        memcpy(words, trail->words, sizeof trail->words);
        words[TRAIL_OWNER] = trail->emitter << OWNER_LAYER_BITS | layer->row;
        words[TRAIL_SLOT] = words[TRAIL_SLOT] == NONE ? NONE : packing->slots[words[TRAIL_SLOT]];
        if (words[TRAIL_SLOT] != NONE)
            links[words[TRAIL_SLOT]] = count;
        words += TRAIL_WORDS;
        count++;
    }
    return count;
}

/* As dead_list.glsl and blocks.glsl describe them. Only the last block can have dead slots. */
static void pack_blocks(Packing *packing, uint32_t blocks) {
    const Layout *layout = &packing->pool->layout;
    uint32_t *free_counts = add_state_run(packing, layout->free_counts_at, blocks);
    uint32_t *occupied = add_state_run(packing, layout->occupied_at, blocks);
    for (uint32_t block = 0; block < blocks; block++)
        occupied[block] = block;
    if (blocks == 0)
        return;
    const uint32_t last = blocks - 1, particles = packing->image->particles;
    uint32_t *dead_list =
        add_state_run(packing, layout->dead_lists_at + last * (BLOCK_SLOTS / 4), BLOCK_SLOTS / 4);
    free_counts[last] = MIN(blocks * BLOCK_SLOTS, layout->capacity) - particles;
    for (uint32_t height = 0; height < free_counts[last]; height++)
        dead_list[height / 4] |= ((particles + height) % BLOCK_SLOTS ^ height) << height % 4 * 8;
}

static void pack_state(Packing *packing, uint32_t blocks, uint32_t trails) {
    const uint32_t group = packing->effects->resources->device->tuning.group_size;
    const uint32_t groups = blocks * (BLOCK_SLOTS / group);
    const uint32_t rows = MAX(divide_up(groups, MAX_GROUPS), 1);
    PoolState state = {.counters = packing->saved->counters,
                       .walk_groups = {divide_up(groups, rows), rows, 1},
                       .survey_groups = {MAX(divide_up(blocks, DISTRICT_BLOCKS), 1), 1, 1},
                       .occupied_slots = blocks * BLOCK_SLOTS,
                       .blocks_to_list = blocks};
    state.counters.alive = packing->image->particles;
    state.counters.trails = trails;
    for (size_t kind = 0; kind < KINDS; kind++)
        state.kinds[kind].living_groups[0] = BLOCK_SLOTS / group;
    memcpy(add_run(packing, &packing->pool->state.buffer, 0, sizeof state / 4), &state,
           sizeof state);
}

static size_t most_words(const Packing *packing) {
    size_t for_each = 4 + 4 + 1 + 1, offset;
    for (uint32_t extra = 0; extra < EXTRAS; extra++) {
        ringfx_extra_place(packing->pool, extra, &offset);
        for_each += offset ? ringfx_extra_kind(extra)->words : 0;
    }
    return for_each * packing->image->particles + 2 * (size_t)packing->pool->layout.blocks +
           (size_t)packing->saved->trail_count * TRAIL_WORDS +
           (BLOCK_SLOTS + sizeof(PoolState)) / 4;
}

ringfx_result ringfx_pool_image_prepare(Saved *saved, const Effects *effects, PoolImage *image) {
    Packing packing = {
        .saved = saved, .effects = effects, .pool = effects->resources->pool, .image = image};
    packing.slots = ringfx_heap_take(&saved->heap, saved->particle_count, sizeof(uint32_t));
    if (!packing.slots)
        return RINGFX_OUT_OF_MEMORY;
    for (uint32_t i = 0; i < saved->particle_count; i++)
        packing.slots[i] =
            matched_layer(saved, effects, saved->particles[i].emitter, saved->particles[i].layer)
                ? image->particles++
                : NONE;
    if (image->particles > packing.pool->layout.capacity)
        return FAIL(saved->heap.host, RINGFX_TOO_LARGE,
                    "the saved world has %u particles, and this one's capacity is %u",
                    image->particles, packing.pool->layout.capacity);
    uint32_t *words = ringfx_heap_take(&saved->heap, most_words(&packing), sizeof *words);
    if (!words)
        return RINGFX_OUT_OF_MEMORY;
    packing.next = words;
    const uint32_t blocks = divide_up(image->particles, BLOCK_SLOTS);
    pack_particles(&packing);
    for (uint32_t extra = 0; extra < EXTRAS; extra++)
        pack_extra(&packing, extra);
    pack_blocks(&packing, blocks);
    pack_state(&packing, blocks, pack_trails(&packing));
    const BufferDesc staging = {.label = "ringfx saved world",
                                .size = word_bytes((uint64_t)(packing.next - words)),
                                .data = words};
    return ringfx_buffer_create(effects->resources->device->context, &staging, &image->staging);
}

void ringfx_pool_image_apply(const PoolImage *image, const Effects *effects, bool with_totals) {
    const ringfx_context *context = effects->resources->device->context;
    context->gl.MemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
    ringfx_pool_empty(context, effects->resources->pool);
    size_t from = 0;
    for (const struct Run *run = image->runs; run < image->runs + image->run_count; run++) {
        const bool is_state = run == image->runs + image->run_count - 1;
        const size_t kept = is_state && !with_totals ? offsetof(Counters, alive) : 0;
        ringfx_buffer_copy(context, &image->staging, from + kept, run->to, run->offset + kept,
                           run->size - kept);
        from += run->size;
    }
}
