#include "particles/feedback/read_particles.h"

#include "gl/readback.h"

#include <string.h>

enum {
    POSITIONS,
    VELOCITIES,
    OWNERS,
    COPIES
};

/* As lifetime_of in particle.glsl. */
static float lifetime_of(const Layer *layer, uint32_t seed) {
    return layer->lifetime.min +
           (layer->lifetime.max - layer->lifetime.min) * ((float)(seed >> 8) / 16777216.0F);
}

static ringfx_particle particle_at(const Emitters *emitters, const Buffer copies[COPIES],
                                   size_t slot) {
    const float *position = (const float *)copies[POSITIONS].mapping + 4 * slot;
    const float *velocity = (const float *)copies[VELOCITIES].mapping + 4 * slot;
    const uint32_t owner = ((const uint32_t *)copies[OWNERS].mapping)[slot];
    const uint32_t row = owner >> OWNER_LAYER_BITS;
    ringfx_particle particle = {.emitter = {ringfx_table_id(&emitters->table, row)},
                                .age = position[3]};
    copy3(position, particle.position);
    copy3(velocity, particle.velocity);
    memcpy(&particle.seed, &velocity[3], sizeof particle.seed);
    const Effect *effect = effect_at(emitters->effects, emitter_at(emitters, row)->effect);
    for (uint32_t i = 0; i < effect->info.layer_count; i++)
        if (effect->layers[i].row == owner % RINGFX_MAX_LAYERS) {
            particle.layer = i;
            particle.lifetime = lifetime_of(&effect->layers[i], particle.seed);
            particle.age = effect->layers[i].hands_over ? fminf(particle.age, particle.lifetime)
                                                        : particle.age;
        }
    return particle;
}

static ringfx_result copy_pool(ringfx_context *context, const Pool *pool, Buffer copies[COPIES]) {
    const size_t slots = pool->layout.capacity;
    TRY(ringfx_read_blocking(context, &pool->positions, 0, slots * sizeof(vec4),
                             &copies[POSITIONS]));
    TRY(ringfx_read_blocking(context, &pool->velocities, 0, slots * sizeof(vec4),
                             &copies[VELOCITIES]));
    return ringfx_read_blocking(context, &pool->state.buffer, sizeof(PoolState), word_bytes(slots),
                                &copies[OWNERS]);
}

ringfx_result ringfx_read_particles(ringfx_context *context, const Emitters *emitters,
                                    ringfx_particle *particles, uint32_t capacity,
                                    uint32_t *count) {
    Buffer copies[COPIES] = {0};
    const ringfx_result result = copy_pool(context, emitters->pool, copies);
    *count = 0;
    for (size_t slot = 0; result == RINGFX_OK && slot < emitters->pool->layout.capacity; slot++) {
        const float age = ((const float *)copies[POSITIONS].mapping)[4 * slot + 3];
        if (age < 0)
            continue;
        if (*count < capacity)
            particles[*count] = particle_at(emitters, copies, slot);
        ++*count;
    }
    for (size_t i = 0; i < COPIES; i++)
        ringfx_buffer_destroy(context, &copies[i]);
    return result;
}
