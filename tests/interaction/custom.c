/* Custom GLSL, and the debug buffer. */
#include "rig.h"

#include <stdio.h>
#include <string.h>

static ringfx_layer_desc custom_layer(const ringfx_burst *burst, const char *source) {
    return (ringfx_layer_desc){.spawn = {.bursts = burst, .burst_count = 1},
                               .lifetime.min = LONG_LIFE,
                               .size.min = 1,
                               .sprite = RINGFX_SPRITE_SQUARE,
                               .glsl.source = source};
}

#define CUSTOM_LAYER(particles, source) custom_layer(&(ringfx_burst){.count = (particles)}, source)

static Rig make_debug_rig(uint32_t debug_capacity, const ringfx_layer_desc *layer) {
    return make_rig(&(ringfx_world_desc){.capacity = 256, .debug_capacity = debug_capacity}, layer,
                    1);
}

GPU_TEST(hooks_steer_and_colour_their_own_layer_with_parameters_set_at_run_time) {
    const ringfx_parameter parameters[] = {{"push", {6, 0, 0, 0}}, {"x", {0.5F, 0.25F, 2, 1}}};
    ringfx_layer_desc layers[] = {
        CUSTOM_LAYER(1, "void ringfx_spawn() { ringfx_set_position(vec3(-0.25, 0, 1)); }\n"
                        "void ringfx_update(float dt) {\n"
                        "    ringfx_set_velocity(ringfx_velocity() + vec3(push.x, 0, 0) * dt);\n"
                        "}\n"
                        "vec4 ringfx_color(vec4 color) { return color * x; }"),
        CUSTOM_LAYER(1, NULL)};
    layers[0].glsl.parameters = parameters;
    layers[0].glsl.parameter_count = COUNT(parameters);
    layers[0].color = layers[1].color = (ringfx_color_range){.min = {1, 1, 0.5F, 1}};
    const Rig rig = make_rig(NULL, layers, COUNT(layers));
    run_frames(rig.world, 10, FRAME);
    float color[3];
    draw_centre(&rig, color);
    ASSERT_VECTOR(color, VECTOR(1 + 0.5F, 1 + 0.25F, 0.5F + 1), 2e-3F);

    layer_steady_begin();
    ASSERT_OK(ringfx_effect_set_parameter(rig.world, rig.effect, "push", (float[4]){-30}));
    ASSERT_OK(ringfx_effect_set_parameter(rig.world, rig.effect, "x", (float[4]){0, 4, 0, 0.5F}));
    run_frames(rig.world, 1, FRAME);
    layer_steady_end();
    draw_centre(&rig, color);
    ASSERT_VECTOR(color, VECTOR(1, 1 + 2, 0.5F), 2e-3F);
    const Particles particles = read_particles(rig.world);
    ASSERT_VECTOR(particles.at[0].velocity, VECTOR(0.5F, 0, 0), 1e-5F);
    ck_assert_float_eq(particles.at[0].position[2], 1);
    ASSERT_VECTOR(particles.at[1].position, VECTOR(0, 0, 0), 0);
    free(particles.at);

    ASSERT_RESULT(ringfx_effect_set_parameter(rig.world, rig.effect, "pull", (float[4]){0}),
                  RINGFX_INVALID);
    ASSERT_CONTAINS(gpu.log.last, "pull");
    ASSERT_RESULT(ringfx_effect_set_parameter(rig.world, rig.effect, "push", (float[4]){NAN}),
                  RINGFX_INVALID);
    ringfx_world_destroy(rig.world);
}

