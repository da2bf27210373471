/* Size, rotation and colour derive from a particle's seed and age, so only a picture shows them. */
#include "picture.h"

enum {
    CELL = 32,
    COLUMNS = PICTURE_SIDE / CELL,
    CELLS = COLUMNS * COLUMNS,
    ROUNDS = 12 /* of CELLS particles, for a tally */
};

static Picture picture;

/* Replaces the emitter's particles with a newborn in each cell. */
static void fill_cells(ringfx_emitter emitter) {
    ringfx_explicit_particle particles[CELLS] = {0};
    for (int i = 0; i < CELLS; i++) {
        particles[i].position[0] = (float)(i % COLUMNS * CELL + CELL / 2);
        particles[i].position[1] = (float)(i / COLUMNS * CELL + CELL / 2);
    }
    ASSERT_OK(ringfx_emitter_clear(world, emitter));
    ASSERT_OK(ringfx_emitter_spawn(world, emitter, 0, particles, CELLS));
    step(FRAME);
}

static void read_cells(Mark marks[CELLS]) {
    take_picture(&picture, 0);
    for (int i = 0; i < CELLS; i++)
        marks[i] = mark_in(&picture, i % COLUMNS * CELL, i / COLUMNS * CELL, CELL);
}

WORLD_TEST(size_and_colour_are_uniform_independent_and_kept_for_life) {
    /* Each of eight cells of the tally takes one even width, as the pixels' centres round it. */
    const ringfx_layer_desc layer = {
        .sprite = RINGFX_SPRITE_SQUARE, .size = {9, 25}, .color = {{1, 4, 0, 1}, {3, 0, 0, 1}}};
    const ringfx_emitter emitter = play(world, &layer, 1);
    Tally tally = {.name = "size and colour", .dimensions = 2};
    Mark marks[CELLS], later[CELLS];
    for (int round = 0; round < ROUNDS; round++) {
        fill_cells(emitter);
        read_cells(marks);
        for (int i = 0; i < CELLS; i++) {
            const double mix = (marks[i].color[0] - 1) / 2;
            ASSERT_VECTOR(marks[i].color, 1 + 2 * mix, 4 - 4 * mix, 0, 0.01);
            tally_add(&tally, (sqrt(marks[i].area) - 9) / 16, mix, 0);
        }
    }
    assert_uniform(&tally);

    step(0.5F);
    read_cells(later);
    for (int i = 0; i < CELLS; i++) {
        ck_assert_double_eq(later[i].area, marks[i].area);
        ck_assert_float_eq(later[i].color[0], marks[i].color[0]);
    }
}

/* A measured angle may be a degree or two outside its range. */
static double share_of(double degrees, double min, double max) {
    ck_assert(degrees > min - 3 && degrees < max + 3);
    return fmin(fmax((degrees - min) / (max - min), 0), 1);
}

WORLD_TEST(rotation_and_spin_are_uniform_and_independent) {
    const ringfx_layer_desc layer = {.sprite = RINGFX_SPRITE_SQUARE,
                                     .size.min = 6,
                                     .aspect = 5,
                                     .rotation_degrees = {-80, 0},
                                     .spin_degrees = {0, 160}};
    const ringfx_emitter emitter = play(world, &layer, 1);
    Tally tally = {.name = "rotation and spin", .dimensions = 2};
    for (int round = 0; round < ROUNDS; round++) {
        Mark born[CELLS], later[CELLS];
        fill_cells(emitter);
        read_cells(born);
        step(0.5F);
        read_cells(later);
        for (int i = 0; i < CELLS; i++)
            tally_add(&tally, share_of(born[i].degrees, -80, 0),
                      share_of(later[i].degrees - born[i].degrees, 0, 80), 0);
    }
    assert_uniform(&tally);
}

static void assert_shows(double width, double red, double green, double blue) {
    take_picture(&picture, -PICTURE_SIDE / 2.0F);
    const Mark mark = mark_in(&picture, 0, 0, PICTURE_SIDE);
    ASSERT_NEAR(sqrt(mark.area), width, 0.1);
    ASSERT_VECTOR(mark.color, red, green, blue, 0.002 * (red + green + blue));
}

static ringfx_emitter play_in_the_middle(const ringfx_layer_desc *layer, float scale) {
    return make_emitter(world, &(ringfx_emitter_desc){.effect = make_effect(world, layer, 1),
                                                      .position = {0, PICTURE_SIDE / 2.0F, 0},
                                                      .scale = scale});
}

WORLD_TEST(curves_and_gradients_multiply_over_life) {
    static const ringfx_curve_key size[] = {{0, 1}, {0.5F, 3}, {0.625F, 3}, {0.625F, 0.5F}};
    static const ringfx_curve_key opacity[] = {{0.5F, 1}, {1, 0}};
    static const ringfx_gradient_key color[] = {{0.25F, {40, 1, 0, 1}}, {0.75F, {0, 1, 8, 0.5F}}};
    const ringfx_layer_desc layer = {.spawn = ONE_BURST(1),
                                     .lifetime.min = 2,
                                     .sprite = RINGFX_SPRITE_SQUARE,
                                     .size.min = 40,
                                     .color.min = {1, 2, 1, 1},
                                     .size_over_life = {size, COUNT(size)},
                                     .color_over_life = {color, COUNT(color)},
                                     .opacity_over_life = {opacity, COUNT(opacity)}};
    play_in_the_middle(&layer, 1);
    step(0.25F);
    assert_shows(60, 40, 2, 0);
    step(0.75F);
    assert_shows(120, 20 * 0.75, 2 * 0.75, 4 * 0.75);
    step(0.75F);
    assert_shows(20, 0, 2 * 0.5 * 0.25, 8 * 0.5 * 0.25);
}

WORLD_TEST(size_and_tint_of_an_emitter_reach_the_living) {
    const ringfx_layer_desc layer = {.spawn = ONE_BURST(1),
                                     .sprite = RINGFX_SPRITE_SQUARE,
                                     .size.min = 10,
                                     .color.min = {1, 2, 3, 1}};
    const ringfx_emitter emitter = play_in_the_middle(&layer, 2);
    step(FRAME);
    assert_shows(20, 1, 2, 3);

    ASSERT_OK(ringfx_emitter_set_size(world, emitter, 3));
    ASSERT_OK(ringfx_emitter_set_tint(world, emitter, (float[]){4, 1, 0, 0.5F}));
    step(FRAME);
    assert_shows(60, 2, 1, 0);

    ASSERT_OK(ringfx_emitter_set_size(world, emitter, 0));
    step(FRAME);
    assert_shows(0, 0, 0, 0);
}
