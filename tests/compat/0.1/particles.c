/* A host of 0.1 that plays effects from descriptors and from text, and draws them. */
#include "expect.h"

#include <headless.h>
#include <ringfx/file.h>
#include <ringfx/ringfx.h>

#include <math.h>
#include <string.h>

enum {
    CAPACITY = 100,
    SIDE = 8
};

static bool close_to(float value, float expected) {
    return fabsf(value - expected) < 0.01F;
}

static void play(ringfx_world *world, int sixteenths) {
    for (int i = 0; i < sixteenths; i++)
        EXPECT_OK(ringfx_world_update(world, 1.0F / 16));
}

static ringfx_world_stats read_stats(ringfx_world *world) {
    ringfx_world_stats stats;
    EXPECT_OK(ringfx_world_read_stats_blocking(world, &stats));
    return stats;
}

static ringfx_particle only_particle(ringfx_world *world) {
    ringfx_particle particle;
    uint32_t count = 0;
    EXPECT_OK(ringfx_world_read_particles_blocking(world, &particle, 1, &count));
    EXPECT(count == 1);
    return particle;
}

static ringfx_emitter start(ringfx_world *world, const ringfx_layer_desc *layers, uint32_t count) {
    ringfx_effect effect;
    const ringfx_effect_desc desc = {.layers = layers, .layer_count = count};
    EXPECT_OK(ringfx_effect_create(world, &desc, &effect));
    ringfx_emitter emitter;
    EXPECT_OK(ringfx_emitter_create(world, &(ringfx_emitter_desc){.effect = effect}, &emitter));
    EXPECT_OK(ringfx_effect_release(world, effect));
    return emitter;
}

static void overload_falls_on_the_low_class(ringfx_world *world) {
    const ringfx_spawn burst = {.bursts = &(ringfx_burst){.count = 80}, .burst_count = 1};
    const ringfx_layer_desc layers[] = {{.priority = RINGFX_PRIORITY_LOW, .spawn = burst},
                                        {.priority = RINGFX_PRIORITY_HIGH, .spawn = burst}};
    EXPECT_OK(ringfx_world_set_spawn_budget(world, 130));
    const ringfx_emitter emitter = start(world, layers, 2);
    play(world, 1);
    const ringfx_world_stats stats = read_stats(world);
    const ringfx_spawn_counts low = stats.classes[RINGFX_PRIORITY_LOW];
    EXPECT(stats.alive == CAPACITY && stats.classes[RINGFX_PRIORITY_HIGH].spawned == 80);
    EXPECT(low.spawned == 20 && low.dropped_budget == 30 && low.dropped_pool == 30);

    EXPECT_OK(ringfx_emitter_release(world, emitter));
    EXPECT(ringfx_emitter_stop(world, emitter) == RINGFX_INVALID);
    play(world, 17);
    EXPECT(read_stats(world).alive == 0);
}

/* From 4 units up at 2 a second squared, it lands after 2 seconds. */
static void a_drop_falls_splashes_and_reports(ringfx_world *world) {
    const ringfx_child splash = {.on = RINGFX_ON_COLLISION, .layer = "splash", .count = 5};
    const ringfx_layer_desc layers[] = {{.lifetime = {8, 9},
                                         .gravity = {0, -2, 0},
                                         .collision = {.enabled = true, .kill = true},
                                         .children = &splash,
                                         .child_count = 1,
                                         .events = {.collision = true}},
                                        {.name = "splash"}};
    ringfx_collider ground;
    EXPECT_OK(ringfx_collider_create(world, &(ringfx_collider_desc){.type = RINGFX_COLLIDER_PLANE},
                                     &ground));
    const ringfx_emitter emitter = start(world, layers, 2);
    EXPECT_OK(ringfx_emitter_move(world, emitter, &(ringfx_transform){.position = {3, 4, 0}}));
    EXPECT_OK(ringfx_emitter_burst(world, emitter, 0, 1));
    play(world, 1 + 16);
    const ringfx_particle drop = only_particle(world);
    EXPECT(close_to(drop.age, 1) && close_to(drop.position[1], 3) &&
           close_to(drop.velocity[1], -2));

    play(world, 20);
    EXPECT(read_stats(world).alive == 5);
    ringfx_event event;
    uint32_t count = 0;
    for (int poll = 0; poll < 16 && count == 0; poll++) {
        EXPECT_OK(ringfx_world_poll_events(world, &event, 1, &count));
        play(world, 1);
        glFinish();
    }
    EXPECT(count == 1 && event.on == RINGFX_ON_COLLISION && event.emitter.id == emitter.id);
    EXPECT(close_to(event.position[0], 3) && close_to(event.normal[1], 1));
}

