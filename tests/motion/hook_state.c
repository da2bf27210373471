/* What hooks know of a particle's birth and its emitter, and what they keep. */
#include "effects/picture.h"

WORLD_TEST(hooks_know_the_place_in_the_burst_and_keep_their_storage) {
    const ringfx_child child = {.layer = "0", .count = 2};
    const ringfx_layer_desc layers[] = {
        {.spawn = {.rate = 10, .bursts = &(ringfx_burst){.count = 3}, .burst_count = 1},
         .lifetime.min = 9,
         .glsl.source = "void ringfx_update(float dt) {\n"
                        "    ringfx_set_storage(ringfx_storage() + vec4(0, 0, 0, dt));\n"
                        "    ringfx_set_position(vec3(ringfx_index(), ringfx_burst_size(), "
                        "ringfx_storage().w));\n"
                        "}"},
        {.spawn = ONE_BURST(1), .lifetime.min = 0.1F, .children = &child, .child_count = 1}};
    const ringfx_emitter emitter = play(world, layers, 2);
    /* The second time, the slots have been used before. */
    for (int round = 0; round < 2; round++) {
        run_frames(world, 4, 0.1F);
        const Particles particles = living();
        uint32_t indices[4] = {0};
        for (const ringfx_particle *it = particles.at; it < particles.at + particles.count; it++) {
            ck_assert_float_lt(it->position[1], 4);
            indices[(int)it->position[1]] += 1U << (int)it->position[0];
            ASSERT_NEAR(it->position[2], it->age, 1e-5);
        }
        ck_assert(indices[0] == 0xf && indices[1] == 0 && indices[2] == 0x3 && indices[3] == 0x7);
        ASSERT_OK(ringfx_emitter_clear(world, emitter));
        ASSERT_OK(ringfx_emitter_restart(world, emitter));
    }
}

WORLD_TEST(spawn_hook_has_the_time_of_its_birth_and_the_transform) {
    const ringfx_layer_desc layer = {
        .spawn.rate = 10,
        .glsl.source = "void ringfx_spawn() {\n"
                       "    vec4 local = vec4(ringfx_emitter_time(), 0, 1, 1);\n"
                       "    ringfx_set_position((ringfx_emitter_transform() * local).xyz);\n"
                       "}"};
    make_emitter(world, &(ringfx_emitter_desc){.effect = make_effect(world, &layer, 1),
                                               .position = {5, 0, 0},
                                               .rotation = QUARTER_TURN_ABOUT_Z,
                                               .scale = 2});
    run_frames(world, 3, 0.2F);
    const Particles particles = oldest_first(living());
    ck_assert_uint_eq(particles.count, 6);
    for (uint32_t i = 0; i < particles.count; i++)
        ASSERT_VECTOR(particles.at[i].position, 5, 2 * (i + 0.5) / 10, 2, 1e-5);
}

WORLD_TEST(size_and_rotation_stay_as_a_hook_last_set_them) {
    static Picture picture;
    const ringfx_layer_desc layer = {
        .spawn = ONE_BURST(1),
        .offset = {50, 50, 0},
        .sprite = RINGFX_SPRITE_SQUARE,
        .size.min = 4,
        .aspect = 5,
        .glsl.source =
            "void ringfx_spawn() { ringfx_set_rotation(30.0); }\n"
            "void ringfx_update(float dt) {\n"
            "    if (ringfx_age() > 0.05)\n"
            "        ringfx_set_size(ringfx_age() < 0.15 ? 10.0 : uintBitsToFloat(0x7f800000u));\n"
            "}"};
    play(world, &layer, 1);
    for (int i = 0; i < 3; i++) {
        step(0.1F);
        take_picture(&picture, 0);
        const Mark mark = mark_in(&picture, 0, 0, 100);
        ASSERT_NEAR(mark.area, i ? 500 : 80, 12);
        ASSERT_NEAR(mark.degrees, 30, 2);
    }
}
