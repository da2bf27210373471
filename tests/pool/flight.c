/* What the pool holds, against closed forms and a model that integrates in small steps. */
#include "fixture.h"
#include "support/dice.h"

#include <math.h>
#include <stdlib.h>

enum {
    THROWN = 600,
    THROWN_A_FRAME = 20
};

static const ringfx_layer_desc thrown_layer = {
    .lifetime.min = 0.5F, .gravity = {0, -9.81F, 2}, .drag = 1.5F};

typedef struct Body {
    double position[3], velocity[3], age;
} Body;

/* The midpoint method, which shares nothing with the shader's closed form. */
static void integrate(Body *body, double dt) {
    const double h = dt / 100, drag = thrown_layer.drag;
    for (int i = 0; i < 100; i++) {
        for (int axis = 0; axis < 3; axis++) {
            const double gravity = thrown_layer.gravity[axis], velocity = body->velocity[axis];
            const double halfway = velocity + (gravity - drag * velocity) * h / 2;
            body->position[axis] += halfway * h;
            body->velocity[axis] += (gravity - drag * halfway) * h;
        }
    }
    body->age += dt;
}

static void assert_is_body(const ringfx_particle *particle, const Body *body) {
    double error = fabs(particle->age - body->age);
    for (int axis = 0; axis < 3; axis++)
        error += fabs(particle->position[axis] - body->position[axis]) +
                 fabs(particle->velocity[axis] - body->velocity[axis]);
    if (!(error < 1e-4))
        ck_abort_msg("the particle at x = %g is off by %g", body->position[0], error);
}

/* Nothing moves along X, so that is a particle's name. */
static Body throw_one(ringfx_emitter emitter, uint32_t name, uint64_t *dice) {
    const float x = (float)name, y = (float)roll(dice, 9), up = (float)roll(dice, 20) - 5;
    const ringfx_explicit_particle particle = {{x, y, 0}, {0, up, -3}};
    ASSERT_OK(ringfx_emitter_spawn(world, emitter, 0, &particle, 1));
    return (Body){{x, y, 0}, {0, up, -3}, 0};
}

/* The pool is smaller than the number thrown, so slots are used again. */
POOL_TEST(particles_match_a_model_through_uneven_steps) {
    world = make_world(&(ringfx_world_desc){.capacity = THROWN * 3 / 4});
    const ringfx_emitter emitter = play(world, &thrown_layer, 1);
    static Body bodies[THROWN];
    uint64_t dice = 3;
    for (uint32_t count = 0; count < THROWN;) {
        const float dt = (float)(3 + 2 * roll(&dice, 6)) / 256 + 1e-4F;
        for (uint32_t i = 0; i < count; i++)
            integrate(&bodies[i], dt);
        for (int i = 0; i < THROWN_A_FRAME; i++, count++)
            bodies[count] = throw_one(emitter, count, &dice);
        run_frames(world, 1, dt);
    }

    const Particles particles = read_particles(world);
    bool found[THROWN] = {0};
    for (uint32_t i = 0; i < particles.count; i++) {
        const uint32_t name = (uint32_t)particles.at[i].position[0] % THROWN;
        assert_is_body(&particles.at[i], &bodies[name]);
        found[name] = true;
    }
    for (uint32_t name = 0; name < THROWN; name++)
        ck_assert_int_eq(found[name], bodies[name].age < thrown_layer.lifetime.min);
    ASSERT_COUNTS(read_stats(world).total, .spawned = THROWN);
    free(particles.at);
}

/* Without drag, a particle's velocity and age give its launch, and that gives its place. */
POOL_TEST(fountain_is_parabolas_launched_inside_its_cone) {
    const ringfx_layer_desc layer = {.spawn.rate = 4096,
                                     .lifetime.min = 1,
                                     .velocity = {.spread_degrees = 60, .speed = {4, 6}},
                                     .gravity = {0, -10, 0}};
    world = make_world(&(ringfx_world_desc){.capacity = 5000});
    play(world, &layer, 1);
    step(96);

    const Particles particles = read_particles(world);
    ck_assert_double_eq_tol(particles.count, 4096, 1.5);
    double mean_age = 0, mean_speed = 0, mean_cosine = 0;
    for (uint32_t i = 0; i < particles.count; i++) {
        const float *p = particles.at[i].position, *v = particles.at[i].velocity;
        const double t = particles.at[i].age, up = v[1] + 10 * t;
        const double speed = sqrt(v[0] * v[0] + up * up + v[2] * v[2]);
        const double error =
            fabs(p[0] - v[0] * t) + fabs(p[1] - (up - 5 * t) * t) + fabs(p[2] - v[2] * t);
        if (!(error < 1e-3 && fabs(speed - 5) < 1.001 && up / speed > 0.499))
            ck_abort_msg("launched at %g, %g of it upward, and off by %g", speed, up, error);
        mean_age += t / particles.count;
        mean_speed += speed / particles.count;
        mean_cosine += up / speed / particles.count;
    }
    /* Five standard errors of the last two. */
    ck_assert_double_eq_tol(mean_age, 0.5, 1e-3);
    ck_assert_double_eq_tol(mean_speed, 5, 0.045);
    ck_assert_double_eq_tol(mean_cosine, 0.75, 0.012);
    free(particles.at);
}
