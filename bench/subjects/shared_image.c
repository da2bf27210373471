#include "subjects/shared_image.h"

#include "subjects/fountain.h"
#include "subjects/soft_image.h"

#include <ringfx/file.h>
#include <ringfx/ringfx.h>

#include <stdlib.h>

enum {
    CAPACITY = 1024,
    OTHER_SIDE = 4,
    COLUMNS = 8,
    JSON_SIZE = 256
};

typedef struct Loads {
    Subject subject;
    const Stage *stage;
    ringfx_bytes png;
    ringfx_effect *effects;
    uint32_t count;
    ringfx_context *context;
    ringfx_world *world;
} Loads;

static ringfx_bytes make_png(uint32_t side) {
    uint8_t *pixels = soft_image(side);
    ringfx_bytes png = {0};
    png.data = png_encode(pixels, side, &png.size);
    free(pixels);
    return png;
}

static ringfx_result read_png(void *user, const char *path, ringfx_bytes *bytes) {
    (void)path;
    *bytes = *(const ringfx_bytes *)user;
    return RINGFX_OK;
}

/* One still particle a unit wide, at a place of its own. */
static ringfx_effect load(ringfx_world *world, uint32_t place, ringfx_bytes *png) {
    char text[JSON_SIZE];
    (void)snprintf(text, sizeof text,
                   "{\"layers\": [{\"spawn\": {\"bursts\": [{\"count\": 1}]}, \"size\": 1, "
                   "\"offset\": [%d, %u, 0], \"texture\": \"puff.png\"}]}",
                   (int)(place % COLUMNS) - COLUMNS / 2, place / COLUMNS);
    const ringfx_load_desc desc = {.text = text, .file_system = {.read = read_png, .user = png}};
    ringfx_effect effect;
    REQUIRE(ringfx_effect_load_with(world, &desc, &effect));
    return effect;
}

static void close_world(const Loads *loads) {
    if (!loads->world)
        return;
    ringfx_world_destroy(loads->world);
    ringfx_context_destroy(loads->context);
}

/* The context is new too, as it may remember an image that it has seen. */
static void open_world(Loads *loads) {
    close_world(loads);
    loads->context = counted_context();
    REQUIRE(ringfx_world_create(loads->context, &(ringfx_world_desc){.capacity = CAPACITY},
                                &loads->world));
}

static void loads_prepare(Subject *subject) {
    Loads *loads = (Loads *)subject;
    open_world(loads);
    ringfx_bytes other = make_png(OTHER_SIDE);
    (void)load(loads->world, 0, &other);
    free((void *)other.data);
}

static void loads_frame(Subject *subject) {
    Loads *loads = (Loads *)subject;
    for (uint32_t i = 0; i < loads->count; i++)
        loads->effects[i] = load(loads->world, i, &loads->png);
}

static void loads_check(Subject *subject, Checks *checks) {
    const Loads *loads = (Loads *)subject;
    for (uint32_t i = 0; i < loads->count; i++) {
        const ringfx_emitter_desc desc = {.effect = loads->effects[i], .one_shot = true};
        REQUIRE(ringfx_emitter_create(loads->world, &desc, NULL));
    }
    const ringfx_view view = stage_view(loads->stage);
    REQUIRE(ringfx_world_update(loads->world, STEP));
    stage_clear(loads->stage);
    REQUIRE(ringfx_world_draw(loads->world, &view));
    const double expected =
        (double)loads->count * SOFT_MEAN_ALPHA * glm_pow2(focal_length() / EYE_DISTANCE);
    checks_add(checks,
               (Check){"light", stage_light(loads->stage), expected, LIGHT_TOLERANCE * expected});
}

static void loads_destroy(Subject *subject) {
    Loads *loads = (Loads *)subject;
    close_world(loads);
    free((void *)loads->png.data);
    free(loads->effects);
    free(loads);
}

static Loads *make_loads(const char *name, uint32_t effects, uint32_t side) {
    Loads *loads = require_memory(1, sizeof *loads);
    *loads = (Loads){
        .subject = {name, .single_frames = true, .loads = true, .frame = loads_frame,
                    .check = loads_check, .destroy = loads_destroy, .prepare = loads_prepare},
        .png = make_png(side),
        .effects = require_memory(effects, sizeof *loads->effects),
        .count = effects,
    };
    return loads;
}

Subject *shared_image_subject(const Bench *bench, const char *name, uint32_t effects,
                              uint32_t side) {
    Loads *loads = make_loads(name, effects, side);
    loads->stage = bench->stage;
    return &loads->subject;
}

uint64_t shared_image_bytes(uint32_t effects, uint32_t side) {
    Loads *loads = make_loads("", effects, side);
    open_world(loads);
    const uint64_t before = memory_of(loads->context).gpu_bytes;
    loads_frame(&loads->subject);
    const uint64_t added = memory_of(loads->context).gpu_bytes - before;
    loads_destroy(&loads->subject);
    return added;
}
