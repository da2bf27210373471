#include "particles/gpu/pool.h"

#include <stddef.h>

#define DEAD_AGE_BITS 0xbf800000U /* -1.0f */

static ringfx_result grow_buffer(ringfx_context *context, Buffer *buffer, const char *label,
                                 size_t size) {
    return ringfx_buffer_resize(context, label, MAX(size, buffer->size), buffer);
}

static Layout first_layout(uint32_t capacity) {
    Layout layout = {.capacity = capacity, .blocks = divide_up(capacity, BLOCK_SLOTS)};
    layout.free_counts_at = layout.blocks * BLOCK_SLOTS;
    layout.tickets_at = layout.free_counts_at + layout.blocks;
    layout.occupied_at = layout.tickets_at + layout.blocks;
    layout.dead_lists_at = layout.occupied_at + layout.blocks;
    return layout;
}

/* The slots that pad the last block are dead and on no list. */
static void make_all_free(const ringfx_context *context, const Pool *pool) {
    const Layout *layout = &pool->layout;
    ringfx_buffer_fill(context, &pool->positions, 0, pool->positions.size, DEAD_AGE_BITS);
    ringfx_buffer_fill(context, &pool->velocities, 0, pool->velocities.size, 0);
    ringfx_buffer_fill(context, &pool->state, 0, pool->state.size, 0);
    const size_t counts = sizeof(PoolState) + word_bytes(layout->free_counts_at);
    const uint32_t last = layout->blocks - 1;
    ringfx_buffer_fill(context, &pool->state, counts, word_bytes(layout->blocks), BLOCK_SLOTS);
    ringfx_buffer_fill(context, &pool->state, counts + word_bytes(last), word_bytes(1),
                       layout->capacity - last * BLOCK_SLOTS);
}

static void attach_texture(const GladGLContext *gl, const Pool *pool, GLuint binding,
                           const Buffer *buffer) {
    if (pool->textures[binding])
        gl->TextureBuffer(pool->textures[binding], binding == BINDING_POOL ? GL_R32UI : GL_RGBA32UI,
                          buffer->name);
}

static void create_textures(const GladGLContext *gl, Pool *pool) {
    gl->CreateTextures(GL_TEXTURE_BUFFER, TEXEL_UNITS, pool->textures);
    for (size_t i = 0; i < TEXEL_UNITS; i++)
        gl->ObjectLabel(GL_TEXTURE, pool->textures[i], -1, "ringfx pool texels");
    attach_texture(gl, pool, BINDING_POSITIONS, &pool->positions);
    attach_texture(gl, pool, BINDING_VELOCITIES, &pool->velocities);
    attach_texture(gl, pool, BINDING_POOL, &pool->state);
}

ringfx_result ringfx_pool_create(ringfx_context *context, uint32_t capacity, bool texel_reads,
                                 Pool *pool) {
    pool->layout = first_layout(capacity);
    const size_t array = padded_slots(pool) * sizeof(vec4);
    const size_t state =
        sizeof(PoolState) + word_bytes(pool->layout.dead_lists_at) + padded_slots(pool);
    TRY(ringfx_buffer_create(context, &(BufferDesc){.label = "ringfx positions", .size = array},
                             &pool->positions));
    TRY(ringfx_buffer_create(context, &(BufferDesc){.label = "ringfx velocities", .size = array},
                             &pool->velocities));
    TRY(ringfx_buffer_create(context,
                             &(BufferDesc){.label = "ringfx owners and dead lists", .size = state},
                             &pool->state));
    TRY(ringfx_buffer_create(
        context,
        &(BufferDesc){"ringfx layout", sizeof(Layout), GL_DYNAMIC_STORAGE_BIT, &pool->layout},
        &pool->layout_copy));
    if (texel_reads)
        create_textures(&context->gl, pool);
    TRY(ringfx_pool_reserve_layers(context, pool, 1));
    TRY(ringfx_pool_reserve_emitters(context, pool, 1));
    make_all_free(context, pool);
    /* The arena's first words are never used, so a place of 0 means "not there". */
    uint32_t start;
    pool->arena.label = "ringfx arena";
    return ringfx_arena_take(context, &pool->arena, "the arena", sizeof(uvec4) / sizeof(uint32_t),
                             0, &start);
}

void ringfx_pool_destroy(ringfx_context *context, Pool *pool) {
    Buffer *buffers[] = {&pool->positions, &pool->velocities, &pool->state,
                         &pool->layers,    &pool->emitters,   &pool->layout_copy};
    context->gl.DeleteTextures(TEXEL_UNITS, pool->textures);
    for (size_t i = 0; i < COUNT_OF(buffers); i++)
        ringfx_buffer_destroy(context, buffers[i]);
    ringfx_arena_destroy(context, &pool->arena);
}

void ringfx_pool_claim_units(const Pool *pool, SavedBindings *saved) {
    for (size_t i = 0; pool->textures[0] && i < TEXEL_UNITS; i++)
        saved->targets[UNIT_TEXELS + i] = GL_TEXTURE_BUFFER;
}

void ringfx_pool_bind(const GladGLContext *gl, const Pool *pool) {
    const GLuint names[] = {
        [BINDING_POSITIONS] = pool->positions.name, [BINDING_VELOCITIES] = pool->velocities.name,
        [BINDING_POOL] = pool->state.name,          [BINDING_LAYERS] = pool->layers.name,
        [BINDING_EMITTERS] = pool->emitters.name,   [BINDING_ARENA] = pool->arena.buffer.name};
    gl->BindBuffersBase(GL_SHADER_STORAGE_BUFFER, 0, COUNT_OF(names), names);
    gl->BindBuffersBase(GL_UNIFORM_BUFFER, UNIFORMS_LAYOUT, 1, &pool->layout_copy.name);
    if (pool->textures[0])
        gl->BindTextures(UNIT_TEXELS, TEXEL_UNITS, pool->textures);
}

void ringfx_pool_publish_layout(const GladGLContext *gl, const Pool *pool) {
    gl->NamedBufferSubData(pool->layout_copy.name, 0, sizeof(Layout), &pool->layout);
}

ringfx_result ringfx_pool_reserve_layers(ringfx_context *context, Pool *pool, uint32_t rows) {
    TRY(grow_buffer(context, &pool->layers, "ringfx layers", rows * sizeof(LayerRecord)));
    attach_texture(&context->gl, pool, BINDING_LAYERS, &pool->layers);
    return RINGFX_OK;
}

ringfx_result ringfx_pool_reserve_emitters(ringfx_context *context, Pool *pool, uint32_t rows) {
    TRY(grow_buffer(context, &pool->emitters, "ringfx emitters", rows * sizeof(EmitterRecord)));
    attach_texture(&context->gl, pool, BINDING_EMITTERS, &pool->emitters);
    return RINGFX_OK;
}

void ringfx_pool_walk(const GladGLContext *gl, const Pool *pool, GLuint program) {
    ringfx_dispatch_indirect(gl, program, &pool->state, offsetof(PoolState, walk_groups));
}
