/* Where particles meet each kind of collider. */
#include "rig.h"

#include <string.h>

#define ROOT_HALF 0.70710678F
#define EIGHTH_TURN_ABOUT_Z                                                                        \
    { 0, 0, 0.38268343F, 0.92387953F }

static Rig make_bouncing_rig(float radius, uint32_t mask) {
    const ringfx_layer_desc layer = {
        .lifetime.min = LONG_LIFE,
        .collision = {.enabled = true, .bounce = 1, .radius = radius, .mask = mask},
        .events.collision = true};
    return make_rig(NULL, &layer, 1);
}

typedef struct Shot {
    ringfx_collider_desc collider;
    float surface[3], normal[3], velocity[3];
} Shot;

/* Aims to touch after 0.21 s, and expects the mirrored path 0.29 s later. */
static void check_shot(const Rig *rig, const Shot *shot, float radius, float tolerance) {
    float start[3], end[3], mirrored[3], closing = 0;
    for (int i = 0; i < 3; i++)
        closing -= shot->velocity[i] * shot->normal[i];
    for (int i = 0; i < 3; i++) {
        const float centre = shot->surface[i] + radius * shot->normal[i];
        mirrored[i] = shot->velocity[i] + 2 * closing * shot->normal[i];
        start[i] = centre - 0.21F * shot->velocity[i];
        end[i] = centre + 0.29F * mirrored[i];
    }
    const ringfx_collider collider = add_collider(rig, &shot->collider);
    place_particle(rig, start, shot->velocity);
    run_frames(rig->world, 30, FRAME);
    ringfx_event events[2];
    ck_assert_uint_eq(await_events(rig, events, 2), 1);
    ASSERT_VECTOR(events[0].position, shot->surface, tolerance);
    ASSERT_VECTOR(events[0].normal, shot->normal, tolerance);
    const ringfx_particle particle = only_particle(rig);
    ASSERT_VECTOR(particle.velocity, mirrored, 2 * tolerance * length_of(mirrored));
    ASSERT_VECTOR(particle.position, end, tolerance * (1 + length_of(mirrored)));
    ASSERT_OK(ringfx_collider_release(rig->world, collider));
}

static const Shot shots[] = {
    {{.position = {0, -1, 0}}, {2, -1, 3}, {0, 1, 0}, {1, -4, 2}},
    {{.position = {1, 0, 0}, .normal = {3, 4, 0}}, {1, 0, 5}, {0.6F, 0.8F, 0}, {-3, 0, 1}},
    {{.rotation = EIGHTH_TURN_ABOUT_Z}, {1, 1, 0}, {-ROOT_HALF, ROOT_HALF, 0}, {0, -3, 0}},
    {{RINGFX_COLLIDER_SPHERE, {1, 2, 3}, .radius = 2},
     {2.2F, 2, 4.6F},
     {0.6F, 0, 0.8F},
     {0, 1, -5}},
    {{RINGFX_COLLIDER_CAPSULE, .radius = 1, .length = 4},
     {0.6F, 1.5F, 0.8F},
     {0.6F, 0, 0.8F},
     {-4, -9, 0}},
    {{RINGFX_COLLIDER_CAPSULE, .radius = 1, .length = 4},
     {0.6F, -2.8F, 0},
     {0.6F, -0.8F, 0},
     {0, 5, 0}},
    {{RINGFX_COLLIDER_CAPSULE, .radius = 1, .length = 4},
     {0.8F, 2.6F, 0},
     {0.8F, 0.6F, 0},
     {-50, 9, 0}},
    {{RINGFX_COLLIDER_CAPSULE, .rotation = {ROOT_HALF, 0, 0, ROOT_HALF}, .radius = 1, .length = 6},
     {0, 1, 2.5F},
     {0, 1, 0},
     {0, -5, 1}},
    {{RINGFX_COLLIDER_BOX, {0, 1, 0}, .size = {2, 4, 6}}, {0.5F, 2, -3}, {0, 0, -1}, {1, 1, 4}},
    {{RINGFX_COLLIDER_BOX, .rotation = EIGHTH_TURN_ABOUT_Z, .size = {2, 4, 6}},
     {ROOT_HALF, ROOT_HALF, 2},
     {ROOT_HALF, ROOT_HALF, 0},
     {-4, 0, 0}},
};