GPU_TEST(the_functions_show_the_particle_and_the_debug_buffer_brings_it_back) {
    ringfx_layer_desc layer = CUSTOM_LAYER(
        1, "void ringfx_update(float dt) {\n"
           "    ringfx_debug(vec4(ringfx_position(), ringfx_age()));\n"
           "    ringfx_debug(vec4(ringfx_velocity(), ringfx_lifetime()));\n"
           "    ringfx_debug(vec4(ringfx_emitter_position(), dt));\n"
           "    ringfx_debug(vec4(ringfx_seed() >> 8, ringfx_random(0u), ringfx_random(1u), 0));\n"
           "}");
    layer.velocity.speed.min = 3;
    const Rig rig = make_debug_rig(16, &layer);
    ASSERT_OK(ringfx_emitter_teleport(rig.world, rig.emitter,
                                      &(ringfx_transform){.position = {1, 2, 3}}));
    run_frames(rig.world, 1, 0.5F);
    run_frames(rig.world, 1, 0);
    run_frames(rig.world, 1, 0.25F);
    ringfx_debug_value values[9];
    ck_assert_uint_eq(await_debug(&rig, values, COUNT(values)), 8);
    ck_assert_uint_eq(values[3].frame, 1);
    ck_assert_uint_eq(values[4].frame, 3);
    ASSERT_VECTOR(values[4].value, VECTOR(1, 3.5F, 3), 1e-5F);
    ASSERT_VECTOR(values[5].value, VECTOR(0, 3, 0), 1e-5F);
    ASSERT_VECTOR(values[6].value, VECTOR(1, 2, 3), 0);
    ASSERT_VECTOR(VECTOR(values[4].value[3], values[5].value[3], values[6].value[3]),
                  VECTOR(0.5F, LONG_LIFE, 0.25F), 0);
    ck_assert_float_eq(values[7].value[0], (float)(only_particle(&rig).seed >> 8));
    ASSERT_VECTOR(values[7].value, values[3].value, 0);
    ck_assert_float_ne(values[7].value[1], values[7].value[2]);
    ringfx_world_destroy(rig.world);
}

static uint64_t gpu_bytes(void) {
    ringfx_memory memory;
    ASSERT_OK(ringfx_context_get_memory(gpu.context, &memory));
    return memory.gpu_bytes;
}

GPU_TEST(debug_values_are_bounded_and_take_no_memory_when_off) {
    const ringfx_layer_desc layer =
        CUSTOM_LAYER(25, "void ringfx_spawn() { ringfx_debug(vec4(7)); }");
    const ringfx_layer_desc plain = CUSTOM_LAYER(25, "void ringfx_spawn() {}");
    Rig rig = make_debug_rig(0, &plain);
    const uint64_t plain_bytes = gpu_bytes();
    ringfx_world_destroy(rig.world);
    for (uint32_t capacity = 0; capacity <= 10; capacity += 10) {
        rig = make_debug_rig(capacity, &layer);
        run_frames(rig.world, 2, FRAME);
        ringfx_debug_value values[32];
        ck_assert_uint_eq(await_debug(&rig, values, COUNT(values)), capacity);
        ck_assert(capacity || gpu_bytes() == plain_bytes);
        ck_assert_uint_eq(read_stats(rig.world).dropped_debug_values, capacity ? 15 : 0);
        ringfx_world_destroy(rig.world);
    }
}

GPU_TEST(a_custom_kill_is_a_death_and_children_run_their_own_code) {
    ringfx_layer_desc layers[] = {
        CUSTOM_LAYER(4, "void ringfx_update(float dt) { if (ringfx_age() > 0.1) ringfx_kill(); }"),
        {.lifetime.min = LONG_LIFE,
         .glsl.source =
             "void ringfx_spawn() { ringfx_set_position(ringfx_position() + vec3(5, 0, 0)); }"}};
    layers[0].velocity.speed.min = 8;
    layers[0].children = &(ringfx_child){.layer = "1", .count = 3};
    layers[0].child_count = 1;
    layers[0].events.death = true;
    const Rig rig = make_rig(NULL, layers, COUNT(layers));
    run_frames(rig.world, 4, 0.0625F);
    const Particles children = read_particles(rig.world);
    ck_assert_uint_eq(children.count, 12);
    for (uint32_t i = 0; i < children.count; i++)
        ASSERT_VECTOR(children.at[i].position, VECTOR(5, 1, 0), 1e-5F);
    free(children.at);
    ringfx_event events[5];
    ck_assert_uint_eq(await_events(&rig, events, COUNT(events)), 4);
    ringfx_world_destroy(rig.world);
}

