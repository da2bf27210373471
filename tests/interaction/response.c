/* What a contact does: bouncing, sliding, resting and killing. */
#include "rig.h"

static const int rates[] = {30, 60, 300};

static ringfx_layer_desc falling_layer(float bounce, float friction) {
    return (ringfx_layer_desc){
        .lifetime.min = LONG_LIFE,
        .gravity = {0, -GRAVITY, 0},
        .collision = {.enabled = true, .bounce = bounce, .friction = friction},
        .events.collision = true};
}

static void run_seconds(const Rig *rig, float seconds, int rate) {
    run_frames(rig->world, (uint32_t)lroundf(seconds * (float)rate), 1.0F / (float)rate);
}

/* It is near the place, and from now on keeps every bit of its position and reports nothing. */
static void assert_at_rest(const Rig *rig, const float place[3], float tolerance, int rate) {
    ringfx_event events[256];
    await_events(rig, events, COUNT(events));
    const ringfx_particle resting = only_particle(rig);
    ASSERT_VECTOR(resting.position, place, tolerance);
    for (uint32_t frames = 1; frames < 32; frames *= 2) {
        run_frames(rig->world, frames, 1.0F / (float)rate);
        const ringfx_particle later = only_particle(rig);
        ASSERT_VECTOR(later.position, resting.position, 0);
        ASSERT_VECTOR(later.velocity, VECTOR(0, 0, 0), 1e-6F);
    }
    ck_assert_uint_eq(await_events(rig, events, COUNT(events)), 0);
}

GPU_TEST(bounce_and_friction_are_shares_of_the_speed_at_any_frame_rate) {
    const ringfx_layer_desc layer = falling_layer(0.6F, 0.25F);
    const Rig rig = make_rig(NULL, &layer, 1);
    add_collider(&rig, &(ringfx_collider_desc){0});
    const float fall = sqrtf(2 / GRAVITY), rise = 0.6F * GRAVITY * fall, since = 0.7F - fall;
    for (uint32_t i = 0; i < COUNT(rates); i++) {
        place_particle(&rig, VECTOR(0, 1, 0), VECTOR(2, 0, 0));
        run_seconds(&rig, 0.7F, rates[i]);
        const ringfx_particle particle = only_particle(&rig);
        ASSERT_VECTOR(particle.velocity, VECTOR(1.5F, rise - GRAVITY * since, 0), 1e-3F);
        ASSERT_VECTOR(particle.position,
                      VECTOR(2 * fall + 1.5F * since, (rise - GRAVITY * since / 2) * since, 0),
                      1e-3F);
    }
    ringfx_world_destroy(rig.world);
}

GPU_TEST(a_slide_slows_by_friction_times_gravity) {
    const ringfx_layer_desc layer = falling_layer(0.5F, 0.4F);
    const Rig rig = make_rig(NULL, &layer, 1);
    add_collider(&rig, &(ringfx_collider_desc){0});
    for (uint32_t i = 0; i < COUNT(rates); i++) {
        place_particle(&rig, VECTOR(0, 0, 0), VECTOR(0, 0, 2));
        run_seconds(&rig, 0.2F, rates[i]);
        ASSERT_VECTOR(only_particle(&rig).velocity, VECTOR(0, 0, 2 - 0.4F * GRAVITY * 0.2F), 2e-3F);
        run_seconds(&rig, 0.4F, rates[i]);
        assert_at_rest(&rig, VECTOR(0, 0, 2 * 2 / (2 * 0.4F * GRAVITY)), 2e-3F, rates[i]);
    }
    ringfx_world_destroy(rig.world);
}

