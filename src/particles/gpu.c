#include "particles/gpu.h"

#include "particles/feature_memory.h"

static uint32_t or_default(uint32_t value, uint32_t fallback) {
    return value ? value : fallback;
}

static ringfx_world_desc with_defaults(ringfx_world_desc desc) {
    desc.explicit_capacity = or_default(desc.explicit_capacity, 16384);
    desc.child_capacity =
        or_default(desc.child_capacity, MIN(MAX(desc.capacity, 1U << 10), 1U << 18));
    desc.event_capacity = or_default(desc.event_capacity, 4096);
    desc.trail_capacity = or_default(desc.trail_capacity, 4096);
    desc.ribbon_capacity = or_default(desc.ribbon_capacity, 16384);
    desc.tuning.group_size = or_default(desc.tuning.group_size, 256);
    /* Tiny instances fill a processor's lanes badly, in hardware and on llvmpipe alike. */
    if (desc.tuning.quads == RINGFX_QUADS_AUTO)
        desc.tuning.quads = RINGFX_QUADS_TRIANGLES;
    return desc;
}

/* llvmpipe fetches a texel several times faster than it loads four words of a block. Nothing of
 * the kind is known of hardware, or holds for Zink. */
static ringfx_read_method choose_reads(const ringfx_context *context,
                                       const ringfx_world_desc *desc) {
    GLint limit = 0;
    context->gl.GetIntegerv(GL_MAX_TEXTURE_BUFFER_SIZE, &limit);
    const uint64_t texels =
        MAX(2 * (uint64_t)desc->capacity, (uint64_t)RINGFX_MAX_LAYERS * 2 * LAYER_TEXELS);
    const bool llvmpipe = strncmp(context->info.renderer, "llvmpipe", strlen("llvmpipe")) == 0;
    const bool wanted = desc->tuning.reads == RINGFX_READS_AUTO
                            ? llvmpipe
                            : desc->tuning.reads == RINGFX_READS_TEXELS;
    return wanted && texels <= (uint64_t)limit ? RINGFX_READS_TEXELS : RINGFX_READS_STORAGE;
}

static GLuint create_sampler(const GladGLContext *gl, const char *label, GLint filter,
                             GLint minifying) {
    GLuint sampler = 0;
    gl->CreateSamplers(1, &sampler);
    gl->ObjectLabel(GL_SAMPLER, sampler, -1, label);
    gl->SamplerParameteri(sampler, GL_TEXTURE_MAG_FILTER, filter);
    gl->SamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER, minifying);
    gl->SamplerParameteri(sampler, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    gl->SamplerParameteri(sampler, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    gl->SamplerParameteri(sampler, GL_TEXTURE_WRAP_R, GL_CLAMP_TO_EDGE);
    return sampler;
}

ringfx_result ringfx_gpu_create(ringfx_context *context, const ringfx_world_desc *desc, Gpu *gpu) {
    gpu->context = context;
    gpu->gl = &context->gl;
    gpu->desc = with_defaults(*desc);
    gpu->desc.tuning.reads = choose_reads(context, desc);
    gpu->features = desc->debug_capacity ? WORLD_DEBUG : 0;
    TRY(ringfx_uploader_create(context, desc->stream, &gpu->uploader));
    TRY(ringfx_pool_create(context, desc->capacity, gpu->desc.tuning.reads == RINGFX_READS_TEXELS,
                           &gpu->pool));
    TRY(ringfx_spare_reserve(context, &gpu->spare_constants, MAX(sizeof(Step), sizeof(View))));
    TRY(ringfx_spare_reserve(context, &gpu->spare_scene, sizeof(Scene)));
    gpu->nearest = create_sampler(gpu->gl, "ringfx nearest", GL_NEAREST, GL_NEAREST);
    gpu->linear = create_sampler(gpu->gl, "ringfx linear", GL_LINEAR, GL_LINEAR);
    gpu->mipmapped =
        create_sampler(gpu->gl, "ringfx mipmapped", GL_LINEAR, GL_LINEAR_MIPMAP_LINEAR);
    if (desc->gpu_timers)
        ringfx_timers_create(context, &gpu->timers);
    return RINGFX_OK;
}

void ringfx_gpu_destroy(Gpu *gpu) {
    ringfx_context *context = gpu->context;
    ringfx_timers_destroy(context, &gpu->timers);
    gpu->gl->DeleteSamplers(3, (GLuint[]){gpu->nearest, gpu->linear, gpu->mipmapped});
    ringfx_sort_destroy(context, &gpu->sort);
    ringfx_buffer_destroy(context, &gpu->list);
    ringfx_buffer_destroy(context, &gpu->spare_constants);
    ringfx_buffer_destroy(context, &gpu->spare_scene);
    ringfx_programs_destroy(context, &gpu->programs);
    ringfx_pool_destroy(context, &gpu->pool);
    ringfx_uploader_destroy(&gpu->uploader);
}

static ringfx_result compile_for(Gpu *gpu, uint32_t features) {
    TRY(ringfx_programs_update(gpu->context, &gpu->desc.tuning, features, &gpu->programs));
    gpu->features = features;
    return RINGFX_OK;
}

ringfx_result ringfx_gpu_provide(Gpu *gpu, const Needs *needs) {
    Needs all = *needs;
    all.features |= WORLD_EFFECTS | (gpu->features & (WORLD_FIELDS | WORLD_DEBUG | WORLD_TEXTURES));
    const ringfx_result result = ringfx_provide_memory(gpu, &all);
    ringfx_pool_publish_layout(gpu->gl, &gpu->pool);
    return result == RINGFX_OK ? compile_for(gpu, all.features) : result;
}

ringfx_result ringfx_gpu_enable(Gpu *gpu, uint32_t feature) {
    return compile_for(gpu, gpu->features | feature);
}

void ringfx_gpu_begin_pass(Gpu *gpu, Pass pass) {
    static const char *const labels[] = {"ringfx steer",   "ringfx simulate", "ringfx spawn",
                                         "ringfx strands", "ringfx cull",     "ringfx sort",
                                         "ringfx draw"};
    ringfx_pass_begin(gpu->context, &gpu->timers, labels[pass],
                      (TimedSpan){.frame = gpu->frame, .pass = pass});
}

void ringfx_gpu_end_pass(Gpu *gpu) {
    ringfx_pass_end(gpu->context, &gpu->timers);
}

void ringfx_gpu_set_constants(Gpu *gpu, const void *constants, size_t size) {
    ringfx_bind_range(gpu->gl, GL_UNIFORM_BUFFER, UNIFORMS_PASS,
                      ringfx_upload(&gpu->uploader, constants, size, &gpu->spare_constants));
}

void ringfx_gpu_await_pool(const Gpu *gpu, GLbitfield others) {
    const GLbitfield texels = gpu->pool.textures[0] ? GL_TEXTURE_FETCH_BARRIER_BIT : 0;
    gpu->gl->MemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | texels | others);
}