GPU_TEST(a_compile_error_names_the_file_and_line_and_the_world_runs_on) {
    static const char *const faults[][2] = {
        {"// one\n\nvoid ringfx_spawn() {\n    ringfx_set_position(nowhere);\n}\n",
         "sparks.glsl:4"},
        {"\xef\xbb\xbf/* one\r\n two */\r\nvoid ringfx_update(float dt) { dt = ; }\r\n",
         "sparks.glsl:3"},
        {"void ringfx_spawn() {\n    positions[0] = vec4(0);\n}", "sparks.glsl:2"},
        {"\nfloat ringfx_spawn() { return 1.0; }", "sparks.glsl:2"},
        {"void ringfx_update() {}", "sparks.glsl"},
        {"void ringfx_spawn() {", "sparks.glsl"},
        {"void ringfx_spawn() {}\n/* never closed", "sparks.glsl"},
        {"void ringfx_updat(float dt) {}", "sparks.glsl"},
    };
    ringfx_layer_desc layer =
        CUSTOM_LAYER(1, "void ringfx_update(float dt) { ringfx_set_velocity(vec3(1, 0, 0)); }");
    const Rig rig = make_rig(NULL, &layer, 1);
    const ringfx_effect_desc desc = {.layers = &layer, .layer_count = 1};
    for (uint32_t i = 0; i < COUNT(faults); i++) {
        layer.glsl = (ringfx_glsl){.source = faults[i][0], .file = "sparks.glsl"};
        ringfx_effect effect;
        ASSERT_RESULT(i % 2 ? ringfx_effect_create(rig.world, &desc, &effect)
                            : ringfx_effect_set(rig.world, rig.effect, &desc),
                      RINGFX_SHADER_ERROR);
        ASSERT_CONTAINS(gpu.log.last, faults[i][1]);
        run_frames(rig.world, 1, 1);
        ASSERT_VECTOR(only_particle(&rig).position, VECTOR((float)i + 1, 0, 0), 1e-5F);
    }
    layer.glsl.source = "void ringfx_update(float dt) { ringfx_set_velocity(vec3(0, 2, 0)); }";
    ASSERT_OK(ringfx_effect_set(rig.world, rig.effect, &desc));
    run_frames(rig.world, 1, 1);
    ASSERT_VECTOR(only_particle(&rig).position, VECTOR(COUNT(faults), 2, 0), 1e-5F);
    layer.glsl.source = NULL;
    ASSERT_OK(ringfx_effect_set(rig.world, rig.effect, &desc));
    run_frames(rig.world, 1, 1);
    ASSERT_VECTOR(only_particle(&rig).position, VECTOR(COUNT(faults), 4, 0), 1e-5F);
    ringfx_world_destroy(rig.world);
}

GPU_TEST(names_clash_neither_with_another_effects_nor_with_the_librarys) {
    static const char format[] =
        "\xef\xbb\xbf#ifndef TAU\r\n#define TAU %d.0\r\n#endif\r\n"
        "#if defined(CUSTOM) || defined(NONE)\r\n#error\r\n#endif\r\n"
        "struct Particle { vec2 xy; float pool; };\r\n"
        "const float DEAD = 2.0, scene = 3.0;\r\n"
        "float positions[1] = float[](TAU);\r\n"
        "uint hash(uint x) { return x + 1u; } // caf\xc3\xa9\r\n"
        "float random(uint seed, uint channel) { return float(hash(seed)); }\r\n"
        "vec3 rotate(vec4 q, vec3 v) { return v.zyx * q.x; }\r\n"
        "void main() {\r\n"
        "    float GROUP_SIZE = random(4u, 0u);\r\n"
        "    Particle LAYER = Particle(vec2(DEAD * scene, GROUP_SIZE), positions[0]);\r\n"
        "    ringfx_set_position(rotate(where, vec3(LAYER.xy.xy, LAYER.pool)));\r\n"
        "}\r\n"
        "void ringfx_spawn() { main(); }";
    ringfx_world *world = make_world(&(ringfx_world_desc){.capacity = 256});
    ringfx_emitter emitters[2];
    for (int i = 0; i < 2; i++) {
        char source[sizeof format];
        snprintf(source, sizeof source, format, i + 1);
        ringfx_layer_desc layer = CUSTOM_LAYER(1, source);
        layer.glsl.parameters = &(ringfx_parameter){"where", {i ? 10 : 1}};
        layer.glsl.parameter_count = 1;
        emitters[i] = play(world, &layer, 1);
    }
    run_frames(world, 1, FRAME);
    const Particles particles = read_particles(world);
    ck_assert_uint_eq(particles.count, 2);
    for (uint32_t i = 0; i < 2; i++) {
        const bool first = particles.at[i].emitter.id == emitters[0].id;
        ASSERT_VECTOR(particles.at[i].position, first ? VECTOR(1, 5, 6) : VECTOR(20, 50, 60), 0);
    }
    free(particles.at);
    ringfx_world_destroy(world);
}

