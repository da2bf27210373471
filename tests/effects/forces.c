/* What moves a particle after its birth. */
#include "fixture.h"

WORLD_TEST(wind_carries_only_the_layers_that_feel_it) {
    const ringfx_layer_desc layers[] = {{.spawn = ONE_BURST(1),
                                         .lifetime.min = 9,
                                         .wind = 1.5F,
                                         .drag = 0.5F,
                                         .gravity = {0, -4, 0}},
                                        {.spawn = ONE_BURST(1), .lifetime.min = 9, .drag = 2}};
    play(world, layers, COUNT(layers));
    ASSERT_OK(ringfx_world_set_wind(world, (float[]){8, 0, 0}));
    run_frames(world, 5, 0.2F);
    /* It relaxes, at drag + wind, towards (gravity + wind x the world's) / (drag + wind). */
    const double reached = 1 - exp(-2), covered = 1 - reached / 2;
    const ringfx_particle blown = only(of_layer(living(), 0));
    ASSERT_VECTOR(blown.velocity, 6 * reached, -2 * reached, 0, 1e-4);
    ASSERT_VECTOR(blown.position, 6 * covered, -2 * covered, 0, 1e-4);
    ASSERT_VECTOR(only(of_layer(living(), 1)).position, 0, 0, 0, 0);
}

WORLD_TEST(drag_of_any_size_is_stable) {
    static const float drags[] = {1e-6F, 1e-3F, 3.9F, 4.1F, 1e3F, 1e9F};
    ringfx_layer_desc layers[COUNT(drags)];
    const ringfx_spawn one = ONE_BURST(1);
    for (uint32_t i = 0; i < COUNT(drags); i++)
        layers[i] = (ringfx_layer_desc){
            .spawn = one, .lifetime.min = 9, .velocity.speed.min = 10, .drag = drags[i]};
    play(world, layers, COUNT(layers));
    run_frames(world, 10, 0.1F);
    for (uint32_t i = 0; i < COUNT(drags); i++) {
        const double drag = drags[i];
        const ringfx_particle particle = only(of_layer(living(), i));
        ASSERT_VECTOR(particle.velocity, 0, 10 * exp(-drag), 0, 1e-4);
        ASSERT_VECTOR(particle.position, 0, -10 * expm1(-drag) / drag, 0, 1e-4);
    }
}

WORLD_TEST(distance_is_the_integral_of_the_speed_curve) {
    static const ringfx_curve_key keys[] = {{0.25F, 2}, {0.75F, 0}};
    const ringfx_layer_desc layers[] = {
        {.spawn = ONE_BURST(1),
         .lifetime.min = 2,
         .velocity.speed.min = 3,
         .speed_over_life = {keys, 2}},
        {.spawn = ONE_BURST(1), .lifetime.min = 2, .velocity.speed.min = 3}};
    play(world, layers, COUNT(layers));
    step(0.5F);
    ASSERT_VECTOR(only(of_layer(living(), 0)).position, 0, 3, 0, 2e-3);
    run_frames(world, 30, FRAME);
    ASSERT_VECTOR(only(of_layer(living(), 0)).position, 0, 3 + 2.25, 0, 2e-3);
    step(0.9F);
    ASSERT_VECTOR(only(of_layer(living(), 0)).position, 0, 6, 0, 2e-3);
    ASSERT_VECTOR(only(of_layer(living(), 1)).position, 0, 5.7, 0, 2e-3);
}

/* One particle at rest, two units along X. */
static ringfx_layer_desc under(const ringfx_force_desc *forces, uint32_t count) {
    static const ringfx_burst one = {.count = 1};
    return (ringfx_layer_desc){.spawn = {.bursts = &one, .burst_count = 1},
                               .offset = {2, 0, 0},
                               .lifetime.min = FOREVER,
                               .forces = forces,
                               .force_count = count};
}

WORLD_TEST(each_force_accelerates_as_its_header_says) {
    static const struct {
        ringfx_force_desc force;
        double x, y, z;
    } cases[] = {{{.position = {2, 3, 4}, .strength = 5}, 0, 3, 4},
                 {{.strength = -5}, 5, 0, 0},
                 {{.strength = 8, .radius = 8}, -6, 0, 0},
                 {{.strength = 8, .radius = 1.5F}, 0, 0, 0},
                 {{.position = {2, 0, 0}, .strength = 8}, 0, 0, 0},
                 {{.type = RINGFX_FORCE_VORTEX, .position = {0, 50, 0}, .strength = 3, .pull = 1},
                  -1,
                  0,
                  -3},
                 {{.type = RINGFX_FORCE_VORTEX, .direction = {0, 0, 9}, .strength = 4, .radius = 4},
                  0,
                  2,
                  0},
                 {{.type = RINGFX_FORCE_BLAST, .strength = 7}, 7, 0, 0},
                 {{.type = RINGFX_FORCE_WIND, .direction = {0, 0, -2}, .strength = 7}, 0, 0, -7},
                 {{.type = RINGFX_FORCE_WIND, .strength = 8, .duration = 0.0025F}, 0, 2, 0}};
    ringfx_layer_desc layers[COUNT(cases)];
    for (uint32_t i = 0; i < COUNT(cases); i++)
        layers[i] = under(&cases[i].force, 1);
    play(world, layers, COUNT(layers));
    const double dt = 0.01;
    step((float)dt);
    for (uint32_t i = 0; i < COUNT(cases); i++)
        ASSERT_VECTOR(only(of_layer(living(), i)).velocity, cases[i].x * dt, cases[i].y * dt,
                      cases[i].z * dt, 1e-4);
}

