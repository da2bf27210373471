#include "fixture.h"

#include <ringfx/file.h>

#include <stdio.h>
#include <stdlib.h>

ringfx_world *world;
Canvas canvas;

const char *const sixteen[SIXTEEN] = {
    "campfire", "explosion", "fireworks",   "flock", "fountain", "galaxy", "leaves",    "missile",
    "rain",     "shield",    "smoke_plume", "snow",  "tracers",  "vortex", "waterfall", "welding"};

void loading_setup(void) {
    gpu_setup();
    ck_assert(canvas_create(&(CanvasDesc){.width = SIDE, .height = SIDE}, &canvas));
    world = make_world(&(ringfx_world_desc){.capacity = 65536});
}

void loading_teardown(void) {
    ringfx_world_destroy(world);
    canvas_destroy(&canvas);
    gpu_teardown();
}

void use_world(ringfx_world_desc desc) {
    ringfx_world_destroy(world);
    world = make_world(&desc);
}

const char *path_of(const char *name) {
    static char path[1024];
    (void)snprintf(path, sizeof path, SOURCE_DIR "/tests/compat/0.1/effects/%s.json", name);
    return path;
}

ringfx_effect load(const char *name) {
    ringfx_effect effect = {0};
    ASSERT_OK(ringfx_effect_load(world, path_of(name), &effect));
    return effect;
}

ringfx_emitter play_thinly(ringfx_effect effect) {
    const ringfx_emitter emitter = make_emitter(world, &(ringfx_emitter_desc){.effect = effect});
    ASSERT_OK(ringfx_emitter_set_rate(world, emitter, 0.02F));
    return emitter;
}

ringfx_view front_view(void) {
    static const float identity[16] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
    return (ringfx_view){.view = identity, .projection = identity, .depth_texture = canvas.depth};
}

void frame(void) {
    const ringfx_view view = front_view();
    run_frames(world, 1, FRAME);
    ASSERT_OK(ringfx_world_draw(world, &view));
}

float middle_after_draw(int channel) {
    const ringfx_view view = front_view();
    canvas_clear(&canvas, NULL);
    ASSERT_OK(ringfx_world_draw(world, &view));
    float *pixels = canvas_read(&canvas);
    const float value = pixels[4 * (SIDE / 2 * SIDE + SIDE / 2) + channel];
    free(pixels);
    return value;
}

uint64_t gpu_bytes(void) {
    ringfx_memory memory = {0};
    ASSERT_OK(ringfx_context_get_memory(gpu.context, &memory));
    return memory.gpu_bytes;
}

ringfx_texture_desc flat_image(uint32_t side, uint32_t color) {
    uint32_t *pixels = malloc(sizeof color * side * side);
    for (uint32_t i = 0; i < side * side; i++)
        pixels[i] = color;
    return (ringfx_texture_desc){.pixels = (const uint8_t *)pixels, .width = side, .height = side};
}

ringfx_layer_desc cover(ringfx_texture texture) {
    static const ringfx_burst one = {.count = 1};
    return (ringfx_layer_desc){.spawn = {.bursts = &one, .burst_count = 1},
                               .lifetime.min = 1000,
                               .size.min = 2,
                               .sprite = RINGFX_SPRITE_SQUARE,
                               .texture = texture};
}
