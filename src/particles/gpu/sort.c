#include "particles/gpu/sort.h"

#include "particles/gpu/records.h"

#include <stddef.h>

enum {
    KERNEL_SIZE,
    KERNEL_COUNT,
    KERNEL_SCAN,
    KERNEL_SCATTER
};

static const Shader shaders[SORT_KERNELS] = {
    {.file = "sort/sort_size.comp", .group = GROUP_SORT},
    {.file = "sort/sort_count.comp", .group = GROUP_SORT},
    {.file = "sort/sort_scan.comp", .group = GROUP_SORT},
    {.file = "sort/sort_scatter.comp", .group = GROUP_SORT}};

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
    const size_t counts =
        (size_t)divide_up(sort->capacity, SORT_TILE) * SORT_DIGITS * sizeof(uint32_t);
    return ringfx_buffer_create(
        context, &(BufferDesc){.label = "ringfx sort state", .size = sizeof(SortState) + counts},
        &sort->state);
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

static void size_dispatches(const GladGLContext *gl, const Sort *sort, bool recount) {
    gl->ProgramUniform1ui(only_variant(&sort->kernels[KERNEL_SIZE]), LOCATION_SORT_RECOUNT,
                          recount);
    ringfx_dispatch(gl, only_variant(&sort->kernels[KERNEL_SIZE]), 1);
    gl->MemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_COMMAND_BARRIER_BIT);
}

static void sort_digit(const GladGLContext *gl, const Sort *sort, uint32_t shift, uint32_t from) {
    ringfx_bind_storage(gl, BINDING_KEYS_IN, &sort->keys[from]);
    ringfx_bind_storage(gl, BINDING_VALUES_IN, &sort->values[from]);
    ringfx_bind_storage(gl, BINDING_KEYS_OUT, &sort->keys[1 - from]);
    ringfx_bind_storage(gl, BINDING_VALUES_OUT, &sort->values[1 - from]);
    gl->ProgramUniform1ui(only_variant(&sort->kernels[KERNEL_COUNT]), LOCATION_SORT_SHIFT, shift);
    gl->ProgramUniform1ui(only_variant(&sort->kernels[KERNEL_SCATTER]), LOCATION_SORT_SHIFT, shift);

    ringfx_dispatch_indirect(gl, only_variant(&sort->kernels[KERNEL_COUNT]), &sort->state,
                             offsetof(SortState, groups));
    gl->MemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
    ringfx_dispatch(gl, only_variant(&sort->kernels[KERNEL_SCAN]), SORT_DIGITS);
    gl->MemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_COMMAND_BARRIER_BIT);
    ringfx_dispatch_indirect(gl, only_variant(&sort->kernels[KERNEL_SCATTER]), &sort->state,
                             offsetof(SortState, groups));
    gl->MemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
}

void ringfx_sort_run(ringfx_context *context, const Sort *sort, uint32_t passes) {
    const GladGLContext *gl = &context->gl;
    ringfx_bind_storage(gl, BINDING_PASS, &sort->state);
    ringfx_bind_storage(gl, BINDING_KEYS_IN, &sort->keys[passes & 1]);
    size_dispatches(gl, sort, false);
    for (uint32_t pass = 0; pass < passes; pass++) {
        sort_digit(gl, sort, 8 * pass, (passes - pass) & 1);
        if (pass == 0)
            size_dispatches(gl, sort, true);
    }
}
