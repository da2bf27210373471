#include "particles/gpu/sort.h"

#include <stddef.h>

enum {
    KERNEL_COUNT,
    KERNEL_SCATTER,
    KERNEL_SHORT
};

static const Shader shaders[SORT_KERNELS] = {
    {.file = "sort/sort_count.comp", .group = GROUP_SORT},
    {.file = "sort/sort_scatter.comp", .group = GROUP_SORT},
    {.file = "sort/sort_short.comp", .group = GROUP_FULL}};

ringfx_result ringfx_sort_require(const Loading *loading, Sort *sort) {
    for (size_t i = 0; i < SORT_KERNELS; i++)
        TRY(ringfx_require(loading, &shaders[i], 0, &sort->kernels[i]));
    return RINGFX_OK;
}

static ringfx_result create_buffers(ringfx_context *context, Sort *sort) {
    const size_t size = (size_t)sort->capacity * sizeof(uint32_t);
    for (int i = 0; i < 2; i++) {
        TRY(ringfx_buffer_create(context, &(BufferDesc){.label = "ringfx sort keys", .size = size},
                                 &sort->keys[i]));
        TRY(ringfx_buffer_create(
            context, &(BufferDesc){.label = "ringfx sort values", .size = size}, &sort->values[i]));
    }
    const uint32_t tiles = divide_up(sort->capacity, SORT_TILE);
    const uint32_t bundles = divide_up(tiles, SORT_BUNDLE);
    const uint64_t words = bundles + (uint64_t)(bundles + tiles) * SORT_DIGITS;
    TRY(ringfx_buffer_resize(context, "ringfx sort state", sizeof(SortState) + word_bytes(words),
                             &sort->state));
    context->gl.NamedBufferSubData(sort->state.name, offsetof(SortState, bundles_at),
                                   sizeof bundles, &bundles);
    return RINGFX_OK;
}

ringfx_result ringfx_sort_resize(ringfx_context *context, uint32_t capacity, Sort *sort) {
    Sort made = {.capacity = capacity};
    memcpy(made.kernels, sort->kernels, sizeof made.kernels);
    const ringfx_result result = create_buffers(context, &made);
    ringfx_sort_destroy(context, result == RINGFX_OK ? sort : &made);
    if (result == RINGFX_OK)
        *sort = made;
    return result;
}

ringfx_result ringfx_sort_create(ringfx_context *context, uint32_t capacity, uint32_t group_size,
                                 Sort *sort) {
    const ringfx_world_desc desc = {.tuning.sort_group_size = group_size};
    const Device device = {.context = context, .tuning = ringfx_choose_tuning(context, &desc)};
    ProgramSet programs = {0};
    *sort = (Sort){0};
    ringfx_result result = ringfx_sort_require(&(Loading){&device, &programs}, sort);
    if (result == RINGFX_OK)
        result = ringfx_programs_build(context, &programs, NO_DEADLINE);
    ringfx_programs_release(context, &programs);
    return result == RINGFX_OK ? ringfx_sort_resize(context, capacity, sort) : result;
}

void ringfx_sort_destroy(ringfx_context *context, Sort *sort) {
    for (int i = 0; i < 2; i++) {
        ringfx_buffer_destroy(context, &sort->keys[i]);
        ringfx_buffer_destroy(context, &sort->values[i]);
    }
    ringfx_buffer_destroy(context, &sort->state);
    sort->capacity = 0;
}

/* Gives the kernel, ready to read from one side. `first` is NULL after the job's first pass. */
static GLuint prepare(const GladGLContext *gl, const Sort *sort, size_t kernel, uint32_t from,
                      uint32_t shift, const SortJob *first) {
    const GLuint program = only_variant(&sort->kernels[kernel]);
    const bool of_view = first && first->blocks;
    const GLuint names[] = {[BINDING_KEYS_IN] = sort->keys[from].name,
                            [BINDING_VALUES_IN] =
                                (of_view ? first->blocks : &sort->values[from])->name,
                            [BINDING_KEYS_OUT] = sort->keys[1 - from].name,
                            [BINDING_VALUES_OUT] = sort->values[1 - from].name};
    gl->BindBuffersBase(GL_SHADER_STORAGE_BUFFER, 0, COUNT_OF(names), names);
    gl->ProgramUniform1ui(program, LOCATION_SORT_SHIFT, shift);
    gl->ProgramUniform2ui(program, LOCATION_SORT_INPUT, of_view ? first->fixed_keys : 0,
                          of_view ? first->blocks_at : 0);
    gl->MemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_COMMAND_BARRIER_BIT);
    return program;
}

void ringfx_sort_keys(const GladGLContext *gl, const Sort *sort, SortJob job) {
    ringfx_bind_storage(gl, BINDING_PASS, &sort->state);
    if (job.most <= SHORT_SORT) {
        ringfx_dispatch(gl, prepare(gl, sort, KERNEL_SHORT, 1, 32 - 8 * job.passes, &job), 1);
        return;
    }
    const size_t groups = offsetof(SortState, groups);
    for (uint32_t pass = 0; pass < job.passes; pass++) {
        const uint32_t from = (job.passes - pass) & 1;
        const SortJob *first = pass == 0 ? &job : NULL;
        const GLuint count = prepare(gl, sort, KERNEL_COUNT, from, 8 * pass, first);
        if (first)
            ringfx_dispatch(gl, count, divide_up(MIN(job.most, sort->capacity), SORT_TILE));
        else
            ringfx_dispatch_indirect(gl, count, &sort->state, groups);
        ringfx_dispatch_indirect(gl, prepare(gl, sort, KERNEL_SCATTER, from, 8 * pass, first),
                                 &sort->state, groups);
    }
}