GPU_LOOP_TEST(each_solid_mirrors_a_path_at_the_radius, 2) {
    const float radius = _i ? 0.25F : 0;
    const Rig rig = make_bouncing_rig(radius, 0);
    for (uint32_t i = 0; i < COUNT(shots); i++)
        check_shot(&rig, &shots[i], radius, 5e-4F);
    ringfx_world_destroy(rig.world);
}

static void unit_ball(const float position[3], float value[3]) {
    value[0] = length_of(position) - 1;
}

static void floor_at_zero(const float position[3], float value[3]) {
    value[0] = position[1];
}

GPU_TEST(distance_fields_are_solid_below_zero_and_within_their_box) {
    const Rig rig = make_bouncing_rig(0.1F, 0);
    Shot shot = {{RINGFX_COLLIDER_FIELD, {5, 0, 0}, .size = {4, 4, 4}},
                 {5.6F, 0.8F, 0},
                 {0.6F, 0.8F, 0},
                 {0, -5, 0}};
    shot.collider.field = make_field(&rig, 4, unit_ball);
    check_shot(&rig, &shot, 0.1F, 0.02F);
    shot.velocity[1] = -500;
    check_shot(&rig, &shot, 0.1F, 0.02F);

    shot = (Shot){{RINGFX_COLLIDER_FIELD, .rotation = EIGHTH_TURN_ABOUT_Z, .size = {4, 4, 4}},
                  {1, 1, 0},
                  {-ROOT_HALF, ROOT_HALF, 0},
                  {0, -3, 0}};
    shot.collider.field = make_field(&rig, 4, floor_at_zero);
    check_shot(&rig, &shot, 0.1F, 0.005F);
    add_collider(&rig, &shot.collider);
    place_particle(&rig, VECTOR(0, 1, 2.5F), VECTOR(0, -4, 0));
    run_frames(rig.world, 30, FRAME);
    ASSERT_VECTOR(only_particle(&rig).position, VECTOR(0, -1, 2.5F), 1e-4F);
    ringfx_world_destroy(rig.world);
}

enum {
    DEPTH_SIDE = 64
};

/* A camera at (0, 0, 5) with a right angle of view sees the wall z = 0.75 x where x is above -2,
 * and nothing elsewhere. Its near and far planes are at 1 and 21. */
static GLuint make_wall_depth(bool reversed, bool zero_to_one, float projection[16]) {
    const float at_near = reversed      ? 1
                          : zero_to_one ? 0
                                        : -1,
                at_far = !reversed     ? 1
                         : zero_to_one ? 0
                                       : -1;
    const float slope = (at_near - at_far) * 21 / 20, offset = at_near - slope;
    memcpy(projection, (float[16]){[0] = 1, [5] = 1, [10] = -offset, [11] = -1, [14] = slope},
           16 * sizeof(float));
    float depths[DEPTH_SIDE * DEPTH_SIDE];
    for (int i = 0; i < DEPTH_SIDE * DEPTH_SIDE; i++) {
        const float across = ((float)(i % DEPTH_SIDE) + 0.5F) * 2 / DEPTH_SIDE - 1;
        const float distance = 5 / (1 + 0.75F * across);
        const float depth = across * distance > -2 ? offset + slope / distance : at_far;
        depths[i] = zero_to_one ? depth : 0.5F + 0.5F * depth;
    }
    GLuint texture = 0;
    glCreateTextures(GL_TEXTURE_2D, 1, &texture);
    glTextureStorage2D(texture, 1, GL_DEPTH_COMPONENT32F, DEPTH_SIDE, DEPTH_SIDE);
    glTextureSubImage2D(texture, 0, 0, 0, DEPTH_SIDE, DEPTH_SIDE, GL_DEPTH_COMPONENT, GL_FLOAT,
                        depths);
    return texture;
}

static void assert_flies_freely(const Rig *rig, const float start[3], const float velocity[3]) {
    place_particle(rig, start, velocity);
    run_frames(rig->world, 30, FRAME);
    float end[3];
    for (int i = 0; i < 3; i++)
        end[i] = start[i] + 0.5F * velocity[i];
    ASSERT_VECTOR(only_particle(rig).position, end, 1e-3F);
}

