/* Shorthand for the tests of what an engine controls. */
#ifndef RINGFX_TESTS_ENGINE_H
#define RINGFX_TESTS_ENGINE_H

#include "style/style.h"

#include <stdlib.h>

#define VALUE(...) ((const float[4]){__VA_ARGS__})
#define CENTRE(picture) AT(picture, SIDE / 2, SIDE / 2)
#define ASSERT_NEAR(value, expected, tolerance)                                                    \
    ck_assert_double_eq_tol((double)(value), (double)(expected), (tolerance))

#define EFFECT(...)                                                                                \
    make_effect(studio.world, (ringfx_layer_desc[]){__VA_ARGS__},                                  \
                COUNT(((ringfx_layer_desc[]){__VA_ARGS__})))

/* At the depth FOCUS, with a seed of its own. */
static inline ringfx_emitter emitter_at(ringfx_effect effect, float x, float y) {
    return make_emitter(studio.world, &(ringfx_emitter_desc){
                                          .effect = effect, .position = {x, y, -FOCUS}, .seed = 7});
}

static inline uint32_t count_layer(uint32_t layer) {
    const Particles particles = read_particles(studio.world);
    uint32_t count = 0;
    for (uint32_t i = 0; i < particles.count; i++)
        count += particles.at[i].layer == layer;
    free(particles.at);
    return count;
}

/* The emitter must have exactly one. */
static inline ringfx_particle particle_of(ringfx_emitter emitter) {
    const Particles particles = read_particles(studio.world);
    ringfx_particle found = {0};
    uint32_t count = 0;
    for (uint32_t i = 0; i < particles.count; i++)
        if (particles.at[i].emitter.id == emitter.id) {
            found = particles.at[i];
            count++;
        }
    free(particles.at);
    ck_assert_uint_eq(count, 1);
    return found;
}

/* Waits for the GPU, as a host would not. */
static inline uint32_t await_events(ringfx_event *events, uint32_t capacity) {
    uint32_t total = 0;
    for (uint32_t i = 0, count = 0; i < 4; i++, total += count) {
        glFinish();
        ASSERT_OK(ringfx_world_poll_events(studio.world, events + total, capacity - total, &count));
    }
    return total;
}

static inline GLuint make_buffer(const void *data, size_t size) {
    GLuint buffer = 0;
    glCreateBuffers(1, &buffer);
    glNamedBufferStorage(buffer, (GLsizeiptr)size, data, GL_DYNAMIC_STORAGE_BIT);
    return buffer;
}

#endif