static void a_force_pushes_an_explicit_particle(ringfx_world *world) {
    const ringfx_emitter emitter = start(world, &(ringfx_layer_desc){.lifetime = {.min = 9}}, 1);
    const ringfx_explicit_particle spark = {.velocity = {1, 0, 0}};
    EXPECT_OK(ringfx_emitter_spawn(world, emitter, 0, &spark, 1));
    play(world, 1);
    const ringfx_force_desc gust = {.type = RINGFX_FORCE_WIND, .strength = 4, .duration = 0.5F};
    EXPECT_OK(ringfx_force_create(world, &gust, NULL));
    play(world, 16);
    const ringfx_particle particle = only_particle(world);
    EXPECT(close_to(particle.position[0], 1) && close_to(particle.velocity[1], 2));
}

/* The view spans -1 to 1 on each axis, on a blue ground. */
static void expect_picture(ringfx_world *world, float red, float blue) {
    static const float identity[16] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
    static const float ortho[16] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1, 0, 0, 0, 0, 1};
    GLuint color = 0, framebuffer = 0;
    glCreateTextures(GL_TEXTURE_2D, 1, &color);
    glTextureStorage2D(color, 1, GL_RGBA16F, SIDE, SIDE);
    glCreateFramebuffers(1, &framebuffer);
    glNamedFramebufferTexture(framebuffer, GL_COLOR_ATTACHMENT0, color, 0);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, SIDE, SIDE);
    glClearColor(0, 0, 1, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    EXPECT_OK(ringfx_world_draw(world, &(ringfx_view){.view = identity, .projection = ortho}));

    float pixels[SIDE][SIDE][4];
    glReadPixels(0, 0, SIDE, SIDE, GL_RGBA, GL_FLOAT, pixels);
    const float *centre = pixels[SIDE / 2][SIDE / 2], *corner = pixels[0][0];
    EXPECT(close_to(centre[0], red) && close_to(centre[2], blue));
    EXPECT(close_to(corner[0], 0) && close_to(corner[2], 1));
    glDeleteFramebuffers(1, &framebuffer);
    glDeleteTextures(1, &color);
}

#define SQUARE(keys)                                                                               \
    "{\"layers\": [{\"spawn\": {\"bursts\": [{\"count\": 1}]}, \"sprite\": \"square\", "           \
    "\"size\": 1, \"color\": [2, 0, 0, 0.5], " keys "}]}"

static void a_file_is_drawn_and_reloaded(ringfx_world *world) {
    ringfx_effect effect;
    EXPECT(ringfx_effect_load(world, "no such file.json", &effect) == RINGFX_IO_ERROR);
    ringfx_load_desc file = {.path = "square.json", .text = SQUARE("\"blend\": \"alpha\"")};
    EXPECT_OK(ringfx_effect_load_with(world, &file, &effect));
    EXPECT_OK(ringfx_emitter_create(world, &(ringfx_emitter_desc){.effect = effect},
                                    &(ringfx_emitter){0}));
    play(world, 1);
    expect_picture(world, 1, 0.5F);

    file.text = SQUARE("\"drag\": \"high\"");
    EXPECT(ringfx_effect_reload(world, effect, &file) == RINGFX_INVALID);
    EXPECT(strstr(ringfx_context_last_error(ringfx_world_context(world)), "square.json") != NULL);
    file.text = SQUARE("\"blend\": \"additive\"");
    EXPECT_OK(ringfx_effect_reload(world, effect, &file));
    play(world, 1);
    expect_picture(world, 1, 1);
}

static void in_new_world(ringfx_context *context, void (*scene)(ringfx_world *)) {
    ringfx_world *world = NULL;
    EXPECT_OK(ringfx_world_create(context, &(ringfx_world_desc){.capacity = CAPACITY}, &world));
    scene(world);
    ringfx_world_destroy(world);
}

int main(void) {
    Headless *gl = headless_create(NULL);
    EXPECT(gl != NULL);
    ringfx_context *context = NULL;
    const ringfx_context_desc desc = {.load = headless_load, .log = {.write = print_message}};
    EXPECT_OK(ringfx_context_create(&desc, &context));
    in_new_world(context, overload_falls_on_the_low_class);
    in_new_world(context, a_drop_falls_splashes_and_reports);
    in_new_world(context, a_force_pushes_an_explicit_particle);
    in_new_world(context, a_file_is_drawn_and_reloaded);
    ringfx_context_destroy(context);
    EXPECT(glGetError() == GL_NO_ERROR);
    headless_destroy(gl);
    return EXIT_SUCCESS;
}
