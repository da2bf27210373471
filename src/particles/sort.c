#include "particles/sort.h"

#include "gl/commands.h"
#include "gl/program.h"
#include "particles/shader_records.h"

#include <stdio.h>

enum {
    KERNEL_SIZE,
    KERNEL_COUNT,
    KERNEL_SCAN,
    KERNEL_SCATTER
};

static ringfx_result create_parts(ringfx_context *context, uint32_t group_size, Sort *sort) {
    static const char *const files[] = {"sort_size.comp", "sort_count.comp", "sort_scan.comp",
                                        "sort_scatter.comp"};
    char defines[64];
    (void)snprintf(defines, sizeof defines, "#define GROUP_SIZE %uu", group_size);
    for (int i = 0; i < SORT_KERNELS; i++)
        TRY(ringfx_program_create(context, &(ProgramDesc){.file = files[i], .defines = defines},
                                  &sort->programs[i]));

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

ringfx_result ringfx_sort_create(ringfx_context *context, uint32_t capacity, uint32_t group_size,
                                 Sort *sort) {
    /* A group of 32 ranks its keys from one word, but leaves a real GPU short of work. */
    const uint32_t by_driver = context->info.software ? 32 : 256;
    Sort made = {.capacity = capacity};
    const ringfx_result result = create_parts(context, group_size ? group_size : by_driver, &made);
    if (result == RINGFX_OK)
        *sort = made;
    else
        ringfx_sort_destroy(context, &made);
    return result;
}

void ringfx_sort_destroy(ringfx_context *context, Sort *sort) {
    for (int i = 0; i < SORT_KERNELS; i++)
        ringfx_program_destroy(context, &sort->programs[i]);
    for (int i = 0; i < 2; i++) {
        ringfx_buffer_destroy(context, &sort->keys[i]);
        ringfx_buffer_destroy(context, &sort->values[i]);
    }
    ringfx_buffer_destroy(context, &sort->state);
    sort->capacity = 0;
}

static void size_dispatches(const GladGLContext *gl, const Sort *sort, bool recount) {
    gl->ProgramUniform1ui(sort->programs[KERNEL_SIZE], 0, recount);
    ringfx_dispatch(gl, sort->programs[KERNEL_SIZE], 1);
    gl->MemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_COMMAND_BARRIER_BIT);
}

static void sort_digit(const GladGLContext *gl, const Sort *sort, uint32_t shift, uint32_t from) {
    ringfx_bind_storage(gl, BINDING_KEYS_IN, &sort->keys[from]);
    ringfx_bind_storage(gl, BINDING_VALUES_IN, &sort->values[from]);
    ringfx_bind_storage(gl, BINDING_KEYS_OUT, &sort->keys[1 - from]);
    ringfx_bind_storage(gl, BINDING_VALUES_OUT, &sort->values[1 - from]);
    gl->ProgramUniform1ui(sort->programs[KERNEL_COUNT], 0, shift);
    gl->ProgramUniform1ui(sort->programs[KERNEL_SCATTER], 0, shift);

    ringfx_dispatch_indirect(gl, sort->programs[KERNEL_COUNT], &sort->state,
                             offsetof(SortState, groups));
    gl->MemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
    ringfx_dispatch(gl, sort->programs[KERNEL_SCAN], SORT_DIGITS);
    gl->MemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_COMMAND_BARRIER_BIT);
    ringfx_dispatch_indirect(gl, sort->programs[KERNEL_SCATTER], &sort->state,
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
