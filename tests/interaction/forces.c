/* The world's force volumes. */
#include "rig.h"

static Rig make_drifting_rig(uint32_t force_mask, bool collides) {
    const ringfx_layer_desc layer = {.lifetime.min = LONG_LIFE,
                                     .force_mask = force_mask,
                                     .collision.enabled = collides,
                                     .events.collision = collides};
    return make_rig(NULL, &layer, 1);
}

static ringfx_force add_force(const Rig *rig, const ringfx_force_desc *desc) {
    ringfx_force force = {0};
    ASSERT_OK(ringfx_force_create(rig->world, desc, &force));
    return force;
}

static void assert_acceleration(const Rig *rig, const float position[3], const float expected[3]) {
    const float dt = 1e-3F;
    place_particle(rig, position, VECTOR(0, 0, 0));
    run_frames(rig->world, 1, dt);
    const ringfx_particle particle = only_particle(rig);
    const float *gained = particle.velocity;
    ASSERT_VECTOR(VECTOR(gained[0] / dt, gained[1] / dt, gained[2] / dt), expected, 5e-3F);
}

/* Layers that collide take the volumes in another pass, so each test runs with both. */
GPU_LOOP_TEST(each_force_volume_follows_its_formula, 2) {
    static const struct {
        ringfx_force_desc force;
        float position[3], acceleration[3];
    } cases[] = {
        {{RINGFX_FORCE_ATTRACTOR, {1, 1, 1}, .strength = 10}, {4, 5, 1}, {-6, -8, 0}},
        {{RINGFX_FORCE_ATTRACTOR, {1, 1, 1}, .strength = 10}, {1, 1, 1}, {0}},
        {{RINGFX_FORCE_BLAST, .strength = 10, .radius = 20}, {0, 3, 4}, {0, 4.5F, 6}},
        {{RINGFX_FORCE_BLAST, .strength = 10, .radius = 4}, {0, 3, 4}, {0}},
        {{RINGFX_FORCE_WIND, {1, 0, 0}, {0, 0, 7}, .strength = -8, .radius = 4},
         {2, 0, 0},
         {0, 0, -6}},
        {{RINGFX_FORCE_VORTEX, .strength = 4, .pull = 2, .radius = 4}, {2, 50, 0}, {-1, 0, -2}},
    };
    const Rig rig = make_drifting_rig(0, _i);
    for (uint32_t i = 0; i < COUNT(cases); i++) {
        const ringfx_force force = add_force(&rig, &cases[i].force);
        assert_acceleration(&rig, cases[i].position, cases[i].acceleration);
        ASSERT_OK(ringfx_force_release(rig.world, force));
    }
    assert_acceleration(&rig, VECTOR(1, 0, 0), VECTOR(0, 0, 0));
    ringfx_world_destroy(rig.world);
}

GPU_LOOP_TEST(force_volumes_add_up_by_mask_and_can_be_moved, 2) {
    const Rig rig = make_drifting_rig(6, _i);
    add_force(&rig, &(ringfx_force_desc){RINGFX_FORCE_WIND, .strength = 100, .mask = 9});
    add_force(&rig, &(ringfx_force_desc){RINGFX_FORCE_WIND, .strength = 1, .mask = 3});
    const ringfx_force attractor =
        add_force(&rig, &(ringfx_force_desc){.position = {1, 0, 0}, .strength = 2});
    assert_acceleration(&rig, VECTOR(0, 0, 0), VECTOR(2, 1, 0));
    ASSERT_OK(ringfx_force_set(rig.world, attractor,
                               &(ringfx_force_desc){.position = {0, 0, 1}, .strength = 3}));
    assert_acceleration(&rig, VECTOR(0, 0, 0), VECTOR(0, 1, 3));
    ASSERT_OK(ringfx_world_shift_origin(rig.world, VECTOR(0, 0, 2)));
    assert_acceleration(&rig, VECTOR(0, 0, 0), VECTOR(0, 1, -3));
    ringfx_world_destroy(rig.world);
}

GPU_LOOP_TEST(a_blast_gives_the_same_impulse_at_any_frame_rate_and_then_ends, 2) {
    const Rig rig = make_drifting_rig(0, _i);
    for (uint32_t frames = 1; frames <= 100; frames *= 10) {
        place_particle(&rig, VECTOR(1, 0, 0), VECTOR(0, 0, 0));
        const ringfx_force blast = add_force(
            &rig, &(ringfx_force_desc){RINGFX_FORCE_BLAST, .strength = 100, .duration = 0.033F});
        run_frames(rig.world, 1, 0);
        ck_assert(ringfx_force_is_alive(rig.world, blast));
        run_frames(rig.world, frames, 0.2F / (float)frames);
        ck_assert(!ringfx_force_is_alive(rig.world, blast));
        ASSERT_VECTOR(only_particle(&rig).velocity, VECTOR(3.3F, 0, 0), 1e-3F);
        ASSERT_RESULT(ringfx_force_release(rig.world, blast), RINGFX_INVALID);
    }
    ringfx_world_destroy(rig.world);
}

static void shear(const float position[3], float value[3]) {
    value[0] = position[1];
    value[1] = 2 * position[2];
    value[2] = -position[0];
}

static void steady_x(const float position[3], float value[3]) {
    (void)position;
    value[0] = 1;
}

GPU_LOOP_TEST(a_vector_field_fills_its_box_and_outlives_its_id, 2) {
    const Rig rig = make_drifting_rig(0, _i);
    const ringfx_field steady = make_field(&rig, 1, steady_x), sheared = make_field(&rig, 2, shear);
    add_force(
        &rig,
        &(ringfx_force_desc){
            RINGFX_FORCE_FIELD, {10, 0, 0}, .strength = 3, .field = sheared, .size = {2, 4, 8}});
    add_force(&rig, &(ringfx_force_desc){RINGFX_FORCE_FIELD, .strength = 5, .field = steady,
                                         .size = {1, 1, 1}});
    ASSERT_OK(ringfx_field_release(rig.world, sheared));
    assert_acceleration(&rig, VECTOR(10.5F, -0.5F, 3), VECTOR(3 * -0.25F, 3 * 1.5F, 3 * -0.5F));
    assert_acceleration(&rig, VECTOR(10.5F, -2.1F, 3), VECTOR(0, 0, 0));
    assert_acceleration(&rig, VECTOR(0.499F, 0, 0), VECTOR(5, 0, 0));
    ringfx_world_destroy(rig.world);
}

GPU_TEST(a_layers_own_vector_field_moves_with_its_emitter) {
    Rig rig = {.world = make_world(&(ringfx_world_desc){.capacity = 256})};
    const ringfx_force_desc force = {RINGFX_FORCE_FIELD, .strength = 2,
                                     .field = make_field(&rig, 2, shear), .size = {2, 2, 2}};
    const ringfx_layer_desc layer = {.lifetime.min = LONG_LIFE, .forces = &force, .force_count = 1};
    rig.effect = make_effect(rig.world, &layer, 1);
    rig.emitter =
        make_emitter(rig.world, &(ringfx_emitter_desc){rig.effect, .position = {0, 5, 0}});
    ASSERT_OK(ringfx_field_release(rig.world, force.field));
    assert_acceleration(&rig, VECTOR(0.5F, 5.25F, 0), VECTOR(0.5F, 0, -1));
    ringfx_world_destroy(rig.world);
}
