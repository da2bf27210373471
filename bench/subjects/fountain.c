#include "subjects/fountain.h"

#include "harness/require.h"
#include "subjects/soft_image.h"

#include <stdlib.h>

enum {
    MODEL_SAMPLES = 200000,
    TILE = 8,
    TILE_COLUMNS = PICTURE_WIDTH / TILE,
    TILE_ROWS = PICTURE_HEIGHT / TILE
};

typedef double Coverage[TILE_ROWS][TILE_COLUMNS];

Look smoke_look(float opacity) {
    return (Look){SPRITE_SOFT_IMAGE, .image_side = 64, .size = 0.6F, .grey = 0.5F,
                  .opacity = opacity};
}

Look fountain_look(const Fountain *fountain) {
    Look look = fountain->look;
    if (look.size == 0)
        look.size = SIZE;
    if (look.grey == 0)
        look.grey = fountain->sorted ? 1 : ADDED_LIGHT;
    if (look.opacity == 0)
        look.opacity = fountain->sorted ? OPACITY : 1;
    return look;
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

/* Each of two axes gets an angle of its own, so the corners lie outside the cone. */
static void launch_in_pyramid(uint32_t *random, vec3 velocity) {
    const float across = glm_rad(SPREAD_DEGREES) * (2 * random_unit(random) - 1);
    const float along = glm_rad(SPREAD_DEGREES) * (2 * random_unit(random) - 1);
    glm_vec3_scale((vec3){sinf(across) * cosf(along), cosf(across) * cosf(along), sinf(along)},
                   glm_lerp(SLOWEST, FASTEST, random_unit(random)), velocity);
}

/* Where a living particle is, as seen from the eye. */
static void sample_particle(const Fountain *fountain, uint32_t *random, vec3 seen) {
    const ringfx_range lifetime = fountain_lifetime(fountain);
    float age = 0;
    do
        age = lifetime.max * random_unit(random);
    while (age >= glm_lerp(lifetime.min, lifetime.max, random_unit(random)));
    if (fountain->pyramid)
        launch_in_pyramid(random, seen);
    else
        fountain_launch(random, seen);
    glm_vec3_scale(seen, age, seen);
    seen[1] -= GRAVITY * age * age / 2 + EYE_HEIGHT;
    seen[2] -= EYE_DISTANCE;
}

static float alpha_at(Sprite sprite, float x, float y) {
    return sprite == SPRITE_SOLID_SQUARE ? 1 : soft_alpha(x, y);
}

/* A quad of a few pixels counts for the tile of its centre, and a larger one at the centre of each
 * tile under it. The place and the width are in tiles. */
static void cover(Coverage coverage, Sprite sprite, float x, float y, float width, double weight) {
    if (width < 2) {
        const float mean_alpha = sprite == SPRITE_SOLID_SQUARE ? 1 : SOFT_MEAN_ALPHA;
        if (x >= 0 && y >= 0 && x < TILE_COLUMNS && y < TILE_ROWS)
            coverage[(int)y][(int)x] += weight * mean_alpha * width * width;
        return;
    }
    const float half = width / 2;
    const long rows_end = lroundf(fminf(y + half, TILE_ROWS));
    const long columns_end = lroundf(fminf(x + half, TILE_COLUMNS));
    for (long row = lroundf(fmaxf(y - half, 0)); row < rows_end; row++) {
        for (long column = lroundf(fmaxf(x - half, 0)); column < columns_end; column++)
            coverage[row][column] += weight * alpha_at(sprite, ((float)column + 0.5F - x) / half,
                                                       ((float)row + 0.5F - y) / half);
    }
}

/* Adds up the sprites' alpha over a pixel of each tile, on average. Returns how many particles
 * count. */
static double model_coverage(const Fountain *fountain, bool far_half_black, Coverage coverage) {
    const Look look = fountain_look(fountain);
    const float focal = focal_length() / TILE;
    const double weight = total_particles(fountain) / MODEL_SAMPLES;
    uint32_t random = 1;
    double shown = 0;
    for (int i = 0; i < MODEL_SAMPLES; i++) {
        vec3 seen;
        sample_particle(fountain, &random, seen);
        const float tiles = focal / -seen[2];
        const float x = TILE_COLUMNS / 2.0F + seen[0] * tiles;
        const float y = TILE_ROWS / 2.0F + seen[1] * tiles;
        if (tiles <= 0 || (far_half_black && glm_vec3_norm(seen) > EYE_DISTANCE))
            continue;
        cover(coverage, look.sprite, x, y, look.size * tiles, weight);
        if (x >= 0 && y >= 0 && x < TILE_COLUMNS && y < TILE_ROWS)
            shown += weight;
    }
    return shown;
}

void fountain_check_light(const Fountain *fountain, double light, bool far_half_black,
                          double tolerance, Checks *checks) {
    const Look look = fountain_look(fountain);
    double(*coverage)[TILE_COLUMNS] = require_memory(TILE_ROWS, sizeof *coverage);
    const double shown = model_coverage(fountain, far_half_black, coverage);
    double expected = 0;
    for (int row = 0; row < TILE_ROWS; row++) {
        for (int column = 0; column < TILE_COLUMNS; column++) {
            /* The number of quads over a pixel is a Poisson variable, so on average exp(-alpha) of
             * what lies behind them is left. */
            const double alpha = look.opacity * coverage[row][column];
            expected += look.grey * (fountain->sorted ? -expm1(-alpha) : alpha) * TILE * TILE;
        }
    }
    free(coverage);
    checks_add(checks, (Check){"light", light, expected, expected * (tolerance + 2 / sqrt(shown))});
}

void fountain_check_stage(const Fountain *fountain, const Stage *stage, Checks *checks) {
    fountain_check_light(fountain, stage_light(stage), fountain->sorted, LIGHT_TOLERANCE, checks);
}
