/* A host of 0.2 that streams, loads, plays and draws with the calls that 0.2 adds. */
#include "host.h"

enum {
    SIDE = 8
};

#define ONE "\"spawn\": {\"bursts\": [{\"count\": 1}]}, \"lifetime\": 9, "
#define LAYER(keys) "{\"layers\": [{" keys "}]}"
#define SQUARE(keys) LAYER(ONE "\"sprite\": \"square\", \"size\": 1, " keys)

static const float identity[16] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
static const float ortho[16] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1, 0, 0, 0, 0, 1};

/* It spans -1 to 1 on each axis. */
static const ringfx_view front = {.view = identity, .projection = ortho};

static uint32_t alive(ringfx_world *world) {
    ringfx_world_stats stats;
    EXPECT_OK(ringfx_world_read_stats_blocking(world, &stats));
    return stats.alive;
}

static ringfx_particle only_particle(ringfx_world *world) {
    ringfx_particle particle;
    uint32_t count = 0;
    EXPECT_OK(ringfx_world_read_particles_blocking(world, &particle, 1, &count));
    EXPECT(count == 1);
    return particle;
}

static ringfx_document *open_text(const char *text) {
    ringfx_document *document = NULL;
    const ringfx_document_desc desc = {.text = text, .log = {.write = print_message}};
    EXPECT_OK(ringfx_document_open(&desc, &document));
    return document;
}

static ringfx_effect upload(ringfx_world *world, const char *text) {
    ringfx_document *document = open_text(text);
    ringfx_effect effect;
    EXPECT_OK(ringfx_document_upload(document, world, NULL, &effect));
    ringfx_document_destroy(document);
    return effect;
}

static ringfx_emitter start_alone(ringfx_world *world, ringfx_effect effect) {
    EXPECT_OK(ringfx_world_reset(world));
    ringfx_emitter emitter;
    EXPECT_OK(ringfx_emitter_create(world, &(ringfx_emitter_desc){.effect = effect}, &emitter));
    return emitter;
}

static void bytes_are_uploaded(ringfx_context *context) {
    ringfx_stream *stream = NULL;
    const ringfx_stream_desc desc = {.capacity = 4096, .uniform_size = 16};
    EXPECT_OK(ringfx_stream_create(context, &desc, &stream));
    const uint32_t sent[4] = {1, 2, 3, 4};
    ringfx_slice slice;
    EXPECT_OK(ringfx_stream_upload(stream, sent, sizeof sent, 0, &slice));
    EXPECT(slice.buffer == ringfx_stream_buffer(stream));
    ringfx_uniform_slot slot;
    EXPECT_OK(ringfx_uniforms_acquire(stream, 0, 0, &slot));
    memcpy(slot.data, sent, sizeof sent);
    EXPECT_OK(ringfx_uniforms_flush(stream, 0));

    uint32_t found[2][4];
    GLuint copy = 0;
    glCreateBuffers(1, &copy);
    glNamedBufferStorage(copy, sizeof found, NULL, 0);
    glCopyNamedBufferSubData(slice.buffer, copy, slice.offset, 0, sizeof sent);
    glCopyNamedBufferSubData(slot.buffer, copy, slot.offset, sizeof sent, sizeof sent);
    EXPECT_OK(ringfx_uniforms_submit(stream, 0));
    EXPECT_OK(ringfx_stream_submit_all(stream));
    glGetNamedBufferSubData(copy, 0, sizeof found, found);
    EXPECT(memcmp(found[0], sent, sizeof sent) == 0 && memcmp(found[1], sent, sizeof sent) == 0);
    glDeleteBuffers(1, &copy);

    int heard = 0;
    ringfx_context_set_log(context, &(ringfx_log){.write = count_message, .user = &heard});
    EXPECT(ringfx_stream_submit(stream, &slice, 1) == RINGFX_INVALID && heard > 0);
    ringfx_context_set_log(context, &(ringfx_log){.write = print_message});
    ringfx_stream_destroy(stream);
}

static void effects_are_queued_and_replaced(ringfx_world *world) {
    static const uint8_t white[4] = {255, 255, 255, 255};
    ringfx_layer_desc layer = {0};
    const ringfx_texture_desc image = {.pixels = white, .width = 1, .height = 1};
    EXPECT_OK(ringfx_texture_queue(world, &image, &layer.texture));
    ringfx_effect textured, effect;
    const ringfx_effect_desc desc = {.layers = &layer, .layer_count = 1};
    EXPECT_OK(ringfx_effect_queue(world, &desc, &textured));
    ringfx_document *document = open_text(LAYER(ONE "\"name\": \"dot\""));
    EXPECT_OK(ringfx_document_queue(document, world, NULL, &effect));
    EXPECT(ringfx_effect_get_status(world, effect) == RINGFX_NOT_READY);
    for (uint32_t remaining = 1; remaining > 0;)
        EXPECT_OK(ringfx_world_load_queued(world, 1, &remaining));
    EXPECT_OK(ringfx_effect_get_status(world, textured));
    EXPECT_OK(ringfx_effect_release(world, textured));
    EXPECT_OK(ringfx_texture_release(world, layer.texture));
    EXPECT_OK(ringfx_world_trim(world));

    start_alone(world, effect);
    play(world, 1);
    EXPECT_OK(ringfx_document_set_json(document, "layers[0].gravity", "[0, -2, 0]", 0));
    EXPECT_OK(ringfx_document_upload_over(document, world, NULL, effect));
    ringfx_document_destroy(document);
    play(world, 16);
    EXPECT(is_at(only_particle(world).velocity, 0, -2, 0));
}

