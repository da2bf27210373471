/* Fences and query objects: what the caller may know of the GPU's progress, and when it waits. */
#include "support/layer/state.h"

#include <string.h>

static Fence *find_fence(GLsync sync) {
    EACH(Fence, fence, current_layer()->fences) {
        if (fence->sync == sync)
            return fence;
    }
    return NULL;
}

static void note_completed(uint64_t call) {
    if (call > current_layer()->completed)
        current_layer()->completed = call;
}

static void note_flush(void) {
    current_layer()->flushed = current_layer()->counts.calls;
}

/* A fence that was never flushed may never signal, so here it does not. */
static bool is_withheld(const Fence *fence) {
    return fence && ((fence->held && layer_faults()->hold_fences) ||
                     fence->issued > current_layer()->flushed);
}

static GLsync GLAD_API_PTR fence_sync(GLenum condition, GLbitfield flags) {
    Layer *layer = current_layer();
    if (layer->lost)
        poison_mappings();
    if (layer->lost || countdown_ends(&layer->faults.fence_in))
        return NULL;
    EACH(Object, object, layer->objects) {
        if (object->access & GL_MAP_READ_BIT)
            check_access(whole(GL_BUFFER, object->name), GL_CLIENT_MAPPED_BUFFER_BARRIER_BIT,
                         false);
    }
    GLsync sync = glFenceSync(condition, flags);
    if (sync)
        APPEND(layer->fences, (Fence){sync, layer->counts.calls, layer->faults.hold_fences});
    return sync;
}

/* A sync that the layer does not know was made by the host, and may have been handed over. */
static void GLAD_API_PTR delete_sync(GLsync sync) {
    Layer *layer = current_layer();
    Fence *fence = find_fence(sync);
    if (fence) {
        const Fence *last = &layer->fences.items[--layer->fences.count];
        memmove(fence, fence + 1, (size_t)(last - fence) * sizeof *fence);
    }
    glDeleteSync(sync);
}

static GLenum GLAD_API_PTR client_wait(GLsync sync, GLbitfield flags, GLuint64 timeout) {
    if (timeout)
        note_stall();
    if (current_layer()->lost) {
        poison_mappings();
        return 0;
    }
    if (flags & GL_SYNC_FLUSH_COMMANDS_BIT)
        note_flush();
    const Fence *fence = find_fence(sync);
    if (is_withheld(fence))
        return GL_TIMEOUT_EXPIRED;
    const GLenum status = glClientWaitSync(sync, flags, timeout);
    if (fence && (status == GL_ALREADY_SIGNALED || status == GL_CONDITION_SATISFIED))
        note_completed(fence->issued);
    return status;
}

static void GLAD_API_PTR get_sync(GLsync sync, GLenum name, GLsizei count, GLsizei *length,
                                  GLint *values) {
    glGetSynciv(sync, name, count, length, values);
    if (name == GL_SYNC_STATUS && current_layer()->lost)
        *values = GL_SIGNALED;
    else if (name == GL_SYNC_STATUS && is_withheld(find_fence(sync)))
        *values = GL_UNSIGNALED;
}

void layer_release_fences(uint32_t count) {
    glFinish();
    EACH(Fence, fence, current_layer()->fences) {
        if (fence->held && count) {
            fence->held = false;
            count--;
        }
    }
}

static void GLAD_API_PTR flush(void) {
    note_flush();
    glFlush();
}

static void GLAD_API_PTR finish(void) {
    note_flush();
    note_completed(current_layer()->counts.calls);
    glFinish();
}

static void GLAD_API_PTR query_counter(GLuint name, GLenum target) {
    Object *query = find_object(GL_QUERY, name);
    if (query)
        query->issued = current_layer()->counts.calls;
    glQueryCounter(name, target);
}

/* Reading a result is a stall unless it, or something issued after it, was seen to be complete. */
static void note_query_read(GLuint name, GLenum what, bool nonzero) {
    const Object *query = find_object(GL_QUERY, name);
    if (query && what == GL_QUERY_RESULT_AVAILABLE && nonzero)
        note_completed(query->issued);
    else if (query && what == GL_QUERY_RESULT && query->issued > current_layer()->completed)
        note_stall();
}

#define DEFINE_GET_QUERY(suffix, Type)                                                             \
    static void GLAD_API_PTR get_query_##suffix(GLuint name, GLenum what, Type value[]) {          \
        if (!current_layer()->lost)                                                                \
            glGetQueryObject##suffix(name, what, value);                                           \
        else if (what == GL_QUERY_RESULT_AVAILABLE)                                                \
            *value = GL_TRUE;                                                                      \
        note_query_read(name, what, what == GL_QUERY_RESULT_AVAILABLE && *value);                  \
    }
DEFINE_GET_QUERY(iv, GLint)
DEFINE_GET_QUERY(uiv, GLuint)
DEFINE_GET_QUERY(i64v, GLint64)
DEFINE_GET_QUERY(ui64v, GLuint64)

void hook_fences(GladGLContext *table) {
    table->FenceSync = fence_sync;
    table->DeleteSync = delete_sync;
    table->ClientWaitSync = client_wait;
    table->GetSynciv = get_sync;
    table->Flush = flush;
    table->Finish = finish;
    table->QueryCounter = query_counter;
    table->GetQueryObjectiv = get_query_iv;
    table->GetQueryObjectuiv = get_query_uiv;
    table->GetQueryObjecti64v = get_query_i64v;
    table->GetQueryObjectui64v = get_query_ui64v;
}
