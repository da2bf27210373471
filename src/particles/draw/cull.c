#include "particles/draw/cull.h"

#include <stddef.h>

/* A key's low byte holds the bucket of a solid particle; depth needs all four. */
enum {
    BUCKET_PASSES = 1,
    DEPTH_PASSES = 4
};

#define EVERY_LOOK WITH(CURVES)

#define CULL(uses)                                                                                 \
    {                                                                                              \
        .file = "draw/cull.comp", .switches = (uses), .varies = true, .stage = STAGE_LOOK,         \
        .shades = !((uses)&SURVEYING)                                                              \
    }
#define CULL_PIECES(name, uses)                                                                    \
    { .file = (name), .switches = (uses), .varies = true, .stage = STAGE_LOOK }
static const Shader particles[] = {CULL(0), CULL(SORTING)};
/* Few particles get past its first test, so it skips the lowest level. */
static const Shader survey = CULL(SORTING | SURVEYING);
static const Shader strands[] = {CULL_PIECES("draw/cull_strands.comp", 0),
                                 CULL_PIECES("draw/cull_strands.comp", SORTING)};
static const Shader triangles[] = {CULL_PIECES("draw/meshes/cull_triangles.comp", 0),
                                   CULL_PIECES("draw/meshes/cull_triangles.comp", SORTING)};

ringfx_result ringfx_cull_require(const Loading *loading, Features features, CullPass *pass,
                                  List *list) {
    const bool sorts = features & ANY_ORDER;
    TRY(ringfx_require(loading, &particles[sorts], features, &pass->particles[sorts]));
    TRY(ringfx_require(loading, &survey, features | EVERY_LOOK, &pass->survey));
    if (features & ANY_STRAND)
        TRY(ringfx_require(loading, &strands[sorts], features, &pass->strands[sorts]));
    /* Strands, their level and the sort can come from three effects. */
    if (features & ANY_STRAND && features & ANY_STYLE)
        TRY(ringfx_require(loading, &strands[true], features, &pass->strands[true]));
    if (features & WITH(TRIANGLES))
        TRY(ringfx_require(loading, &triangles[sorts], features, &pass->triangles[sorts]));
    return sorts ? ringfx_sort_require(loading, &list->sort) : RINGFX_OK;
}

static void walk(const CullPass *pass, const CullInput *input, uint32_t purpose) {
    const GladGLContext *gl = input->device->gl;
    const Features live = input->live->features;
    GLuint program = ringfx_variant(&pass->particles[input->view->sorted], live);
    if (purpose != PURPOSE_LIST) {
        program = ringfx_variant(&pass->survey, live | EVERY_LOOK);
        gl->ProgramUniform1ui(program, LOCATION_PURPOSE, purpose);
    }
    ringfx_pool_walk(gl, input->pool, program);
    if (live & WITH(TRIANGLES)) {
        const Variants *pieces = &pass->triangles[input->view->sorted];
        gl->ProgramUniform1ui(ringfx_variant(pieces, live), LOCATION_PURPOSE, purpose);
        ringfx_run(gl, pieces, live, input->view->constants.triangle_items);
    }
    if (!(live & ANY_STRAND))
        return;
    const Variants *segments = &pass->strands[input->view->sorted];
    gl->ProgramUniform1ui(ringfx_variant(segments, live), LOCATION_PURPOSE, purpose);
    if (live & WITH(RIBBON)) {
        gl->ProgramUniform1ui(ringfx_variant(segments, live), LOCATION_TRAILS, false);
        ringfx_run(gl, segments, live, input->view->constants.ribbon_items);
    }
    if (live & WITH(TRAIL)) {
        gl->ProgramUniform1ui(ringfx_variant(segments, live), LOCATION_TRAILS, true);
        ringfx_dispatch_indirect(gl, ringfx_variant(segments, live), &input->pool->state.buffer,
                                 offsetof(PoolState, segment_groups));
    }
}

