#include "particles/gpu/device.h"

#include "core/check.h"
#include "particles/describe/features.h"
#include "particles/describe/glsl_names.h"
#include "particles/gpu/records.h"

static uint32_t most_texels(const ringfx_context *context) {
    GLint limit = 0;
    context->gl.GetIntegerv(GL_MAX_TEXTURE_BUFFER_SIZE, &limit);
    return (uint32_t)limit;
}

/* llvmpipe fetches a texel several times faster than it loads four words of a block. Nothing of
 * the kind is known of hardware, or holds for Zink. */
static ringfx_read_method choose_reads(const ringfx_context *context,
                                       const ringfx_world_desc *desc) {
    const uint64_t texels = MAX(context->info.max_storage_block / sizeof(uint32_t),
                                (uint64_t)RINGFX_MAX_LAYERS * 2 * LAYER_TEXELS);
    const bool wanted = desc->tuning.reads == RINGFX_READS_AUTO
                            ? context->driver == DRIVER_LLVMPIPE
                            : desc->tuning.reads == RINGFX_READS_TEXELS;
    return wanted && texels <= most_texels(context) ? RINGFX_READS_TEXELS : RINGFX_READS_STORAGE;
}

ringfx_tuning ringfx_choose_tuning(const ringfx_context *context, const ringfx_world_desc *desc) {
    ringfx_tuning tuning = desc->tuning;
    if (!tuning.group_size)
        tuning.group_size = 256;
    /* A group of 32 ranks its keys from one word, but leaves a real GPU short of work. */
    if (!tuning.sort_group_size)
        tuning.sort_group_size = context->info.software ? 32 : 256;
    /* Tiny instances fill a processor's lanes badly, in hardware and on llvmpipe alike. */
    if (tuning.quads == RINGFX_QUADS_AUTO)
        tuning.quads = RINGFX_QUADS_TRIANGLES;
    tuning.reads = choose_reads(context, desc);
    return tuning;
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

/* Trails and custom colours take 12 bytes a slot of one block. What only makes motion more exact
 * gets the rest, and is decided by the capacity alone, so that no effect depends on another. */
static uint32_t lacking_memory(const ringfx_context *context, uint32_t capacity) {
    const uint64_t for_others = 8 << 20, block = context->info.max_storage_block;
    const uint64_t bytes = (block - MIN(block, for_others)) / capacity;
    return (bytes < 12 + 8 ? MEMORY_NOISES : 0) | (bytes < 12 + 8 + 8 ? MEMORY_MOTIONS : 0) |
           (bytes < 12 + 8 + 8 + 4 ? MEMORY_IMPACTS : 0);
}

void ringfx_device_create(ringfx_context *context, const ringfx_world_desc *desc, Device *device) {
    const GladGLContext *gl = &context->gl;
    device->context = context;
    device->gl = gl;
    device->tuning = ringfx_choose_tuning(context, desc);
    device->motion_vectors = desc->motion_vectors;
    device->shows_motion = desc->motion_vectors || (desc->smooth_steps && desc->fixed_step > 0);
    device->lacking = lacking_memory(context, desc->capacity);
    device->most_texels = most_texels(context);
    device->nearest = create_sampler(gl, "ringfx nearest", GL_NEAREST, GL_NEAREST);
    device->linear = create_sampler(gl, "ringfx linear", GL_LINEAR, GL_LINEAR);
    device->mipmapped = create_sampler(gl, "ringfx mipmapped", GL_LINEAR, GL_LINEAR_MIPMAP_NEAREST);
    if (desc->gpu_timers)
        ringfx_timers_create(context, &device->timers);
}

ringfx_result ringfx_device_set_shading(Device *device, const ringfx_shading *given) {
    Host *host = &device->context->host;
    Shading *shading = &device->shading;
    if (!given->source)
        return RINGFX_OK;
    const char *file = given->file ? given->file : "shading.source";
    if (strlen(given->source) > RINGFX_MAX_GLSL_SIZE)
        return FAIL(host, RINGFX_TOO_LARGE, "%s is longer than %d bytes", file,
                    RINGFX_MAX_GLSL_SIZE);
    TRY(check_value(host, "shading.max_brightness", given->max_brightness, 0, LARGEST_VALUE));
    shading->max_brightness = given->max_brightness > 0 ? given->max_brightness : 16;
    shading->lights = ringfx_glsl_names(given->source, "ringfx_light");
    shading->fogs = ringfx_glsl_names(given->source, "ringfx_fog");
    if (!shading->lights && !shading->fogs)
        return FAIL(host, RINGFX_SHADER_ERROR, "%s must define " SHADING_HOOKS, file);
    shading->source = ringfx_duplicate_text(host, given->source);
    shading->file = shading->source ? ringfx_duplicate_text(host, file) : NULL;
    shading->programs = shading->file ? ringfx_allocate(host, 1, sizeof *shading->programs) : NULL;
    return shading->programs ? RINGFX_OK : RINGFX_OUT_OF_MEMORY;
}

void ringfx_device_destroy(Device *device) {
    Host *host = &device->context->host;
    if (device->shading.programs)
        ringfx_programs_release(device->context, device->shading.programs);
    ringfx_free(host, device->shading.programs);
    ringfx_free(host, device->shading.source);
    ringfx_free(host, device->shading.file);
    ringfx_timers_destroy(device->context, &device->timers);
    device->gl->DeleteSamplers(3, (GLuint[]){device->nearest, device->linear, device->mipmapped});
}

void ringfx_device_begin_pass(Device *device, TimedPass pass) {
    static const char *const labels[] = {"ringfx steer",   "ringfx simulate", "ringfx spawn",
                                         "ringfx strands", "ringfx cull",     "ringfx sort",
                                         "ringfx draw"};
    ringfx_pass_begin(device->context, &device->timers, labels[pass],
                      (TimedSpan){.frame = device->frame, .pass = pass});
}

void ringfx_device_end_pass(Device *device) {
    ringfx_pass_end(device->context, &device->timers);
}
