#include "particles/gpu/pool.h"

#include <inttypes.h>
#include <stddef.h>

#define DEAD_AGE_BITS 0xbf800000U /* -1.0f */
#define FEWEST_RECORDS 256U

/* Gives the number of words that it lays out. */
static uint32_t lay_out(uint32_t capacity, Layout *layout) {
    const uint32_t blocks = divide_up(capacity, BLOCK_SLOTS);
    const uint32_t districts = divide_up(blocks, DISTRICT_BLOCKS);
    const struct {
        uint32_t *at, words;
    } parts[] = {
        {&layout->dead_lists_at, blocks * (BLOCK_SLOTS / 4)},
        {&layout->free_counts_at, blocks},
        {&layout->kinds_at, blocks},
        {&layout->doubts_at, blocks},
        {&layout->empties_at, blocks},
        {&layout->occupied_at, blocks},
        {&layout->shared_lists_at, SHARED_KINDS * blocks},
        {&layout->order_at, districts * DISTRICT_BLOCKS},
        {&layout->districts_at, districts * DISTRICT_WORDS},
    };
    *layout = (Layout){.capacity = capacity, .blocks = blocks};
    uint32_t end = blocks * BLOCK_SLOTS; /* the owners */
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        *parts[i].at = end;
        end += parts[i].words;
    }
    return end;
}

/* The slots that pad the last block are dead and on no list. */
static void make_all_free(const ringfx_context *context, const Pool *pool) {
    const Layout *layout = &pool->layout;
    const Buffer *state = &pool->state.buffer;
    ringfx_buffer_fill(context, &pool->positions, 0, pool->positions.size, DEAD_AGE_BITS);
    ringfx_buffer_fill(context, &pool->velocities, 0, pool->velocities.size, 0);
    ringfx_buffer_fill(context, state, offsetof(PoolState, survey_groups), sizeof(uvec4), 1);
    const size_t counts = sizeof(PoolState) + word_bytes(layout->free_counts_at);
    const uint32_t last = layout->blocks - 1;
    ringfx_buffer_fill(context, state, counts, word_bytes(layout->blocks), BLOCK_SLOTS);
    ringfx_buffer_fill(context, state, counts + word_bytes(last), word_bytes(1),
                       layout->capacity - last * BLOCK_SLOTS);
}

void ringfx_pool_empty(const ringfx_context *context, const Pool *pool) {
    const Layout *layout = &pool->layout;
    ringfx_buffer_fill(context, &pool->state.buffer, sizeof(PoolState),
                       word_bytes(layout->occupied_at), 0);
    if (layout->trails_at)
        ringfx_buffer_fill(context, &pool->arena.buffer, word_bytes(layout->trails_at),
                           word_bytes(layout->living_trails_at - layout->trails_at), 0);
    make_all_free(context, pool);
}

static void attach_texture(const GladGLContext *gl, const Pool *pool, GLuint binding,
                           const Buffer *buffer) {
    if (pool->textures[binding])
        gl->TextureBuffer(pool->textures[binding], GL_RGBA32UI, buffer->name);
}

static void create_textures(const GladGLContext *gl, Pool *pool) {
    gl->CreateTextures(GL_TEXTURE_BUFFER, TEXEL_UNITS, pool->textures);
    for (size_t i = 0; i < TEXEL_UNITS; i++)
        gl->ObjectLabel(GL_TEXTURE, pool->textures[i], -1, "ringfx pool texels");
    attach_texture(gl, pool, BINDING_POSITIONS, &pool->positions);
    attach_texture(gl, pool, BINDING_VELOCITIES, &pool->velocities);
    pool->state.texels = pool->textures[BINDING_POOL];
    pool->arena.texels = pool->textures[BINDING_ARENA];
}

