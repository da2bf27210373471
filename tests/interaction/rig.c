#include "rig.h"

#include "support/dice.h"

#include <string.h>

void assert_vector(const float actual[3], const float expected[3], float tolerance,
                   const char *file, int line) {
    for (int axis = 0; axis < 3; axis++)
        ck_assert_msg(fabsf(actual[axis] - expected[axis]) <= tolerance,
                      "%s:%d: (%.9g, %.9g, %.9g) is not within %g of (%.9g, %.9g, %.9g)", file,
                      line, (double)actual[0], (double)actual[1], (double)actual[2],
                      (double)tolerance, (double)expected[0], (double)expected[1],
                      (double)expected[2]);
}

float length_of(const float vector[3]) {
    return hypotf(hypotf(vector[0], vector[1]), vector[2]);
}

float roll_between(uint64_t *dice, float low, float high) {
    return low + (high - low) * (float)roll(dice, 1U << 24) / (1U << 24);
}

Rig make_rig(const ringfx_world_desc *desc, const ringfx_layer_desc *layers, uint32_t count) {
    Rig rig = {.world = make_world(desc ? desc : &(ringfx_world_desc){.capacity = 1024})};
    rig.effect = make_effect(rig.world, layers, count);
    rig.emitter = make_emitter(rig.world, &(ringfx_emitter_desc){.effect = rig.effect});
    return rig;
}

void place_particles(const Rig *rig, const ringfx_explicit_particle *particles, uint32_t count) {
    ASSERT_OK(ringfx_emitter_clear(rig->world, rig->emitter));
    run_frames(rig->world, 1, FRAME);
    ASSERT_OK(ringfx_emitter_spawn(rig->world, rig->emitter, 0, particles, count));
    run_frames(rig->world, 1, FRAME);
}

void place_particle(const Rig *rig, const float position[3], const float velocity[3]) {
    ringfx_explicit_particle particle;
    memcpy(particle.position, position, sizeof particle.position);
    memcpy(particle.velocity, velocity, sizeof particle.velocity);
    place_particles(rig, &particle, 1);
}

ringfx_particle only_particle(const Rig *rig) {
    ringfx_particle particle = {0};
    uint32_t count = 0;
    ASSERT_OK(ringfx_world_read_particles_blocking(rig->world, &particle, 1, &count));
    ck_assert_uint_eq(count, 1);
    return particle;
}

uint32_t count_in_layer(const Rig *rig, uint32_t layer) {
    const Particles particles = read_particles(rig->world);
    uint32_t count = 0;
    for (uint32_t i = 0; i < particles.count; i++)
        count += particles.at[i].layer == layer;
    free(particles.at);
    return count;
}

ringfx_collider add_collider(const Rig *rig, const ringfx_collider_desc *desc) {
    ringfx_collider collider = {0};
    ASSERT_OK(ringfx_collider_create(rig->world, desc, &collider));
    return collider;
}

/* One poll takes what was asked for earlier, one asks for the rest, and one takes that. */
enum {
    POLLS = 3
};

uint32_t await_events(const Rig *rig, ringfx_event *events, uint32_t capacity) {
    uint32_t total = 0;
    for (uint32_t i = 0, count = 0; i < POLLS; i++, total += count) {
        glFinish();
        ASSERT_OK(ringfx_world_poll_events(rig->world, events + total, capacity - total, &count));
    }
    return total;
}

uint32_t await_debug(const Rig *rig, ringfx_debug_value *values, uint32_t capacity) {
    uint32_t total = 0;
    for (uint32_t i = 0, count = 0; i < POLLS; i++, total += count) {
        glFinish();
        ASSERT_OK(ringfx_world_poll_debug(rig->world, values + total, capacity - total, &count));
    }
    return total;
}

ringfx_field make_field(const Rig *rig, float width,
                        void (*function)(const float position[3], float value[3])) {
    enum {
        SIDE = 32,
        TEXELS = SIDE * SIDE * SIDE
    };
    float(*texels)[4] = calloc(TEXELS, sizeof *texels);
    for (int i = 0; i < TEXELS; i++) {
        float position[3];
        for (int axis = 0, rest = i; axis < 3; axis++, rest /= SIDE)
            position[axis] = width * (((float)(rest % SIDE) + 0.5F) / SIDE - 0.5F);
        function(position, texels[i]);
    }
    GLuint texture = 0;
    glCreateTextures(GL_TEXTURE_3D, 1, &texture);
    glTextureStorage3D(texture, 1, GL_RGBA32F, SIDE, SIDE, SIDE);
    glTextureSubImage3D(texture, 0, 0, 0, 0, SIDE, SIDE, SIDE, GL_RGBA, GL_FLOAT, texels);
    free(texels);
    ringfx_field field = {0};
    ASSERT_OK(ringfx_field_create(rig->world, &(ringfx_field_desc){texture}, &field));
    return field;
}

void draw_centre(const Rig *rig, float color[3]) {
    enum {
        SIDE = 32
    };
    static const float view[16] = {[0] = 1, [5] = 1, [10] = 1, [15] = 1};
    static const float projection[16] = {[0] = 0.5F, [5] = 0.5F, [10] = -0.1F, [15] = 1};
    Canvas canvas;
    ck_assert(canvas_create(&(CanvasDesc){.width = SIDE, .height = SIDE}, &canvas));
    ASSERT_OK(
        ringfx_world_draw(rig->world, &(ringfx_view){.view = view, .projection = projection}));
    float *pixels = canvas_read(&canvas);
    int spoilt = 0;
    for (int i = 0; i < 4 * SIDE * SIDE; i++)
        spoilt += !isfinite(pixels[i]);
    ck_assert_int_eq(spoilt, 0);
    memcpy(color, pixels + 4 * (SIDE / 2 * SIDE + SIDE / 2), 3 * sizeof *pixels);
    free(pixels);
    canvas_destroy(&canvas);
}