WORLD_TEST(forces_add_up_and_go_where_their_emitter_does) {
    const ringfx_force_desc forces[] = {{.position = {3, 0, 0}, .strength = 5},
                                        {.type = RINGFX_FORCE_WIND, .strength = 1}};
    const ringfx_layer_desc layer = under(forces, COUNT(forces));
    make_emitter(world, &(ringfx_emitter_desc){.effect = make_effect(world, &layer, 1),
                                               .position = {10, 0, 0},
                                               .rotation = QUARTER_TURN_ABOUT_Z,
                                               .scale = 2});
    step(0.01F);
    ASSERT_VECTOR(only(living()).velocity, -0.02, 0.1, 0, 1e-4);
}

WORLD_TEST(orbit_around_an_attractor_keeps_its_radius) {
    /* A circle needs an acceleration of speed^2 / radius. */
    ringfx_layer_desc layer = under(&(ringfx_force_desc){.strength = 8}, 1);
    layer.velocity.speed.min = 4;
    play(world, &layer, 1);
    run_frames(world, 100, 0.1F);
    ASSERT_NEAR(length_of(only(living()).position), 2, 0.01);
    ASSERT_VECTOR(only(living()).position, 2 * cos(20), 2 * sin(20), 0, 0.05);
}

enum {
    SITES = 200,
    PROBES = 6 * SITES /* on both sides of each site, along each axis */
};

#define PROBE_REACH 0.01F

typedef struct Flow {
    ringfx_explicit_particle probes[PROBES];
    float at[PROBES][3];
} Flow;

/* Measures the flow by how far it carries particles at rest in one short step. */
static void measure_flow(ringfx_noise noise, float spacing, Flow *flow) {
    static const double irrationals[] = {0.8191725134, 0.6710436067, 0.5497004779};
    *flow = (Flow){0};
    for (int i = 0; i < PROBES; i++) {
        const int site = i / 6;
        float *position = flow->probes[i].position;
        for (int axis = 0; axis < 3; axis++)
            position[axis] = (float)(8 * fmod(site * irrationals[axis], 1) - 4) * spacing;
        position[i % 6 / 2] += (i % 2 ? PROBE_REACH : -PROBE_REACH) * spacing;
    }
    const ringfx_emitter emitter = play(world, &(ringfx_layer_desc){.noise = noise}, 1);
    ASSERT_OK(ringfx_emitter_spawn(world, emitter, 0, flow->probes, PROBES));
    step(0.5F);
    const Particles before = of_emitter(living(), emitter);
    const float dt = 0.002F;
    step(dt);
    const Particles after = of_emitter(living(), emitter);
    ck_assert_uint_eq(after.count, PROBES);
    for (uint32_t i = 0; i < PROBES; i++)
        for (int probe = 0; probe < PROBES; probe++)
            if (distance_between(before.at[i].position, flow->probes[probe].position) == 0)
                for (int k = 0; k < 3; k++)
                    flow->at[probe][k] = (after.at[i].position[k] - before.at[i].position[k]) / dt;
}

static double root_mean_square(const Flow *flow) {
    double sum = 0;
    for (int i = 0; i < PROBES; i++)
        sum += dot(flow->at[i], flow->at[i]);
    return sqrt(sum / PROBES);
}

static double largest_difference(const Flow *a, const Flow *b) {
    double largest = 0;
    for (int i = 0; i < PROBES; i++)
        largest = fmax(largest, distance_between(a->at[i], b->at[i]));
    return largest;
}

WORLD_TEST(noise_has_no_divergence) {
    static Flow flow;
    measure_flow((ringfx_noise){.strength = 3}, 1, &flow);
    double divergences = 0, terms = 0;
    for (int site = 0; site < SITES; site++) {
        double divergence = 0;
        for (int axis = 0; axis < 3; axis++) {
            const int low = 6 * site + 2 * axis;
            const double slope = (flow.at[low + 1][axis] - flow.at[low][axis]) / (2 * PROBE_REACH);
            divergence += slope;
            terms += fabs(slope);
        }
        divergences += fabs(divergence);
    }
    ck_assert_double_gt(terms, SITES);
    ck_assert_double_lt(divergences, 0.01 * terms);
}

WORLD_TEST(noise_has_its_strength_frequency_and_scroll) {
    static Flow first, other;
    measure_flow((ringfx_noise){.strength = 3}, 1, &first);
    ASSERT_NEAR(root_mean_square(&first), 3, 0.3);

    measure_flow((ringfx_noise){.strength = 3, .frequency = 0.5F}, 2, &other);
    ck_assert_double_lt(largest_difference(&first, &other), 0.05);

    measure_flow((ringfx_noise){.strength = 3, .scroll = 1}, 1, &other);
    ck_assert_double_gt(largest_difference(&first, &other), 3);
    ASSERT_NEAR(root_mean_square(&other), 3, 0.3);
}