GPU_TEST(a_slope_holds_a_particle_until_it_is_steeper_than_the_friction) {
    const ringfx_layer_desc layer = falling_layer(0, 0.8F);
    const Rig rig = make_rig(NULL, &layer, 1);
    const ringfx_collider slope = add_collider(&rig, &(ringfx_collider_desc){.normal = {3, 4, 0}});
    place_particle(&rig, VECTOR(0, 0, 0), VECTOR(0, 0, 0));
    run_seconds(&rig, 0.1F, 60);
    assert_at_rest(&rig, VECTOR(0, 0, 0), 1e-4F, 60);

    ASSERT_OK(ringfx_collider_set(rig.world, slope, &(ringfx_collider_desc){.normal = {4, 3, 0}}));
    run_seconds(&rig, 1, 60);
    const float distance = GRAVITY * (0.8F - 0.8F * 0.6F) / 2;
    ASSERT_VECTOR(only_particle(&rig).position, VECTOR(0.6F * distance, -0.8F * distance, 0),
                  5e-3F);
    ringfx_world_destroy(rig.world);
}

GPU_TEST(a_bouncing_particle_comes_to_rest_on_each_solid) {
    static const ringfx_collider_desc solids[] = {
        {RINGFX_COLLIDER_PLANE, .position = {0}},
        {RINGFX_COLLIDER_SPHERE, {0, -2, 0}, .radius = 2},
        {RINGFX_COLLIDER_CAPSULE, {0, -1, 0}, {1, 0, 0, 1}, .radius = 1, .length = 2},
        {RINGFX_COLLIDER_BOX, {0, -0.005F, 0}, .size = {1, 0.01F, 1}},
    };
    ringfx_layer_desc layer = falling_layer(0.6F, 0.5F);
    layer.collision.radius = 0.05F;
    const Rig rig = make_rig(NULL, &layer, 1);
    for (uint32_t i = 0; i < COUNT(solids) * COUNT(rates); i++) {
        const int rate = rates[i % COUNT(rates)];
        const float height = i % 2 ? 1000 : 0;
        ringfx_collider_desc solid = solids[i / COUNT(rates)];
        solid.position[1] += height;
        const ringfx_collider collider = add_collider(&rig, &solid);
        place_particle(&rig, VECTOR(0, height + 0.1F, 0), VECTOR(0, 0, 0));
        run_seconds(&rig, 0.5F, rate);
        assert_at_rest(&rig, VECTOR(0, height + 0.05F, 0), 1e-4F + 3e-6F * height, rate);
        ASSERT_OK(ringfx_collider_release(rig.world, collider));
    }
    ringfx_world_destroy(rig.world);
}

GPU_LOOP_TEST(a_particle_without_friction_rests_at_the_bottom_of_a_pit, 3) {
    const float steepness = (const float[]){0.4F, 1, 4}[_i];
    const ringfx_layer_desc layer = falling_layer(0.2F, 0);
    const Rig rig = make_rig(NULL, &layer, 1);
    add_collider(&rig, &(ringfx_collider_desc){.normal = {steepness, 1, 0}});
    add_collider(&rig, &(ringfx_collider_desc){.normal = {-steepness, 1, 0}});
    place_particle(&rig, VECTOR(0.02F, 0.1F, 0), VECTOR(0, 0, 0));
    run_seconds(&rig, 3, 60);
    assert_at_rest(&rig, VECTOR(0, 0, 0), 1e-3F, 60);

    place_particle(&rig, VECTOR(0.02F, 0.1F, 0), VECTOR(0, 0, 1));
    run_seconds(&rig, 3, 60);
    ASSERT_VECTOR(only_particle(&rig).position, VECTOR(0, 0, 3), 0.02F);

    add_collider(&rig, &(ringfx_collider_desc){.normal = {0, 1, steepness}});
    add_collider(&rig, &(ringfx_collider_desc){.normal = {0, 1, -steepness}});
    place_particle(&rig, VECTOR(0.02F, 0.1F, 0.01F), VECTOR(0, 0, 0));
    run_seconds(&rig, 3, 60);
    assert_at_rest(&rig, VECTOR(0, 0, 0), 1e-3F, 60);
    ringfx_world_destroy(rig.world);
}

static void bowl(const float position[3], float value[3]) {
    value[0] = 1.5F - length_of(position);
}

