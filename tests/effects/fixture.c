#include "fixture.h"

#include <stdlib.h>
#include <string.h>

enum {
    DEFAULT_CAPACITY = 16384
};

ringfx_world *world;

static void **kept;
static size_t kept_count;

static Particles keep(Particles particles) {
    void **grown = realloc(kept, (kept_count + 1) * sizeof *kept);
    ck_assert_ptr_nonnull(grown);
    kept = grown;
    kept[kept_count++] = particles.at;
    return particles;
}

void world_setup(void) {
    gpu_setup();
    remake_world((ringfx_world_desc){0});
}

void world_teardown(void) {
    while (kept_count > 0)
        free(kept[--kept_count]);
    ringfx_world_destroy(world);
    world = NULL;
    gpu_teardown();
}

void remake_world(ringfx_world_desc desc) {
    ringfx_world_destroy(world);
    desc.capacity = desc.capacity ? desc.capacity : DEFAULT_CAPACITY;
    world = make_world(&desc);
}

void step(float dt) {
    run_frames(world, 1, dt);
}

ringfx_emitter play_effect(ringfx_effect effect) {
    return make_emitter(world, &(ringfx_emitter_desc){.effect = effect});
}

void move_to(ringfx_emitter emitter, float x, float y, float z) {
    ASSERT_OK(ringfx_emitter_move(world, emitter, &(ringfx_transform){.position = {x, y, z}}));
}

ringfx_emitter_state state_of(ringfx_emitter emitter) {
    ringfx_emitter_state state = RINGFX_EMITTER_PLAYING;
    ASSERT_OK(ringfx_emitter_get_state(world, emitter, &state));
    return state;
}

uint32_t alive(void) {
    return read_stats(world).alive;
}

Particles living(void) {
    return keep(read_particles(world));
}

static Particles room_for(Particles particles) {
    return keep((Particles){calloc((size_t)particles.count + 1, sizeof *particles.at), 0});
}

Particles of_layer(Particles particles, uint32_t layer) {
    Particles chosen = room_for(particles);
    for (uint32_t i = 0; i < particles.count; i++)
        if (particles.at[i].layer == layer)
            chosen.at[chosen.count++] = particles.at[i];
    return chosen;
}

Particles of_emitter(Particles particles, ringfx_emitter emitter) {
    Particles chosen = room_for(particles);
    for (uint32_t i = 0; i < particles.count; i++)
        if (particles.at[i].emitter.id == emitter.id)
            chosen.at[chosen.count++] = particles.at[i];
    return chosen;
}

static int by_falling_age(const void *left, const void *right) {
    const ringfx_particle *a = left, *b = right;
    return (a->age < b->age) - (a->age > b->age);
}

Particles oldest_first(Particles particles) {
    Particles sorted = room_for(particles);
    sorted.count = particles.count;
    memcpy(sorted.at, particles.at, sorted.count * sizeof *sorted.at);
    qsort(sorted.at, sorted.count, sizeof *sorted.at, by_falling_age);
    return sorted;
}

ringfx_particle only(Particles particles) {
    ck_assert_uint_eq(particles.count, 1);
    return particles.at[0];
}

double dot(const float a[3], const float b[3]) {
    return (double)a[0] * b[0] + (double)a[1] * b[1] + (double)a[2] * b[2];
}

double length_of(const float vector[3]) {
    return sqrt(dot(vector, vector));
}

double distance_between(const float a[3], const float b[3]) {
    return length_of((const float[]){a[0] - b[0], a[1] - b[1], a[2] - b[2]});
}

void assert_same(Particles a, Particles b, const char *file, int line) {
    const size_t skipped = offsetof(ringfx_particle, layer);
    ck_assert_msg(a.count == b.count && a.count > 0, "%s:%d: %u particles, and %u", file, line,
                  a.count, b.count);
    for (uint32_t i = 0; i < a.count; i++)
        if (memcmp((char *)&a.at[i] + skipped, (char *)&b.at[i] + skipped,
                   sizeof *a.at - skipped) != 0)
            ck_abort_msg("%s:%d: particle %u differs", file, line, i);
}

void assert_vector(const float vector[3], const double expected[3], double tolerance,
                   const char *file, int line) {
    for (int i = 0; i < 3; i++)
        if (!(fabs(vector[i] - expected[i]) <= tolerance))
            ck_abort_msg("%s:%d: (%.7g, %.7g, %.7g) is not (%.7g, %.7g, %.7g)", file, line,
                         vector[0], vector[1], vector[2], expected[0], expected[1], expected[2]);
}

void tally_add(Tally *tally, double u, double v, double w) {
    const double point[] = {u, v, w}, slack = 1e-3;
    const int side = (int)lround(pow(TALLY_CELLS, 1.0 / tally->dimensions));
    int cell = 0;
    for (int i = 0; i < tally->dimensions && i < 3; i++) {
        if (!(point[i] >= -slack && point[i] <= 1 + slack))
            ck_abort_msg("%s: coordinate %d is %g", tally->name, i, point[i]);
        cell = cell * side + (int)fmin(fmax(point[i] * side, 0), side - 1);
    }
    tally->cells[cell]++;
    tally->total++;
}

void assert_uniform(const Tally *tally) {
    const double expected = (double)tally->total / TALLY_CELLS, most = 120;
    ck_assert_double_ge(expected, 10);
    double chi_squared = 0;
    for (int i = 0; i < TALLY_CELLS; i++)
        chi_squared += pow(tally->cells[i] - expected, 2) / expected;
    ck_assert_msg(chi_squared < most, "%s: chi-squared is %g", tally->name, chi_squared);
}

double turn_of(double x, double y) {
    return atan2(y, x) / (2 * PI) + 0.5;
}
