#include "subjects/fountain.h"

#include "harness/require.h"

#include <stdlib.h>

enum {
    MODEL_SAMPLES = 200000,
    TILE = 8,
    TILE_COLUMNS = PICTURE_WIDTH / TILE,
    TILE_ROWS = PICTURE_HEIGHT / TILE
};

void stage_create(Stage *stage) {
    const CanvasDesc desc = {PICTURE_WIDTH, PICTURE_HEIGHT, GL_RGBA16F, false};
    if (!canvas_create(&desc, &stage->canvas))
        give_up("no target to draw into");
    glm_translate_make(stage->view, (vec3){0, -EYE_HEIGHT, -EYE_DISTANCE});
    glm_perspective(glm_rad(FOV_DEGREES), (float)PICTURE_WIDTH / PICTURE_HEIGHT, 0.05F, 100,
                    stage->projection);
}

void stage_clear(const Stage *stage) {
    canvas_bind(&stage->canvas);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

ringfx_range fountain_lifetime(const Fountain *fountain) {
    return fountain->lifetime.max > 0 ? fountain->lifetime : (ringfx_range){LIFETIME, LIFETIME};
}

float random_unit(uint32_t *state) {
    *state = *state * 1664525U + 1013904223U;
    return (float)(*state >> 8) / 16777216.0F;
}

void fountain_launch(uint32_t *random, vec3 velocity) {
    const float up = glm_lerp(cosf(glm_rad(SPREAD_DEGREES)), 1, random_unit(random));
    const float turn = 2 * GLM_PIf * random_unit(random);
    const float across = sqrtf(1 - up * up);
    glm_vec3_scale((vec3){across * cosf(turn), up, across * sinf(turn)},
                   glm_lerp(SLOWEST, FASTEST, random_unit(random)), velocity);
}

uint32_t fountain_births(const Fountain *fountain, float seconds, double *owed) {
    *owed += (double)fountain->particles * seconds / LIFETIME;
    const uint32_t births = (uint32_t)*owed;
    *owed -= births;
    return births;
}

static double total_particles(const Fountain *fountain) {
    return (double)fountain->emitters * fountain->particles;
}

/* Each emitter may be one off, and random lifetimes make the count wander. */
void fountain_check_alive(const Fountain *fountain, uint32_t alive, Checks *checks) {
    const double total = total_particles(fountain);
    checks_add(checks, (Check){"alive", alive, total, fountain->emitters + 4 * sqrt(total)});
}

/* Where a living particle is, as seen from the eye. */
static void sample_particle(ringfx_range lifetime, uint32_t *random, vec3 seen) {
    float age = 0;
    do
        age = lifetime.max * random_unit(random);
    while (age >= glm_lerp(lifetime.min, lifetime.max, random_unit(random)));
    fountain_launch(random, seen);
    glm_vec3_scale(seen, age, seen);
    seen[1] -= GRAVITY * age * age / 2 + EYE_HEIGHT;
    seen[2] -= EYE_DISTANCE;
}

/* Adds up how many quads cover a pixel of each tile, on average. Returns how many particles show.
 */
static double model_coverage(const Fountain *fountain, double coverage[TILE_ROWS][TILE_COLUMNS]) {
    const float focal = PICTURE_HEIGHT / 2.0F / tanf(glm_rad(FOV_DEGREES) / 2);
    const double weight = total_particles(fountain) / MODEL_SAMPLES;
    uint32_t random = 1;
    double shown = 0;
    for (int i = 0; i < MODEL_SAMPLES; i++) {
        vec3 seen;
        sample_particle(fountain_lifetime(fountain), &random, seen);
        const float pixels = focal / -seen[2];
        const float x = PICTURE_WIDTH / 2.0F + seen[0] * pixels;
        const float y = PICTURE_HEIGHT / 2.0F + seen[1] * pixels;
        const bool black = fountain->sorted && glm_vec3_norm(seen) > EYE_DISTANCE;
        if (black || pixels <= 0 || x < 0 || y < 0 || x >= PICTURE_WIDTH || y >= PICTURE_HEIGHT)
            continue;
        coverage[(int)y / TILE][(int)x / TILE] += weight * glm_pow2(SIZE * pixels / TILE);
        shown += weight;
    }
    return shown;
}

void fountain_check_pixels(const Fountain *fountain, const float *pixels, double tolerance,
                           Checks *checks) {
    double(*coverage)[TILE_COLUMNS] = require_memory(TILE_ROWS, sizeof *coverage);
    const double shown = model_coverage(fountain, coverage);
    double expected = 0;
    for (int row = 0; row < TILE_ROWS; row++) {
        for (int column = 0; column < TILE_COLUMNS; column++) {
            /* The number of quads over a pixel is a Poisson variable with this mean. */
            const double mean = coverage[row][column];
            const double red = fountain->sorted ? -expm1(-OPACITY * mean) : ADDED_LIGHT * mean;
            expected += red * TILE * TILE;
        }
    }
    free(coverage);

    double light = 0;
    for (size_t i = 0; i < (size_t)PICTURE_WIDTH * PICTURE_HEIGHT; i++)
        light += pixels[4 * i];
    checks_add(checks, (Check){"light", light, expected, expected * (tolerance + 2 / sqrt(shown))});
}

void fountain_check_stage(const Fountain *fountain, const Stage *stage, Checks *checks) {
    float *pixels = canvas_read(&stage->canvas);
    if (!pixels)
        give_up("no memory for the picture");
    fountain_check_pixels(fountain, pixels, 0.04, checks);
    free(pixels);
}
