#include "scripted.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

_Thread_local Scripted scripted;

static _Thread_local struct {
    ScriptedSync *syncs;
    uint32_t sync_count, buffer_count;
    struct {
        unsigned char *bytes;
        GLsizeiptr size;
    } buffers[64];
} objects;

static void unused_function(void) {
    ck_abort_msg("a stream called a GL function that it has no use for");
}

static const GLubyte *get_string(GLenum name) {
    return (const GLubyte *)(name == GL_VERSION ? "4.6" : "scripted");
}

static void get_integer(GLenum name, GLint *value) {
    *value = name == GL_UNIFORM_BUFFER_OFFSET_ALIGNMENT ? SCRIPTED_ALIGNMENT
             : name == GL_RESET_NOTIFICATION_STRATEGY   ? GL_LOSE_CONTEXT_ON_RESET
                                                        : 0;
}

static void get_integer64(GLenum name, GLint64 *value) {
    (void)name;
    *value = 1 << 27;
}

static GLenum get_reset_status(void) {
    return scripted.driver.was_reset ? GL_UNKNOWN_CONTEXT_RESET : GL_NO_ERROR;
}

static void create_buffers(GLsizei count, GLuint *name) {
    scripted.driver.live_buffers += (uint32_t)count;
    *name = ++objects.buffer_count;
}

static void label_object(GLenum kind, GLuint name, GLsizei length, const GLchar *label) {
    ck_assert(kind == GL_BUFFER && name != 0 && length == -1 && strlen(label) < 256);
}

static void buffer_storage(GLuint name, GLsizeiptr size, const void *data, GLbitfield flags) {
    (void)data;
    scripted.driver.storage_flags = flags;
    if (scripted.driver.no_storage)
        return;
    objects.buffers[name].bytes = calloc(1, (size_t)size);
    objects.buffers[name].size = size;
}

static void get_buffer_size(GLuint name, GLenum parameter, GLint64 *size) {
    (void)parameter;
    *size = objects.buffers[name].size;
}

static void *map_buffer(GLuint name, GLintptr offset, GLsizeiptr size, GLbitfield flags) {
    (void)size;
    scripted.driver.mapping_flags = flags;
    scripted.driver.mapping = objects.buffers[name].bytes + offset;
    return scripted.driver.no_mapping ? NULL : scripted.driver.mapping;
}

static void flush_range(GLuint name, GLintptr offset, GLsizeiptr size) {
    ck_assert(offset + size <= objects.buffers[name].size);
    scripted.driver.flushes++;
    scripted.driver.last_flush = (ringfx_span){(size_t)offset, (size_t)size};
}

static void delete_buffers(GLsizei count, const GLuint *name) {
    scripted.driver.live_buffers -= (uint32_t)count;
    free(objects.buffers[*name].bytes);
}

static ScriptedSync *create_sync(ScriptedSync sync) {
    if (objects.sync_count == SCRIPTED_OBJECTS)
        ck_abort_msg("the scripted driver is out of syncs");
    scripted.driver.live_syncs++;
    objects.syncs[objects.sync_count] = sync;
    return &objects.syncs[objects.sync_count++];
}

ScriptedSync *scripted_foreign_sync(void) {
    return create_sync((ScriptedSync){.live = true, .foreign = true});
}

static GLsync fence_sync(GLenum condition, GLbitfield flags) {
    (void)condition, (void)flags;
    if (scripted.driver.no_fences)
        return NULL;
    return (GLsync)create_sync((ScriptedSync){.live = true, .order = ++scripted.driver.fences});
}

static GLboolean is_sync(GLsync sync) {
    return sync && ((ScriptedSync *)sync)->live;
}

static ScriptedSync *live_sync(GLsync sync) {
    if (!is_sync(sync))
        ck_abort_msg("a sync that does not exist was used");
    return (ScriptedSync *)sync;
}

static void delete_sync(GLsync sync) {
    live_sync(sync)->live = false;
    scripted.driver.live_syncs--;
}