void ringfx_gpu_dispatch_indirect(const Gpu *gpu, GLuint program, size_t arguments_at) {
    ringfx_gpu_await_pool(gpu, GL_COMMAND_BARRIER_BIT);
    ringfx_dispatch_indirect(gpu->gl, program, &gpu->pool.state, arguments_at);
}

void ringfx_gpu_walk(const Gpu *gpu, GLuint program) {
    ringfx_gpu_dispatch_indirect(gpu, program, offsetof(PoolState, walk_groups));
}

void ringfx_gpu_dispatch(const Gpu *gpu, ProgramId id, uint32_t invocations) {
    const uint32_t group_size = ringfx_program_group_size(&gpu->desc.tuning, id);
    ringfx_dispatch(gpu->gl, gpu->programs.names[id], divide_up(invocations, group_size));
}

static void bind_keys(const Gpu *gpu, uint32_t side) {
    ringfx_bind_storage(gpu->gl, BINDING_PASS, &gpu->sort.keys[side]);
    ringfx_bind_storage(gpu->gl, BINDING_LIST, &gpu->sort.values[side]);
}

void ringfx_gpu_begin_keys(const Gpu *gpu, uint32_t strand_items, uint32_t passes) {
    ringfx_bind_storage(gpu->gl, BINDING_PASS, &gpu->sort.state);
    gpu->gl->ProgramUniform1ui(gpu->programs.names[PROGRAM_LIST_BEGIN], 0, strand_items);
    ringfx_gpu_dispatch(gpu, PROGRAM_LIST_BEGIN, 1);
    bind_keys(gpu, passes & 1);
}

void ringfx_gpu_sort_keys(const Gpu *gpu, uint32_t passes) {
    ringfx_sort_run(gpu->context, &gpu->sort, passes);
    gpu->gl->MemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
    gpu->gl->CopyNamedBufferSubData(gpu->sort.state.name, gpu->pool.state.name,
                                    offsetof(SortState, count), offsetof(PoolState, listed),
                                    sizeof(uint32_t));
    ringfx_pool_bind(gpu->gl, &gpu->pool);
    bind_keys(gpu, 0);
}