/* The layer lies at +X and flies along +Y. A quarter turn about Z makes those +Y and -X. */
static void an_emitter_is_placed_driven_and_sought(ringfx_world *world) {
    const ringfx_effect effect =
        upload(world, LAYER(ONE "\"offset\": [1, 0, 0], \"velocity\": {\"speed\": 1}, "
                                "\"drives\": [{\"parameter\": \"power\", \"target\": \"speed\"}]"));
    const ringfx_emitter emitter = start_alone(world, effect);
    EXPECT_OK(ringfx_emitter_set_position(world, emitter, (float[3]){0, 0, 5}));
    EXPECT_OK(
        ringfx_emitter_set_rotation(world, emitter, (float[4]){0, 0, 0.7071068F, 0.7071068F}));
    EXPECT_OK(ringfx_emitter_set_scale(world, emitter, 2));
    EXPECT_OK(ringfx_emitter_set_end(world, emitter, (float[3]){1, 2, 3}));
    EXPECT_OK(ringfx_effect_set_parameter(world, effect, "power", (float[4]){9}));
    EXPECT_OK(ringfx_emitter_set_parameter(world, emitter, "power", (float[4]){0.5F}));
    play(world, 1);
    EXPECT_OK(ringfx_emitter_seek(world, emitter, 3));
    EXPECT_OK(ringfx_world_update(world, 0));
    const ringfx_particle particle = only_particle(world);
    EXPECT(close_to(particle.age, 3) && is_at(particle.position, -3, 2, 5));

    uint64_t user = 0;
    EXPECT_OK(ringfx_emitter_set_user(world, emitter, UINT64_MAX - 1));
    EXPECT_OK(ringfx_emitter_get_user(world, emitter, &user));
    EXPECT(user == UINT64_MAX - 1 && ringfx_emitter_is_alive(world, emitter));
    EXPECT_OK(ringfx_world_reset(world));
    play(world, 1);
    EXPECT(!ringfx_emitter_is_alive(world, emitter) && alive(world) == 0);
}

static void births_are_thinned_and_stopped(ringfx_world *world) {
    const ringfx_spawn burst = {.bursts = &(ringfx_burst){.count = 20}, .burst_count = 1};
    const ringfx_layer_desc layers[] = {
        {.spawn = burst},
        {.spawn = burst, .min_quality = 1, .ends_with_emitter = true},
        {.spawn = burst, .disabled = true},
        {.spawn = burst}};
    ringfx_effect effect;
    const ringfx_effect_desc desc = {.layers = layers, .layer_count = COUNT(layers)};
    EXPECT_OK(ringfx_effect_create(world, &desc, &effect));
    EXPECT_OK(ringfx_world_set_quality(world, 0.5F));
    const ringfx_emitter emitter = start_alone(world, effect);
    EXPECT_OK(ringfx_emitter_set_layer_stopped(world, emitter, 3, true));
    play(world, 1);
    EXPECT(alive(world) == 10 + 20);
    EXPECT_OK(ringfx_emitter_stop(world, emitter));
    play(world, 1);
    EXPECT(alive(world) == 10);
    EXPECT_OK(ringfx_world_set_quality(world, 1));
}

static void births_follow_a_live_mesh(ringfx_world *world) {
    static const float rest[] = {0, 0, 0, 1, 0, 0, 0, 1, 0}, moved[] = {0, 0, 7, 1, 0, 7, 0, 1, 7};
    ringfx_mesh mesh;
    const ringfx_mesh_desc desc = {.positions = rest, .vertex_count = 3, .live = true};
    EXPECT_OK(ringfx_mesh_create(world, &desc, &mesh));
    const ringfx_emitter emitter = start_alone(
        world, upload(world, LAYER(ONE "\"shape\": {\"type\": \"mesh\", \"mesh\": \"quad\"}")));
    EXPECT_OK(ringfx_emitter_set_mesh(world, emitter, mesh));
    GLuint skinned = 0;
    glCreateBuffers(1, &skinned);
    glNamedBufferStorage(skinned, sizeof moved, moved, 0);
    EXPECT_OK(ringfx_mesh_refresh(world, mesh, &(ringfx_mesh_vertices){.gl_buffer = skinned}));
    play(world, 1);
    EXPECT(close_to(only_particle(world).position[2], 7));
    glDeleteBuffers(1, &skinned);
}