/* This also keeps the view's splats from being zeroed under the last one's composite. */
static void begin(const CullInput *input) {
    const Pool *pool = input->pool;
    input->device->gl->MemoryBarrier(pool_walk_bits(pool) | GL_BUFFER_UPDATE_BARRIER_BIT);
    ringfx_buffer_fill(input->device->context, &pool->state.buffer, offsetof(PoolState, tally),
                       sizeof(Tally), 0);
}

static SortJob job_for(const CullInput *input, bool by_depth) {
    const Layout *layout = &input->pool->layout;
    const View *view = &input->view->constants;
    const uint32_t fixed = view->gap_items + view->ribbon_items + view->triangle_items;
    const uint32_t segments =
        input->live->features & WITH(TRAIL) ? layout->trail_capacity * TRAIL_POINTS : 0;
    return (SortJob){.passes = by_depth ? DEPTH_PASSES : BUCKET_PASSES,
                     .most = fixed + segments + input->live->most_alive,
                     .blocks = &input->pool->state.buffer,
                     .blocks_at =
                         (uint32_t)(sizeof(PoolState) / sizeof(uint)) + layout->occupied_at,
                     .fixed_keys = fixed};
}

static void bind_output(const CullInput *input, SortJob job) {
    const List *list = input->list;
    ringfx_bind_storage(input->device->gl, BINDING_PASS, &input->tiles->buffer);
    ringfx_bind_storage(input->device->gl, BINDING_LIST,
                        input->view->sorted ? &list->sort.keys[sort_input(job)] : list_items(list));
}

static void sort(const CullInput *input, SortJob job) {
    ringfx_device_begin_pass(input->device, PASS_SORT);
    ringfx_list_sort(input->device->context, input->list, input->pool, job);
    ringfx_device_end_pass(input->device);
}

/* A walk adds one barrier, or those of a sort. */
void ringfx_cull_survey(const CullPass *pass, const CullInput *input) {
    Device *device = input->device;
    const View *view = &input->view->constants;
    const SortJob job = job_for(input, false);
    begin(input);
    if (input->view->sorted)
        ringfx_list_count_keys(device->context, input->list, input->pool);
    if (view->marking || view->splatting)
        ringfx_tiles_clear_marks(device->context, input->tiles, view);
    if (!view->marking && view->budget == 0)
        return;
    ringfx_device_begin_pass(device, PASS_CULL);
    if (view->solids_first && view->gap_items)
        ringfx_buffer_fill(device->context, &input->list->sort.keys[sort_input(job)], 0,
                           word_bytes(view->gap_items), NONE);
    bind_output(input, job);
    walk(pass, input, PURPOSE_SURVEY);
    ringfx_device_end_pass(device);
    if (view->solids_first) {
        sort(input, job);
        ringfx_list_count_keys(device->context, input->list, input->pool);
    } else {
        device->gl->MemoryBarrier(pool_walk_bits(input->pool));
    }
}

/* The tiles add one barrier. */
void ringfx_cull_list(const CullPass *pass, const CullInput *input) {
    Device *device = input->device;
    const View *view = &input->view->constants;
    const SortJob job = job_for(input, view->by_depth);
    ringfx_device_begin_pass(device, PASS_CULL);
    bind_output(input, job);
    if (view->marking || view->splatting) {
        ringfx_tiles_begin(device->gl, input->tiles, view);
        device->gl->MemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_COMMAND_BARRIER_BIT);
    }
    walk(pass, input, PURPOSE_LIST);
    ringfx_device_end_pass(device);
    if (input->view->sorted)
        sort(input, job);
    else
        device->gl->MemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
}

void ringfx_cull_measure(const CullPass *pass, const CullInput *input, const Buffer *covers) {
    begin(input);
    ringfx_bind_storage(input->device->gl, BINDING_LIST, covers);
    walk(pass, input, PURPOSE_MEASURE);
}