static GLenum wait_sync(GLsync handle, GLbitfield flags, GLuint64 timeout) {
    Driver *driver = &scripted.driver;
    const ScriptedSync *sync = live_sync(handle);
    *(timeout ? &driver->waits : &driver->polls) += 1;
    driver->last_timeout = timeout;
    if (driver->waits_fail)
        return driver->wait_failure;
    if (driver->was_reset || sync->signalled)
        return GL_ALREADY_SIGNALED;
    if (sync->foreign)
        return GL_TIMEOUT_EXPIRED;
    if (flags & GL_SYNC_FLUSH_COMMANDS_BIT)
        driver->flushed = driver->fences;
    if (sync->order > driver->flushed)
        return GL_TIMEOUT_EXPIRED;
    if (sync->order <= driver->finished)
        return GL_ALREADY_SIGNALED;
    if (timeout == 0 || !driver->waits_finish)
        return GL_TIMEOUT_EXPIRED;
    if (driver->wait_time_ns)
        nanosleep(&(struct timespec){.tv_nsec = (long)driver->wait_time_ns}, NULL);
    driver->finished = sync->order;
    return GL_CONDITION_SATISFIED;
}

static ringfx_proc load(const char *name) {
    static const struct {
        const char *name;
        ringfx_proc function;
    } functions[] = {
        {"glGetString", (ringfx_proc)get_string},
        {"glGetIntegerv", (ringfx_proc)get_integer},
        {"glGetInteger64v", (ringfx_proc)get_integer64},
        {"glGetGraphicsResetStatus", (ringfx_proc)get_reset_status},
        {"glCreateBuffers", (ringfx_proc)create_buffers},
        {"glObjectLabel", (ringfx_proc)label_object},
        {"glNamedBufferStorage", (ringfx_proc)buffer_storage},
        {"glGetNamedBufferParameteri64v", (ringfx_proc)get_buffer_size},
        {"glMapNamedBufferRange", (ringfx_proc)map_buffer},
        {"glFlushMappedNamedBufferRange", (ringfx_proc)flush_range},
        {"glDeleteBuffers", (ringfx_proc)delete_buffers},
        {"glFenceSync", (ringfx_proc)fence_sync},
        {"glIsSync", (ringfx_proc)is_sync},
        {"glDeleteSync", (ringfx_proc)delete_sync},
        {"glClientWaitSync", (ringfx_proc)wait_sync},
    };
    for (size_t i = 0; i < sizeof functions / sizeof functions[0]; i++) {
        if (strcmp(name, functions[i].name) == 0)
            return functions[i].function;
    }
    return unused_function;
}

void scripted_setup(void) {
    memset(&scripted, 0, sizeof scripted);
    memset(&objects, 0, sizeof objects);
    objects.syncs = calloc(SCRIPTED_OBJECTS, sizeof *objects.syncs);
    const ringfx_context_desc desc = {.load = load,
                                      .allocator = test_allocator(&scripted.allocator),
                                      .log = test_log(&scripted.log)};
    ASSERT_OK(ringfx_context_create(&desc, &scripted.context));
}

void scripted_teardown(void) {
    /* The wrong order on purpose: the stream has to keep its context. */
    ringfx_context_destroy(scripted.context);
    ringfx_stream_destroy(scripted.stream);
    free(objects.syncs);
    ck_assert_int_eq(scripted.allocator.live, 0);
    ck_assert_uint_eq(scripted.driver.live_buffers, 0);
    ck_assert_uint_eq(scripted.driver.live_syncs, 0);
}

void finish_gpu(void) {
    scripted.driver.finished = scripted.driver.fences;
}

ringfx_result try_reserve(size_t size, uint64_t timeout_ns) {
    ringfx_slice slice;
    return ringfx_stream_reserve(scripted.stream, &(ringfx_reserve_desc){size, 1, timeout_ns},
                                 &slice);
}

ringfx_slice reserve(size_t size) {
    ringfx_slice slice;
    ASSERT_OK(ringfx_stream_reserve(scripted.stream, &(ringfx_reserve_desc){size, 1, 0}, &slice));
    return slice;
}

void submit(ringfx_slice slice) {
    ASSERT_OK(ringfx_stream_submit(scripted.stream, &slice, 1));
}

void end_frame(void) {
    ASSERT_OK(ringfx_stream_end_frame(scripted.stream));
}

ringfx_stream_stats stats(void) {
    ringfx_stream_stats now;
    ASSERT_OK(ringfx_stream_get_stats(scripted.stream, &now));
    return now;
}
