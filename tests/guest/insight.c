/* What a host can learn about ringfx: labels, debug groups, timers and memory. */
#include "scene.h"

#include <math.h>
#include <stdio.h>

enum {
    LAST_NAME = 600
};

static void assert_labelled(GLenum type, GLuint name) {
    char label[64] = "";
    glGetObjectLabel(type, name, sizeof label, NULL, label);
    if (strcmp(label, "host") != 0 && strncmp(label, "ringfx ", 7) != 0)
        ck_abort_msg("object %u of type 0x%x has the label \"%s\"", name, type, label);
}

static uint32_t count_labelled_objects(void) {
    const struct {
        GLenum type;
        PFNGLISBUFFERPROC exists;
    } kinds[] = {{GL_BUFFER, glIsBuffer},
                 {GL_TEXTURE, glIsTexture},
                 {GL_SAMPLER, glIsSampler},
                 {GL_PROGRAM, glIsProgram},
                 {GL_VERTEX_ARRAY, glIsVertexArray}};
    uint32_t count = 0;
    for (size_t i = 0; i < COUNT(kinds); i++) {
        for (GLuint name = 1; name <= LAST_NAME; name++) {
            if (kinds[i].exists(name)) {
                assert_labelled(kinds[i].type, name);
                count++;
            }
        }
    }
    return count;
}

typedef struct Groups {
    char names[4096];
    uint64_t work_at_push, work_inside;
    int depth;
} Groups;

static uint64_t work_done(void) {
    return layer_counts().dispatches + layer_counts().draws;
}

static void GLAD_API_PTR note_group(GLenum source, GLenum type, GLuint id, GLenum severity,
                                    GLsizei length, const GLchar *message, const void *user) {
    (void)source, (void)id, (void)severity, (void)length;
    Groups *groups = (Groups *)user;
    if (type == GL_DEBUG_TYPE_PUSH_GROUP) {
        if (groups->depth++ == 0)
            groups->work_at_push = work_done();
        const size_t used = strlen(groups->names);
        (void)snprintf(groups->names + used, sizeof groups->names - used, "%s;", message);
    }
    if (type == GL_DEBUG_TYPE_POP_GROUP && --groups->depth == 0)
        groups->work_inside += work_done() - groups->work_at_push;
}

GPU_TEST(a_capture_has_a_label_on_each_object_and_all_work_in_named_groups) {
    gpu.desc.debug_groups = true;
    gpu_recreate_context();
    Scene scene;
    scene_begin(&scene);
    scene_play(&scene);
    ck_assert_uint_gt(count_labelled_objects(), 40);

    static Groups groups;
    const uint64_t before = work_done();
    glDebugMessageCallback(note_group, &groups);
    scene_frames(&scene, 1);
    ck_assert_uint_eq(groups.work_inside, work_done() - before);
    ck_assert_int_eq(groups.depth, 0);
    const char *passes[] = {"ringfx steer;", "ringfx simulate;", "ringfx spawn;", "ringfx strands;",
                            "ringfx cull;",  "ringfx sort;",     "ringfx draw;"};
    for (size_t i = 0; i < COUNT(passes); i++)
        ASSERT_CONTAINS(groups.names, passes[i]);
    scene_end(&scene);
}

/* The bytes of every buffer and texture that exists. */
static uint64_t driver_bytes(void) {
    uint64_t bytes = 0;
    for (GLuint name = 1; name <= LAST_NAME; name++) {
        GLint64 size = 0;
        if (glIsBuffer(name))
            glGetNamedBufferParameteri64v(name, GL_BUFFER_SIZE, &size);
        bytes += (uint64_t)size;
        GLint viewed_buffer = 0;
        if (glIsTexture(name))
            glGetTextureLevelParameteriv(name, 0, GL_TEXTURE_BUFFER_DATA_STORE_BINDING,
                                         &viewed_buffer);
        for (GLint level = 0; glIsTexture(name) && !viewed_buffer && level < 12; level++) {
            const GLenum queries[] = {GL_TEXTURE_WIDTH,      GL_TEXTURE_HEIGHT,
                                      GL_TEXTURE_DEPTH,      GL_TEXTURE_RED_SIZE,
                                      GL_TEXTURE_GREEN_SIZE, GL_TEXTURE_BLUE_SIZE,
                                      GL_TEXTURE_ALPHA_SIZE, GL_TEXTURE_DEPTH_SIZE};
            GLint is[COUNT(queries)] = {0};
            for (size_t i = 0; i < COUNT(queries); i++)
                glGetTextureLevelParameteriv(name, level, queries[i], &is[i]);
            bytes += (uint64_t)is[0] * is[1] * is[2] * (is[3] + is[4] + is[5] + is[6] + is[7]) / 8;
        }
    }
    return bytes;
}

static uint64_t host_bytes;

static bool expect_true_figures(const char *call, ringfx_result result) {
    assert_result(result, RINGFX_OK, call, __FILE__, __LINE__);
    ringfx_memory memory;
    ASSERT_OK(ringfx_context_get_memory(gpu.context, &memory));
    ck_assert_uint_eq(memory.cpu_bytes, gpu.allocator.live_bytes);
    ck_assert_uint_eq(memory.gpu_bytes, driver_bytes() - host_bytes);
    return false;
}

GPU_TEST(memory_figures_are_those_of_the_allocator_and_the_driver) {
    Scene scene;
    scene_begin(&scene);
    host_bytes = driver_bytes();
    observer.after = expect_true_figures;
    scene_play(&scene);
    scene_unload(&scene);
    scene_end(&scene);
}

GPU_TEST(steady_frames_bring_timings_and_feedback_without_a_stall_or_an_allocation) {
    Scene scene;
    scene_begin(&scene);
    scene_play(&scene);
    const uint32_t first = scene.frame + 1;
    layer_steady_begin();
    for (int i = 0; i < 4; i++) {
        scene_frames(&scene, 1);
        glFinish();
    }
    layer_steady_end();
    const ringfx_timings *timings = &scene.timings;
    ck_assert(timings->frame >= first && timings->frame <= scene.frame);
    const float passes[] = {timings->steer_ms,   timings->simulate_ms, timings->spawn_ms,
                            timings->strands_ms, timings->cull_ms,     timings->sort_ms,
                            timings->draw_ms};
    float sum = 0;
    for (size_t i = 0; i < COUNT(passes); i++) {
        ck_assert(passes[i] >= 0 && isfinite(passes[i]));
        sum += passes[i];
    }
    ck_assert(sum > 0);
    ck_assert(scene.stats.frame >= first && scene.events > 0 && scene.debug_values > 0);
    scene_end(&scene);
}

GPU_TEST(groups_and_timers_are_off_unless_asked_for) {
    ringfx_world *world = make_world(&(ringfx_world_desc){.capacity = 10});
    play(world, plain_layers, PLAIN_LAYERS);
    run_frames(world, 2, FRAME);
    ck_assert_uint_eq(layer_calls("glPushDebugGroup") + layer_calls("glQueryCounter"), 0);
    ASSERT_RESULT(ringfx_world_poll_timings(world, &(ringfx_timings){0}), RINGFX_INVALID);
    ringfx_world_destroy(world);
}