GPU_TEST(a_step_that_reads_a_depth_buffer_has_a_texture_barrier) {
    static const float view[16] = {[0] = 1, [5] = 1, [10] = 1, [14] = -5, [15] = 1};
    const Rig rig = make_bouncing_rig(0.1F, 0);
    place_particle(&rig, VECTOR(0, 0, 1), VECTOR(0, 0, 0));
    run_frames(rig.world, 2, FRAME);
    ck_assert_uint_eq(layer_calls("glTextureBarrier"), 0);
    float projection[16];
    const GLuint depth = make_wall_depth(false, false, projection);
    add_collider(&rig,
                 &(ringfx_collider_desc){RINGFX_COLLIDER_DEPTH,
                                         .depth = {depth, view, projection, .thickness = 0.5F}});
    run_frames(rig.world, 2, FRAME);
    ck_assert_uint_eq(layer_calls("glTextureBarrier"), 2);
    ringfx_world_destroy(rig.world);
}

GPU_TEST(a_depth_buffer_is_solid_to_its_thickness_in_each_convention) {
    static const float view[16] = {[0] = 1, [5] = 1, [10] = 1, [14] = -5, [15] = 1};
    const Rig rig = make_bouncing_rig(0.1F, 0);
    for (int convention = 0; convention < 4; convention++) {
        float projection[16];
        Shot shot = {
            {.type = RINGFX_COLLIDER_DEPTH}, {1, 0.5F, 0.75F}, {-0.6F, 0, 0.8F}, {0, 1, -4}};
        const bool reversed = convention & 1, zero_to_one = convention & 2;
        shot.collider.depth =
            (ringfx_depth_collider){make_wall_depth(reversed, zero_to_one, projection),
                                    view,
                                    projection,
                                    0.5F,
                                    reversed,
                                    zero_to_one};
        check_shot(&rig, &shot, 0.1F, 2e-3F);
        /* This is in the top row of texels, which has no row above it. */
        const Shot high = {shot.collider, {0, 4.85F, 0}, {-0.6F, 0, 0.8F}, {0.06F, 0, -0.08F}};
        check_shot(&rig, &high, 0.1F, 2e-3F);

        const ringfx_collider collider = add_collider(&rig, &shot.collider);
        assert_flies_freely(&rig, VECTOR(0, 0, -1), VECTOR(0, 2, 0));
        assert_flies_freely(&rig, VECTOR(-4, 0, -1), VECTOR(-20, 0, -40));
        assert_flies_freely(&rig, VECTOR(0, 9, 1), VECTOR(0, 0, -4));
        assert_flies_freely(&rig, VECTOR(0, 0, 6), VECTOR(0, 0, 4));
        place_particle(&rig, VECTOR(0, 0, -0.25F), VECTOR(0, 0, 0));
        run_frames(rig.world, 1, FRAME);
        ASSERT_VECTOR(only_particle(&rig).position, VECTOR(-0.18F, 0, -0.01F), 2e-3F);
        ASSERT_OK(ringfx_collider_release(rig.world, collider));
    }
    ringfx_world_destroy(rig.world);
}

GPU_TEST(a_near_miss_and_a_released_collider_change_nothing) {
    const Rig rig = make_bouncing_rig(0, 0);
    add_collider(&rig, &(ringfx_collider_desc){RINGFX_COLLIDER_SPHERE, {0, 2, 1.01F}, .radius = 1});
    add_collider(&rig, &(ringfx_collider_desc){
                           RINGFX_COLLIDER_CAPSULE, {0, 0, -1.01F}, .radius = 1, .length = 2});
    add_collider(&rig,
                 &(ringfx_collider_desc){RINGFX_COLLIDER_BOX, {1.01F, -2, 0}, .size = {2, 2, 2}});
    const ringfx_collider plane = add_collider(&rig, &(ringfx_collider_desc){0});
    run_frames(rig.world, 1, FRAME);
    ASSERT_OK(ringfx_collider_release(rig.world, plane));
    assert_flies_freely(&rig, VECTOR(0, 5, 0), VECTOR(0, -20, 0));
    ringfx_world_destroy(rig.world);
}