static void lights_are_gathered(ringfx_world *world) {
    start_alone(world, upload(world, LAYER(ONE "\"offset\": [1, 2, 3], \"color\": [2, 1, 0, 0.5], "
                                               "\"light\": {\"radius\": 5, \"intensity\": 4}")));
    play(world, 1);
    struct {
        uint32_t count, zeros[3];
        ringfx_gathered_light lights[2];
    } list;
    EXPECT(sizeof list == 16 + 2 * 32);
    GLuint buffer = 0;
    glCreateBuffers(1, &buffer);
    glNamedBufferStorage(buffer, sizeof list, NULL, 0);
    EXPECT_OK(ringfx_world_gather_lights(world, buffer, 0, 2));
    glGetNamedBufferSubData(buffer, 0, sizeof list, &list);
    EXPECT(list.count == 1 && is_at(list.lights[0].position, 1, 2, 3));
    EXPECT(close_to(list.lights[0].radius, 5) && is_at(list.lights[0].color, 4, 2, 0));
    EXPECT(list.lights[1].radius == 0);
    glDeleteBuffers(1, &buffer);
}

/* The middle pixel, over a ground of 0, 0, 1. */
static bool shows(ringfx_world *world, ringfx_view view, float red, float green, float blue) {
    EXPECT_OK(ringfx_world_update(world, 1.0F / 16));
    glClearColor(0, 0, 1, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    EXPECT_OK(ringfx_world_draw(world, &view));
    float pixel[4];
    glReadPixels(SIDE / 2, SIDE / 2, 1, 1, GL_RGBA, GL_FLOAT, pixel);
    fprintf(stderr, "pixel: %g %g %g\n", pixel[0], pixel[1], pixel[2]);
    return is_at(pixel, red, green, blue);
}

static const char shading[] = "vec3 ringfx_light(vec3 position, vec3 normal, bool scatters) {\n"
                              "    return vec3(ringfx_window_position().x > 2.0 ? 3.0 : 0.0);\n"
                              "}\n"
                              "vec4 ringfx_fog(vec3 position) { return vec4(0, 0, 0, 0.5); }\n";

/* The host's light triples the colour, and its fog halves it. */
static void views_are_drawn(ringfx_world *world) {
    const ringfx_effect effect =
        upload(world, SQUARE("\"color\": [2, 0, 0, 0.5], \"blend\": \"alpha\", \"lit\": true"));
    EXPECT_OK(ringfx_world_warm_up(world, &front));
    const ringfx_emitter emitter = start_alone(world, effect);
    EXPECT(shows(world, front, 1.5F, 0, 0.5F));
    ringfx_view shadow = front;
    shadow.output = RINGFX_OUTPUT_TRANSMITTANCE;
    EXPECT(shows(world, shadow, 0, 0, 0.5F));

    float screens = 0;
    uint32_t count = 0;
    EXPECT_OK(ringfx_world_read_overdraw_blocking(world, &front, effect, &screens, 1, &count));
    EXPECT(count == 1 && fabsf(screens - 0.25F) < 0.05F);

    EXPECT_OK(ringfx_emitter_set_opacity(world, emitter, 0.5F));
    EXPECT(shows(world, front, 0.75F, 0, 0.75F));
    EXPECT_OK(ringfx_emitter_set_layer_muted(world, emitter, 0, true));
    EXPECT(shows(world, front, 0, 0, 1) && alive(world) == 1);
}

int main(void) {
    const Host host = start_host();
    bytes_are_uploaded(host.context);

    ringfx_world *world = NULL;
    EXPECT_OK(ringfx_world_create(host.context, &(ringfx_world_desc){.capacity = 100}, &world));
    effects_are_queued_and_replaced(world);
    an_emitter_is_placed_driven_and_sought(world);
    births_are_thinned_and_stopped(world);
    births_follow_a_live_mesh(world);
    lights_are_gathered(world);
    ringfx_world_destroy(world);

    GLuint color = 0, framebuffer = 0;
    glCreateTextures(GL_TEXTURE_2D, 1, &color);
    glTextureStorage2D(color, 1, GL_RGBA16F, SIDE, SIDE);
    glCreateFramebuffers(1, &framebuffer);
    glNamedFramebufferTexture(framebuffer, GL_COLOR_ATTACHMENT0, color, 0);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, SIDE, SIDE);
    const ringfx_world_desc shaded = {.capacity = 100, .shading = {.source = shading}};
    EXPECT_OK(ringfx_world_create(host.context, &shaded, &world));
    views_are_drawn(world);
    ringfx_world_destroy(world);
    glDeleteFramebuffers(1, &framebuffer);
    glDeleteTextures(1, &color);
    end_host(host);
    return EXIT_SUCCESS;
}