GPU_TEST(a_particle_swings_through_a_field_bowl_as_a_pendulum_and_then_rests) {
    ringfx_layer_desc layer = falling_layer(0, 0);
    const Rig rig = make_rig(NULL, &layer, 1);
    add_collider(&rig, &(ringfx_collider_desc){RINGFX_COLLIDER_FIELD, .size = {4, 4, 4},
                                               .field = make_field(&rig, 4, bowl)});
    const float angle = 0.6F, x = 1.5F * sinf(angle), y = -1.5F * cosf(angle);
    const float half_period = 3.14159265F * sqrtf(1.5F / GRAVITY) * (1 + angle * angle / 16);
    place_particle(&rig, VECTOR(x, y, 0), VECTOR(0, 0, 0));
    run_seconds(&rig, half_period / 2, 60);
    ASSERT_VECTOR(only_particle(&rig).position, VECTOR(0, -1.5F, 0), 0.04F);
    run_seconds(&rig, half_period / 2, 60);
    ASSERT_VECTOR(only_particle(&rig).position, VECTOR(-x, y, 0), 0.04F);

    layer.collision.friction = 0.15F;
    ASSERT_OK(ringfx_effect_set(rig.world, rig.effect, &(ringfx_effect_desc){NULL, &layer, 1}));
    run_seconds(&rig, 4, 60);
    assert_at_rest(&rig, VECTOR(0, -1.5F, 0), 1.5F * 0.15F, 60);
    ringfx_world_destroy(rig.world);
}

GPU_LOOP_TEST(a_particle_rests_when_a_force_volume_or_custom_code_holds_it_down, 2) {
    ringfx_layer_desc layer = falling_layer(0.5F, 0.5F);
    layer.gravity[1] = 0;
    if (_i)
        layer.glsl.source = "void ringfx_update(float dt) {\n"
                            "    ringfx_set_velocity(ringfx_velocity() - vec3(0, 10.0 * dt, 0));\n"
                            "}";
    const Rig rig = make_rig(NULL, &layer, 1);
    add_collider(&rig, &(ringfx_collider_desc){RINGFX_COLLIDER_SPHERE, .radius = 1});
    const ringfx_force_desc attractor = {.strength = GRAVITY, .duration = LONG_LIFE};
    if (!_i)
        ASSERT_OK(ringfx_force_create(rig.world, &attractor, NULL));
    for (uint32_t i = 0; i < COUNT(rates); i++) {
        place_particle(&rig, VECTOR(0, 1.1F, 0), VECTOR(0, 0, 0));
        run_seconds(&rig, 1, rates[i]);
        assert_at_rest(&rig, VECTOR(0, 1, 0), 1e-4F, rates[i]);
    }
    ringfx_world_destroy(rig.world);
}

GPU_TEST(a_moving_platform_carries_what_rests_on_it) {
    const ringfx_layer_desc layer = falling_layer(0.5F, 0.5F);
    const Rig rig = make_rig(NULL, &layer, 1);
    ringfx_collider_desc platform = {RINGFX_COLLIDER_BOX, {0, -0.5F, 0}, .size = {2, 1, 2}};
    const ringfx_collider collider = add_collider(&rig, &platform);
    place_particle(&rig, VECTOR(0, 0, 0), VECTOR(0, 0.2F, 0));
    for (int frame = 1; frame <= 60; frame++) {
        platform.position[0] = (float)frame * FRAME;
        platform.position[1] = 0.2F * (float)frame * FRAME - 0.5F;
        ASSERT_OK(ringfx_collider_set(rig.world, collider, &platform));
        run_frames(rig.world, 1, FRAME);
    }
    const float slipped = 1 / (2 * 0.5F * GRAVITY);
    ASSERT_VECTOR(only_particle(&rig).position, VECTOR(1 - slipped, 0.2F, 0), 2e-3F);
    ASSERT_VECTOR(only_particle(&rig).velocity, VECTOR(1, 0.2F, 0), 1e-3F);
    ringfx_event event;
    ck_assert_uint_eq(await_events(&rig, &event, 1), 0);
    ringfx_world_destroy(rig.world);
}