GPU_TEST(only_colliders_that_share_a_mask_bit_are_met) {
    const Rig rig = make_bouncing_rig(0, 6);
    add_collider(&rig, &(ringfx_collider_desc){.position = {0, 0.5F, 0}, .mask = 9});
    check_shot(&rig, &(Shot){{.mask = 3}, {0}, {0, 1, 0}, {0, -4, 0}}, 0, 5e-4F);
    check_shot(&rig, &(Shot){{.mask = 0}, {0}, {0, 1, 0}, {0, -4, 0}}, 0, 5e-4F);

    const ringfx_layer_desc ghost = {.lifetime.min = LONG_LIFE};
    Rig other = rig;
    ASSERT_OK(ringfx_emitter_clear(rig.world, rig.emitter));
    other.emitter = play(rig.world, &ghost, 1);
    assert_flies_freely(&other, VECTOR(0, 1, 0), VECTOR(0, -4, 0));
    ringfx_world_destroy(rig.world);
}

GPU_TEST(a_particle_inside_a_solid_is_put_on_its_nearest_surface) {
    static const Shot insides[] = {
        {{RINGFX_COLLIDER_PLANE, .position = {0, 3, 0}}, .surface = {0.3F, 3, 0}},
        {{RINGFX_COLLIDER_SPHERE, .radius = 1}, .surface = {0.6F, 0.8F, 0}},
        {{RINGFX_COLLIDER_CAPSULE, .radius = 1, .length = 2}, .surface = {1, 0.4F, 0}},
        {{RINGFX_COLLIDER_BOX, .size = {1, 2, 2}}, .surface = {0.5F, 0.4F, 0}},
    };
    const Rig rig = make_bouncing_rig(0, 0);
    for (uint32_t i = 0; i < COUNT(insides); i++) {
        const ringfx_collider collider = add_collider(&rig, &insides[i].collider);
        place_particle(&rig, VECTOR(0.3F, 0.4F, 0), VECTOR(0, 0, 0));
        run_frames(rig.world, 3, FRAME);
        ASSERT_VECTOR(only_particle(&rig).position, insides[i].surface, 1e-4F);
        ASSERT_VECTOR(only_particle(&rig).velocity, VECTOR(0, 0, 0), 0);
        ASSERT_OK(ringfx_collider_release(rig.world, collider));
    }
    ringfx_world_destroy(rig.world);
}

GPU_TEST(nothing_leaves_a_room_with_walls_of_a_centimetre) {
    const ringfx_layer_desc layer = {.spawn = ONE_BURST(500),
                                     .lifetime.min = LONG_LIFE,
                                     .velocity = {.spread_degrees = 180, .speed = {1, 1000}},
                                     .gravity = {1, -GRAVITY, 2},
                                     .collision = {.enabled = true, .bounce = 0.9F},
                                     .events.collision = true};
    const Rig rig = make_rig(NULL, &layer, 1);
    for (int i = 0; i < 6; i++) {
        ringfx_collider_desc wall = {RINGFX_COLLIDER_BOX, .size = {3, 3, 3}};
        wall.position[i / 2] = i % 2 ? 1.005F : -1.005F;
        wall.size[i / 2] = 0.01F;
        add_collider(&rig, &wall);
    }
    add_collider(&rig,
                 &(ringfx_collider_desc){RINGFX_COLLIDER_SPHERE, {0, 0.6F, 0}, .radius = 0.3F});
    uint64_t dice = 1;
    for (int frame = 0; frame < 120; frame++)
        run_frames(rig.world, 1, frame == 60 ? 5 : roll_between(&dice, 0.001F, 0.05F));
    const Particles particles = read_particles(rig.world);
    ck_assert_uint_eq(particles.count, 500);
    for (uint32_t i = 0; i < particles.count; i++) {
        const float *at = particles.at[i].position;
        ASSERT_VECTOR(at, VECTOR(0, 0, 0), 1);
        ck_assert_float_ge(length_of(VECTOR(at[0], at[1] - 0.6F, at[2])), 0.3F);
    }
    free(particles.at);
    ringfx_world_destroy(rig.world);
}

