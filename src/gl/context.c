#include "gl/context.h"

#include <stdio.h>
#include <string.h>

/* Draw list entries keep two bits for their kind, and a block's size must fit a signed int. */
#define LARGEST_CAPACITY ((1U << 27) - 256)

static uint32_t get_integer(const GladGLContext *gl, GLenum name) {
    GLint value = 0;
    gl->GetIntegerv(name, &value);
    return (uint32_t)MAX(value, 0);
}

static const char *copy_string(const GladGLContext *gl, GLenum name, char *copy) {
    const char *text = (const char *)gl->GetString(name);
    (void)snprintf(copy, DRIVER_TEXT_SIZE, "%s", text ? text : "");
    return copy;
}

static Driver recognize(const char *renderer) {
    if (strstr(renderer, "llvmpipe") == renderer)
        return DRIVER_LLVMPIPE;
    return strstr(renderer, "zink") == renderer ? DRIVER_ZINK : DRIVER_OTHER;
}

static bool has_extension(const GladGLContext *gl, const char *name) {
    for (uint32_t i = get_integer(gl, GL_NUM_EXTENSIONS); i-- > 0;) {
        const char *extension = (const char *)gl->GetStringi(GL_EXTENSIONS, i);
        if (extension && strcmp(extension, name) == 0)
            return true;
    }
    return false;
}

static void describe_driver(ringfx_context *context) {
    const GladGLContext *gl = &context->gl;
    GLint64 block = 0;
    gl->GetInteger64v(GL_MAX_SHADER_STORAGE_BLOCK_SIZE, &block);
    const uint32_t uniform = get_integer(gl, GL_UNIFORM_BUFFER_OFFSET_ALIGNMENT);
    const uint32_t storage = get_integer(gl, GL_SHADER_STORAGE_BUFFER_OFFSET_ALIGNMENT);
    const uint32_t texture = get_integer(gl, GL_TEXTURE_BUFFER_OFFSET_ALIGNMENT);
    const char *renderer = copy_string(gl, GL_RENDERER, context->renderer);
    context->info = (ringfx_context_info){
        .vendor = copy_string(gl, GL_VENDOR, context->vendor),
        .renderer = renderer,
        .version = copy_string(gl, GL_VERSION, context->version),
        .major = (int32_t)get_integer(gl, GL_MAJOR_VERSION),
        .minor = (int32_t)get_integer(gl, GL_MINOR_VERSION),
        .software = strstr(renderer, "llvmpipe") != NULL,
        .max_capacity = (uint32_t)MIN((uint64_t)block / 16 / 256 * 256, LARGEST_CAPACITY),
        .max_storage_block = (uint64_t)block,
        .vertex_storage_blocks = get_integer(gl, GL_MAX_VERTEX_SHADER_STORAGE_BLOCKS),
        .binding_alignment = MAX(MAX(uniform, storage), MAX(texture, 16)),
        .allocator = context->host.allocator,
        .log = context->host.log,
    };
    context->program_storage_blocks = get_integer(gl, GL_MAX_COMBINED_SHADER_STORAGE_BLOCKS);
    context->driver = recognize(renderer);
    context->parallel_compiles = has_extension(gl, "GL_KHR_parallel_shader_compile") ||
                                 has_extension(gl, "GL_ARB_parallel_shader_compile");
    context->compatibility =
        (get_integer(gl, GL_CONTEXT_PROFILE_MASK) & GL_CONTEXT_CORE_PROFILE_BIT) == 0;
    context->reports_resets =
        get_integer(gl, GL_RESET_NOTIFICATION_STRATEGY) == GL_LOSE_CONTEXT_ON_RESET;
}

ringfx_result ringfx_context_create(const ringfx_context_desc *desc, ringfx_context **context) {
    if (!desc)
        return RINGFX_INVALID;
    Host host;
    TRY(ringfx_host_init(&host, &desc->allocator, &desc->log));
    if (!context || !desc->load)
        return FAIL(&host, RINGFX_INVALID, "%s is NULL", context ? "load" : "context");
    if (!desc->program_cache.load != !desc->program_cache.store)
        return FAIL(&host, RINGFX_INVALID, "program_cache needs both load and store, or neither");

    ringfx_context *made = ringfx_allocate(&host, 1, sizeof *made);
    if (!made)
        return RINGFX_OUT_OF_MEMORY;
    made->host = host;
    made->program_cache = desc->program_cache;
    made->state_queries = !desc->no_state_queries;
    made->debug_groups = desc->debug_groups;
    made->references = 1;
    const ringfx_result result = ringfx_load_gl(made, desc->load);
    if (result != RINGFX_OK) {
        ringfx_context_destroy(made);
        return result;
    }
    describe_driver(made);
    *context = made;
    return RINGFX_OK;
}

void ringfx_context_retain(ringfx_context *context) {
    context->references++;
}

void ringfx_context_destroy(ringfx_context *context) {
    if (!context || --context->references > 0)
        return;
    if (context->programs)
        context->destroy_programs(context);
    ringfx_free(&context->host, context);
}

ringfx_result ringfx_context_lose(ringfx_context *context, const char *sign) {
    context->lost = true;
    return FAIL(&context->host, RINGFX_DEVICE_LOST, "the GL context is lost: %s", sign);
}

ringfx_result ringfx_context_ask(ringfx_context *context) {
    if (context->lost)
        return RINGFX_DEVICE_LOST;
    if (context->reports_resets && context->gl.GetGraphicsResetStatus() != GL_NO_ERROR)
        return ringfx_context_lose(context, "the driver reported a reset");
    return RINGFX_OK;
}

ringfx_result ringfx_context_check(ringfx_context *context) {
    return context->state_queries || context->lost ? ringfx_context_ask(context) : RINGFX_OK;
}

ringfx_result ringfx_context_get_info(const ringfx_context *context, ringfx_context_info *info) {
    if (!context || !info)
        return RINGFX_INVALID;
    *info = context->info;
    return RINGFX_OK;
}

ringfx_result ringfx_context_get_memory(const ringfx_context *context, ringfx_memory *memory) {
    if (!context || !memory)
        return RINGFX_INVALID;
    *memory = (ringfx_memory){context->host.bytes, context->gpu_bytes};
    return RINGFX_OK;
}

const char *ringfx_context_last_error(const ringfx_context *context) {
    return context ? context->host.message : "";
}

void ringfx_context_report(ringfx_context *context, const char *message) {
    if (context && message)
        ringfx_report(&context->host, "%s", message);
}

void ringfx_context_set_log(ringfx_context *context, const ringfx_log *log) {
    if (context)
        context->host.log = context->info.log = log ? *log : (ringfx_log){0};
}