GPU_TEST(kill_ends_a_particle_at_the_gentlest_touch) {
    ringfx_layer_desc layer = falling_layer(1, 0);
    layer.collision.kill = true;
    const Rig rig = make_rig(NULL, &layer, 1);
    add_collider(&rig, &(ringfx_collider_desc){0});
    const ringfx_explicit_particle particles[] = {
        {{0, 1e-4F, 0}, {0}}, {{1, -1, 0}, {0}}, {{2, 0, 0}, {0, 1, 0}}};
    place_particles(&rig, particles, COUNT(particles));
    run_frames(rig.world, 11, FRAME);
    ck_assert_float_eq(only_particle(&rig).position[0], 2);
    run_frames(rig.world, 2, FRAME);
    ck_assert_uint_eq(read_stats(rig.world).alive, 0);
    ringfx_event events[4];
    ck_assert_uint_eq(await_events(&rig, events, COUNT(events)), 3);
    ringfx_world_destroy(rig.world);
}

GPU_TEST(a_slide_crosses_the_seams_of_a_tiled_floor) {
    enum {
        SLIDERS = 500
    };
    const ringfx_layer_desc layer = falling_layer(0.5F, 0);
    const Rig rig = make_rig(NULL, &layer, 1);
    for (int i = 0; i < 8; i++)
        add_collider(&rig, &(ringfx_collider_desc){RINGFX_COLLIDER_BOX,
                                                   {0.01F * (float)i, -0.5F, 0},
                                                   .size = {0.01F, 1, 2}});
    ringfx_explicit_particle sliders[SLIDERS] = {0};
    for (int i = 0; i < SLIDERS; i++)
        sliders[i].velocity[0] = 0.02F + 0.05F * (float)i / SLIDERS;
    place_particles(&rig, sliders, SLIDERS);
    run_seconds(&rig, 1, 60);
    const Particles slid = read_particles(rig.world);
    ck_assert_uint_eq(slid.count, SLIDERS);
    for (uint32_t i = 0; i < slid.count; i++) {
        ck_assert_float_gt(slid.at[i].velocity[0], 0.0199F);
        ASSERT_VECTOR(slid.at[i].position, VECTOR(slid.at[i].velocity[0], 0, 0), 1e-4F);
    }
    free(slid.at);
    ringfx_world_destroy(rig.world);
}

GPU_TEST(sparks_thrown_into_a_tilted_crate_all_come_to_rest_inside_it) {
    ringfx_layer_desc layer = falling_layer(0.4F, 0.3F);
    layer.spawn = (ringfx_spawn)ONE_BURST(200);
    layer.velocity = (ringfx_velocity){.spread_degrees = 180, .speed = {1, 6}};
    layer.drag = 0.5F;
    layer.collision.radius = 0.02F;
    const Rig rig = make_rig(NULL, &layer, 1);
    static const float normals[3][3] = {{2.0F / 3, 2.0F / 3, 1.0F / 3},
                                        {-2.0F / 3, 1.0F / 3, 2.0F / 3},
                                        {1.0F / 3, -2.0F / 3, 2.0F / 3}};
    float corner[3] = {0};
    for (int i = 0; i < 6; i++) {
        ringfx_collider_desc wall = {0};
        for (int axis = 0; axis < 3; axis++) {
            wall.normal[axis] = normals[i / 2][axis] * (i % 2 ? -1.0F : 1.0F);
            wall.position[axis] = -0.25F * wall.normal[axis];
        }
        for (int axis = 0; axis < 3 && wall.normal[1] > 0; axis++)
            corner[axis] -= (0.25F - layer.collision.radius) * wall.normal[axis];
        add_collider(&rig, &wall);
    }
    run_seconds(&rig, 4, 60);
    const Particles settled = read_particles(rig.world);
    run_seconds(&rig, 0.25F, 60);
    const Particles later = read_particles(rig.world);
    ck_assert_uint_eq(later.count, 200);
    for (uint32_t i = 0; i < later.count; i++) {
        ASSERT_VECTOR(later.at[i].position, settled.at[i].position, 0);
        ASSERT_VECTOR(later.at[i].position, corner, 0.31F);
    }
    free(settled.at);
    free(later.at);
    ringfx_world_destroy(rig.world);
}
