#include "self_test.h"

#include "system/message.h"

#include <cglm/cglm.h>
#include <headless.h>

#include <inttypes.h>

enum {
    SLICE_WORDS = 250,
    SLICES = 64,
    WORDS = SLICES * SLICE_WORDS,
    RING_BYTES = 4096,
    POOL = 1000,
    BURST = 1500,
    CANVAS_SIDE = 8
};

#define PATIENCE_NS 10000000000U
#define TOLERANCE 1e-3F

static bool copy_through(ringfx_stream *stream, GLuint destination) {
    const ringfx_reserve_desc desc = {.size = SLICE_WORDS * sizeof(uint32_t),
                                      .timeout_ns = PATIENCE_NS};
    for (uint32_t first = 0; first < WORDS; first += SLICE_WORDS) {
        ringfx_slice slice;
        const ringfx_result result = ringfx_stream_reserve(stream, &desc, &slice);
        if (result != RINGFX_OK)
            return complain("the stream answered %s", ringfx_result_name(result));
        for (uint32_t i = 0; i < SLICE_WORDS; i++)
            ((uint32_t *)slice.data)[i] = ~(first + i);
        glCopyNamedBufferSubData(slice.buffer, destination, (GLintptr)slice.offset,
                                 (GLintptr)(first * sizeof(uint32_t)), (GLsizeiptr)slice.size);
        if (ringfx_stream_submit(stream, &slice, 1) != RINGFX_OK)
            return false;
    }
    return true;
}

static bool holds_every_word(GLuint buffer) {
    uint32_t words[WORDS] = {0};
    glGetNamedBufferSubData(buffer, 0, sizeof words, words);
    for (uint32_t i = 0; i < WORDS; i++)
        if (words[i] != ~i)
            return complain("the GPU read %#" PRIx32 " where %#" PRIx32 " was written", words[i],
                            ~i);
    return true;
}

bool self_test_stream(ringfx_context *context) {
    GLuint destination = 0;
    glCreateBuffers(1, &destination);
    glNamedBufferStorage(destination, WORDS * sizeof(uint32_t), NULL, 0);
    ringfx_stream *stream = NULL;
    const ringfx_stream_desc desc = {.capacity = RING_BYTES};
    const bool passed = ringfx_stream_create(context, &desc, &stream) == RINGFX_OK &&
                        copy_through(stream, destination) && holds_every_word(destination);
    ringfx_stream_destroy(stream);
    glDeleteBuffers(1, &destination);
    return passed;
}

/* Destroy the world even if this fails. */
static bool start(ringfx_context *context, const ringfx_effect_desc *effect, ringfx_world **world) {
    ringfx_emitter_desc desc = {0};
    ringfx_emitter emitter;
    return ringfx_world_create(context, &(ringfx_world_desc){.capacity = POOL}, world) ==
               RINGFX_OK &&
           ringfx_effect_create(*world, effect, &desc.effect) == RINGFX_OK &&
           ringfx_emitter_create(*world, &desc, &emitter) == RINGFX_OK;
}

static bool play_tenths(ringfx_world *world, int tenths) {
    for (int i = 0; i < tenths; i++)
        if (ringfx_world_update(world, 0.1F) != RINGFX_OK)
            return false;
    return true;
}

static bool counts_are(ringfx_world *world, uint32_t alive, uint64_t bursts) {
    ringfx_world_stats stats;
    if (ringfx_world_read_stats_blocking(world, &stats) != RINGFX_OK)
        return false;
    if (stats.alive == alive && stats.total.spawned == bursts * POOL &&
        stats.total.dropped_pool == bursts * (BURST - POOL))
        return true;
    return complain("frame %" PRIu64 " miscounted: %" PRIu32 " alive, %" PRIu64 " spawned, %" PRIu64
                    " dropped",
                    stats.frame, stats.alive, stats.total.spawned, stats.total.dropped_pool);
}

static bool all_at_height(ringfx_world *world, float height) {
    ringfx_particle particles[POOL] = {0};
    uint32_t count = 0;
    if (ringfx_world_read_particles_blocking(world, particles, POOL, &count) != RINGFX_OK)
        return false;
    for (uint32_t i = 0; i < POOL; i++)
        if (!(fabsf(particles[i].position[1] - height) < TOLERANCE))
            return complain("a particle is at height %g, not %g", particles[i].position[1], height);
    return true;
}

bool self_test_simulation(ringfx_context *context) {
    const float speed = 8, gravity = -10, age = 0.5F;
    const ringfx_layer_desc layer = {
        .spawn = {.bursts = &(ringfx_burst){.count = BURST, .interval = 1}, .burst_count = 1},
        .lifetime = {.min = 0.75F},
        .velocity = {.speed = {.min = speed}},
        .gravity = {0, gravity, 0},
    };
    const ringfx_effect_desc effect = {.layers = &layer, .layer_count = 1};
    ringfx_world *world = NULL;
    const bool passed =
        start(context, &effect, &world) && play_tenths(world, 5) && counts_are(world, POOL, 1) &&
        play_tenths(world, 4) && counts_are(world, 0, 1) && play_tenths(world, 6) &&
        counts_are(world, POOL, 2) && all_at_height(world, speed * age + gravity * age * age / 2);
    ringfx_world_destroy(world);
    return passed;
}

static bool shows(ringfx_world *world, const Canvas *canvas, vec3 expected) {
    mat4 view, projection;
    glm_translate_make(view, (vec3){0, 0, -3});
    glm_perspective(glm_rad(45), 1, 0.1F, 10, projection);
    if (ringfx_world_draw(world, &(ringfx_view){.view = view[0], .projection = projection[0]}) !=
        RINGFX_OK)
        return false;
    vec3 found = {0};
    glGetTextureSubImage(canvas->color, 0, CANVAS_SIDE / 2, CANVAS_SIDE / 2, 0, 1, 1, 1, GL_RGB,
                         GL_FLOAT, sizeof found, found);
    return glm_vec3_distance(found, expected) < TOLERANCE ||
           complain("a pixel is %g, %g, %g, not %g, %g, %g", found[0], found[1], found[2],
                    expected[0], expected[1], expected[2]);
}

bool self_test_drawing(ringfx_context *context) {
    const ringfx_layer_desc pane = {
        .spawn = {.bursts = &(ringfx_burst){.count = 1}, .burst_count = 1},
        .size = {.min = 2},
        .sprite = RINGFX_SPRITE_SQUARE,
        .blend = RINGFX_BLEND_ALPHA,
    };
    ringfx_layer_desc layers[2] = {pane, pane};
    layers[0].color = (ringfx_color_range){.min = {1, 0, 0, 0.5F}};
    layers[1].color = (ringfx_color_range){.min = {0, 0, 1, 0.5F}};
    layers[1].offset[2] = -1;
    const ringfx_effect_desc effect = {.layers = layers, .layer_count = 2};
    Canvas canvas;
    ringfx_world *world = NULL;
    const bool passed =
        canvas_create(&(CanvasDesc){.width = CANVAS_SIDE, .height = CANVAS_SIDE}, &canvas) &&
        start(context, &effect, &world) && play_tenths(world, 1) &&
        shows(world, &canvas, (vec3){0.5F, 0, 0.25F});
    ringfx_world_destroy(world);
    canvas_destroy(&canvas);
    return passed;
}