GPU_TEST(a_moving_collider_is_swept_and_gives_twice_its_speed) {
    static const ringfx_collider_desc bats[] = {
        {RINGFX_COLLIDER_PLANE, {-1, 0, 0}, .normal = {1, 0, 0}},
        {RINGFX_COLLIDER_SPHERE, {-1.01F, 0, 0}, .radius = 0.01F},
        {RINGFX_COLLIDER_CAPSULE, {-1.01F, 0, 0}, .radius = 0.01F, .length = 1},
        {RINGFX_COLLIDER_BOX, {-1.005F, 0, 0}, .size = {0.01F, 1, 1}},
    };
    const Rig rig = make_bouncing_rig(0, 0);
    for (uint32_t i = 0; i < 2 * COUNT(bats); i++) {
        const float dt = i % 2 ? FRAME : 0.1F;
        ringfx_collider_desc bat = bats[i / 2];
        const ringfx_collider collider = add_collider(&rig, &bat);
        place_particle(&rig, VECTOR(0, 0, 0), VECTOR(0, 0, 0));
        bat.position[0] += 4;
        ASSERT_OK(ringfx_collider_set(rig.world, collider, &bat));
        run_frames(rig.world, 1, dt);
        ASSERT_VECTOR(only_particle(&rig).velocity, VECTOR(8 / dt, 0, 0), 0.01F);
        ASSERT_VECTOR(only_particle(&rig).position, VECTOR(6, 0, 0), 1e-3F);
        ringfx_event events[2];
        ck_assert_uint_eq(await_events(&rig, events, 2), 1);
        ASSERT_VECTOR(events[0].position, VECTOR(0, 0, 0), 1e-3F);
        ASSERT_OK(ringfx_collider_release(rig.world, collider));
    }
    ringfx_world_destroy(rig.world);
}

GPU_TEST(a_teleport_or_a_shift_of_the_origin_strikes_nothing) {
    const Rig rig = make_bouncing_rig(0, 0);
    ringfx_collider_desc ball = {RINGFX_COLLIDER_SPHERE, {-2, 0, 0}, .radius = 1, .teleport = true};
    const ringfx_collider collider = add_collider(&rig, &ball);
    place_particle(&rig, VECTOR(0, 0, 0), VECTOR(0, 0, 0));
    ball.position[0] = 2;
    ASSERT_OK(ringfx_collider_set(rig.world, collider, &ball));
    run_frames(rig.world, 2, FRAME);
    ASSERT_OK(ringfx_world_shift_origin(rig.world, VECTOR(8, 0, 0)));
    run_frames(rig.world, 2, FRAME);
    ASSERT_VECTOR(only_particle(&rig).position, VECTOR(-8, 0, 0), 0);

    place_particle(&rig, VECTOR(-8, 0, 0), VECTOR(3, 0, 0));
    run_frames(rig.world, 30, FRAME);
    ASSERT_VECTOR(only_particle(&rig).position, VECTOR(-7.5F, 0, 0), 1e-3F);
    ringfx_world_destroy(rig.world);
}

GPU_TEST(a_fixed_step_shares_out_the_travel_of_a_collider) {
    const ringfx_layer_desc layer = {.lifetime.min = LONG_LIFE,
                                     .collision = {.enabled = true, .bounce = 1},
                                     .events.collision = true};
    const Rig rig = make_rig(&(ringfx_world_desc){.capacity = 256, .fixed_step = FRAME}, &layer, 1);
    ringfx_collider_desc bat = {.position = {-1.5F, 0, 0}, .normal = {1, 0, 0}};
    const ringfx_collider collider = add_collider(&rig, &bat);
    place_particle(&rig, VECTOR(0, 0, 0), VECTOR(0, 0, 0));
    bat.position[0] += 4;
    ASSERT_OK(ringfx_collider_set(rig.world, collider, &bat));
    run_frames(rig.world, 1, 4 * FRAME);
    ASSERT_VECTOR(only_particle(&rig).velocity, VECTOR(2 / FRAME, 0, 0), 0.01F);
    ASSERT_VECTOR(only_particle(&rig).position, VECTOR(5, 0, 0), 1e-3F);
    ringfx_world_destroy(rig.world);
}