GPU_TEST(custom_code_goes_on_when_a_later_effect_brings_new_features) {
    const ringfx_layer_desc custom =
        CUSTOM_LAYER(1, "void ringfx_update(float dt) { ringfx_set_velocity(vec3(0, 0, 1)); }");
    const Rig rig = make_rig(NULL, &custom, 1);
    run_frames(rig.world, 1, 0.25F);
    const ringfx_layer_desc family[] = {
        {.spawn = ONE_BURST(3),
         .lifetime.min = 0.1F,
         .color.min = {1, 0, 0, 1},
         .children = &(ringfx_child){.layer = "1", .inherit_color = true},
         .child_count = 1},
        {.lifetime.min = 0.2F, .size.min = 1, .sprite = RINGFX_SPRITE_SQUARE}};
    play(rig.world, family, COUNT(family));
    run_frames(rig.world, 1, 0.25F);
    float color[3];
    draw_centre(&rig, color);
    ASSERT_VECTOR(color, VECTOR(4, 1, 1), 2e-3F);

    /* These take the slots that the red children leave. */
    ASSERT_OK(ringfx_emitter_burst(rig.world, rig.emitter, 0, 300));
    run_frames(rig.world, 1, 0.25F);
    draw_centre(&rig, color);
    ASSERT_VECTOR(color, VECTOR(301, 301, 301), 0.1F);
    ringfx_world_destroy(rig.world);
}

GPU_TEST(particles_turned_to_nan_die_and_spoil_neither_the_sort_nor_the_picture) {
    ringfx_layer_desc layers[] = {
        CUSTOM_LAYER(
            250,
            "float poison() { return uintBitsToFloat(0x7f800000u + (ringfx_seed() & 0x400000u)); "
            "}\n"
            "uint fate() { return ringfx_seed() % 3u; }\n"
            "void ringfx_spawn() { if (fate() == 0u) ringfx_set_position(vec3(0, poison(), 0)); }\n"
            "void ringfx_update(float dt) {\n"
            "    if (ringfx_age() == 0.0) return;\n"
            "    if (fate() == 1u) ringfx_set_position(vec3(0, -poison(), 0));\n"
            "    if (fate() == 2u) ringfx_set_velocity(vec3(0, -poison(), 0));\n"
            "}\n"
            "vec4 ringfx_color(vec4 color) { return vec4(1, poison(), 1, 1); }"),
        CUSTOM_LAYER(1, NULL), CUSTOM_LAYER(1, NULL)};
    layers[0].collision.enabled = true;
    layers[1].color = (ringfx_color_range){.min = {1, 0, 0, 0.5F}};
    layers[1].offset[2] = 1;
    layers[2].color = (ringfx_color_range){.min = {0, 0, 1, 1}};
    layers[2].offset[2] = -1;
    for (uint32_t i = 0; i < COUNT(layers); i++)
        layers[i].blend = RINGFX_BLEND_ALPHA;
    const Rig rig = make_rig(&(ringfx_world_desc){.capacity = 252}, layers, COUNT(layers));
    add_collider(&rig, &(ringfx_collider_desc){.position = {0, -1, 0}});
    for (int frame = 0; frame < 2; frame++) {
        run_frames(rig.world, 1, FRAME);
        float color[3];
        draw_centre(&rig, color);
        ASSERT_VECTOR(color, VECTOR(0.5F, 0, 0.5F), 2e-3F);
    }
    ck_assert_uint_eq(read_stats(rig.world).alive, 2);
    ASSERT_OK(ringfx_emitter_burst(rig.world, rig.emitter, 1, 250));
    run_frames(rig.world, 1, FRAME);
    ck_assert_uint_eq(count_in_layer(&rig, 1), 251);
    ringfx_world_destroy(rig.world);
}