ringfx_result ringfx_pool_create(ringfx_context *context, uint32_t capacity, bool texel_reads,
                                 Pool *pool) {
    const uint32_t words = lay_out(capacity, &pool->layout);
    const size_t array = padded_slots(pool) * sizeof(vec4);
    pool->state = (Arena){.label = "ringfx owners and dead lists", .header = sizeof(PoolState)};
    pool->arena.label = "ringfx arena";
    pool->flocks.label = "ringfx flocks";
    TRY(ringfx_buffer_create(context, &(BufferDesc){.label = "ringfx positions", .size = array},
                             &pool->positions));
    TRY(ringfx_buffer_create(context, &(BufferDesc){.label = "ringfx velocities", .size = array},
                             &pool->velocities));
    if (texel_reads)
        create_textures(&context->gl, pool);
    /* Each arena's first words are taken for good, so a place of 0 means "not there". */
    uint32_t start;
    TRY(ringfx_arena_take(context, &pool->state, "the pool", words, 0, &start));
    TRY(ringfx_arena_take(context, &pool->arena, "the arena", 4, 0, &start));
    TRY(ringfx_arena_take(context, &pool->flocks, "flocks", 4, 0, &start));
    TRY(ringfx_buffer_create(
        context,
        &(BufferDesc){"ringfx layout", sizeof(Layout), GL_DYNAMIC_STORAGE_BIT, &pool->layout},
        &pool->layout_copy));
    TRY(ringfx_pool_reserve_layers(context, pool, 1));
    TRY(ringfx_pool_reserve_emitters(context, pool, 1));
    context->gl.CreateTextures(GL_TEXTURE_BUFFER, 1, &pool->value_texture);
    context->gl.ObjectLabel(GL_TEXTURE, pool->value_texture, -1, "ringfx emitters' values");
    TRY(ringfx_pool_reserve_values(context, pool, 1));
    make_all_free(context, pool);
    return ringfx_pool_fit_births(context, pool, 0, 0);
}

void ringfx_pool_destroy(ringfx_context *context, Pool *pool) {
    Buffer *buffers[] = {&pool->positions, &pool->velocities,  &pool->births, &pool->layers,
                         &pool->emitters,  &pool->layout_copy, &pool->values};
    context->gl.DeleteTextures(1, &pool->value_texture);
    context->gl.DeleteTextures(TEXEL_UNITS, pool->textures);
    for (size_t i = 0; i < COUNT_OF(buffers); i++)
        ringfx_buffer_destroy(context, buffers[i]);
    ringfx_arena_destroy(context, &pool->state);
    ringfx_arena_destroy(context, &pool->arena);
    ringfx_arena_destroy(context, &pool->flocks);
}

void ringfx_pool_claim_units(const Pool *pool, SavedBindings *saved) {
    for (size_t i = 0; pool->textures[0] && i < TEXEL_UNITS; i++)
        saved->targets[UNIT_TEXELS + i] = GL_TEXTURE_BUFFER;
    saved->targets[UNIT_VALUES] = pool->reads_values ? GL_TEXTURE_BUFFER : 0;
}

void ringfx_pool_bind(const GladGLContext *gl, const Pool *pool) {
    const GLuint names[] = {
        [BINDING_POSITIONS] = pool->positions.name, [BINDING_VELOCITIES] = pool->velocities.name,
        [BINDING_POOL] = pool->state.buffer.name,   [BINDING_LAYERS] = pool->layers.name,
        [BINDING_EMITTERS] = pool->emitters.name,   [BINDING_ARENA] = pool->arena.buffer.name};
    gl->BindBuffersBase(GL_SHADER_STORAGE_BUFFER, 0, COUNT_OF(names), names);
    gl->BindBuffersBase(GL_UNIFORM_BUFFER, UNIFORMS_LAYOUT, 1, &pool->layout_copy.name);
    if (pool->textures[0])
        gl->BindTextures(UNIT_TEXELS, TEXEL_UNITS, pool->textures);
    if (pool->reads_values)
        gl->BindTextures(UNIT_VALUES, 1, &pool->value_texture);
}

void ringfx_pool_publish_layout(const GladGLContext *gl, const Pool *pool) {
    gl->NamedBufferSubData(pool->layout_copy.name, 0, sizeof(Layout), &pool->layout);
}

