#include "support/layer/state.h"

#include <stdarg.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

static Layer *_Atomic first_layer;
static _Thread_local Layer *own_layer;

Layer *current_layer(void) {
    return own_layer ? own_layer : first_layer;
}

void *with_room(void *items, size_t count, size_t *capacity, size_t size) {
    if (count < *capacity)
        return items;
    *capacity = 2 * count + 8;
    void *grown = realloc(items, *capacity * size);
    if (!grown)
        abort();
    return grown;
}

void problem(const char *format, ...) {
    Layer *layer = current_layer();
    char text[512], line[600];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    pthread_mutex_lock(&layer->mutex);
    (void)snprintf(line, sizeof line, "%s: %s\n", layer->function ? layer->function : "test", text);
    const size_t used = strlen(layer->problems);
    if (!strstr(layer->problems, line))
        (void)snprintf(layer->problems + used, sizeof layer->problems - used, "%s", line);
    pthread_mutex_unlock(&layer->mutex);
}

const char *layer_take_problems(void) {
    Layer *layer = current_layer();
    memcpy(layer->taken, layer->problems, sizeof layer->taken);
    layer->problems[0] = '\0';
    return layer->taken;
}

/* What the compiler says is the caller's to read, from the shader's log. */
static void GLAD_API_PTR on_debug_message(GLenum source, GLenum type, GLuint id, GLenum severity,
                                          GLsizei length, const GLchar *message, const void *user) {
    (void)id, (void)severity, (void)length, (void)user;
    if (source == GL_DEBUG_SOURCE_API && current_layer() &&
        (type == GL_DEBUG_TYPE_ERROR || type == GL_DEBUG_TYPE_UNDEFINED_BEHAVIOR))
        problem("GL error: %s", message);
}

void layer_begin(void) {
    Layer *layer = calloc(1, sizeof *layer);
    if (!layer)
        abort();
    pthread_mutexattr_t recursive;
    pthread_mutexattr_init(&recursive);
    pthread_mutexattr_settype(&recursive, PTHREAD_MUTEX_RECURSIVE);
    pthread_mutex_init(&layer->mutex, &recursive);
    pthread_mutexattr_destroy(&recursive);

    layer->hooked = headless_gl;
    hook_objects(&layer->hooked);
    hook_storage(&layer->hooked);
    hook_fences(&layer->hooked);
    hook_limits(&layer->hooked);
    hook_barriers(&layer->hooked);
    hook_attachments(&layer->hooked);
    hook_transfers(&layer->hooked);
    hook_programs(&layer->hooked);
    hook_commands(&layer->hooked);

    layer->synchronous = strncmp((const char *)glGetString(GL_RENDERER), "llvmpipe", 8) == 0;
    glGetInteger64v(GL_MAX_SHADER_STORAGE_BLOCK_SIZE, &layer->max_storage_block);
    glEnable(GL_DEBUG_OUTPUT);
    glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
    glDebugMessageCallback(on_debug_message, NULL);

    own_layer = layer;
    Layer *none = NULL;
    atomic_compare_exchange_strong(&first_layer, &none, layer);
}

void layer_end(void) {
    Layer *layer = own_layer, *expected = layer;
    own_layer = NULL;
    atomic_compare_exchange_strong(&first_layer, &expected, NULL);
    pthread_mutex_destroy(&layer->mutex);
    free(layer->objects.items);
    free(layer->fences.items);
    free(layer->hazards.items);
    free(layer->programs.items);
    free(layer->barrier_sites.items);
    free(layer->drawn.items);
    free(layer);
}

void layer_steady_begin(void) {
    current_layer()->steady = true;
}

void layer_steady_end(void) {
    current_layer()->steady = false;
}

void layer_note_allocation(void) {
    const Layer *layer = current_layer();
    if (layer && layer->steady)
        problem("an allocation or a compile in a steady frame");
}

void note_stall(void) {
    current_layer()->counts.stalls++;
    if (current_layer()->steady)
        problem("a stall in a steady frame");
}

bool countdown_ends(uint32_t *countdown) {
    return *countdown && --*countdown == 0;
}

LayerCounts layer_counts(void) {
    const Layer *layer = current_layer();
    LayerCounts counts = layer->counts;
    counts.barriers = layer->calls[CALL_MemoryBarrier];
    counts.compiles = layer->calls[CALL_CompileShader];
    counts.links = layer->calls[CALL_LinkProgram];
    counts.fences = layer->calls[CALL_FenceSync];
    counts.live_fences = layer->fences.count;
    return counts;
}

LayerFaults *layer_faults(void) {
    return &current_layer()->faults;
}

void layer_restore_context(void) {
    Layer *layer = current_layer();
    layer->lost = false;
    layer->faults.lose_context_in = 0;
    /* The loss may have come between a push and its pop. */
    GLint depth = 0;
    for (glGetIntegerv(GL_DEBUG_GROUP_STACK_DEPTH, &depth); depth > 1; depth--)
        glPopDebugGroup();
}