ringfx_result ringfx_pool_resize_layers(ringfx_context *context, Pool *pool, size_t size) {
    TRY(ringfx_buffer_resize(context, "ringfx layers", size, &pool->layers));
    attach_texture(&context->gl, pool, BINDING_LAYERS, &pool->layers);
    return RINGFX_OK;
}

ringfx_result ringfx_pool_reserve_layers(ringfx_context *context, Pool *pool, uint32_t rows) {
    return ringfx_pool_resize_layers(context, pool,
                                     MAX(rows * sizeof(LayerRecord), pool->layers.size));
}

ringfx_result ringfx_pool_reserve_emitters(ringfx_context *context, Pool *pool, uint32_t rows) {
    TRY(ringfx_buffer_resize(context, "ringfx emitters",
                             MAX(rows * sizeof(EmitterRecord), pool->emitters.size),
                             &pool->emitters));
    attach_texture(&context->gl, pool, BINDING_EMITTERS, &pool->emitters);
    return RINGFX_OK;
}

ringfx_result ringfx_pool_reserve_values(ringfx_context *context, Pool *pool, uint32_t rows) {
    if (rows * sizeof(vec4) <= pool->values.size)
        return RINGFX_OK;
    TRY(ringfx_buffer_resize(context, "ringfx emitters' values", rows * sizeof(vec4),
                             &pool->values));
    context->gl.TextureBuffer(pool->value_texture, GL_RGBA32UI, pool->values.name);
    return RINGFX_OK;
}

ringfx_result ringfx_pool_trim_layers(ringfx_context *context, Pool *pool, uint32_t rows) {
    const size_t size = MAX(rows, 1) * sizeof(LayerRecord);
    if (size >= pool->layers.size)
        return RINGFX_OK;
    TRY(ringfx_pool_resize_layers(context, pool, size));
    /* Shaders may read the layer of a dead slot. The resize had the barrier for this too. */
    ringfx_buffer_fill(context, &pool->state.buffer, sizeof(PoolState),
                       word_bytes(padded_slots(pool)), 0);
    return RINGFX_OK;
}

ringfx_result ringfx_pool_fit_births(ringfx_context *context, Pool *pool, uint32_t child_ranks,
                                     uint64_t records) {
    Layout layout = pool->layout;
    const uint64_t limit = MIN(context->info.max_storage_block, INT32_MAX) / sizeof(uvec4);
    uint64_t rows = 0;
    for (uint32_t rank = 0; rank < RANKS; rank++) {
        layout.triggers_at[rank] = (uint32_t)rows;
        rows += child_ranks >> rank & 1 ? (uint64_t)layout.trigger_capacity * TRIGGER_ROWS : 0;
    }
    if (rows + (uint64_t)FEWEST_RECORDS * SPAWN_RECORD_ROWS > limit)
        return FAIL(&context->host, RINGFX_TOO_LARGE,
                    "no room for children: their triggers take %" PRIu64
                    " bytes, and this driver's largest block is %" PRIu64
                    "; lower a capacity of the world",
                    rows * sizeof(uvec4), limit * sizeof(uvec4));
    uint64_t room = FEWEST_RECORDS;
    while (room < records)
        room *= 2;
    layout.records_at = (uint32_t)rows;
    layout.record_capacity = (uint32_t)MIN(room, (limit - rows) / SPAWN_RECORD_ROWS);
    if (child_ranks == pool->child_ranks && layout.record_capacity == pool->layout.record_capacity)
        return RINGFX_OK;

    const size_t size = (size_t)rows * sizeof(uvec4) + layout.record_capacity * sizeof(SpawnRecord);
    Buffer births;
    TRY(ringfx_buffer_create(context, &(BufferDesc){.label = "ringfx births", .size = size},
                             &births));
    ringfx_buffer_destroy(context, &pool->births);
    pool->births = births;
    pool->child_ranks = child_ranks;
    pool->layout = layout;
    ringfx_pool_publish_layout(&context->gl, pool);
    return RINGFX_OK;
}

void ringfx_pool_walk(const GladGLContext *gl, const Pool *pool, GLuint program) {
    ringfx_dispatch_indirect(gl, program, &pool->state.buffer, offsetof(PoolState, walk_groups));
}
