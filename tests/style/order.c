/* A bias, and the order of age. */
#include "style.h"

DRAW_TEST(bias_sorts_a_layer_as_if_it_were_nearer) {
    const ringfx_emitter emitter =
        PLAY({SQUARES(SIDE), BLENDED(ALPHA), COLORED(1, 0, 0, 1), .order.bias = 3},
             {SQUARES(8), BLENDED(ALPHA), COLORED(0, 1, 0, 1)});
    put(emitter, 1, 16, 16, FOCUS - 2.9F);
    put(emitter, 1, 48, 48, FOCUS - 3.1F);
    show_one(emitter, 0);
    Picture expected = filled(RGBA(1, 0, 0, 1));
    PAINT(&expected, 48, 48, 8, .color = {0, 1, 0, 1});
    ASSERT_SHOT(&expected, CLOSE);
}

DRAW_LOOP_TEST(oldest_or_newest_is_in_front_between_the_layers_around_it, 2) {
    const ringfx_emitter emitter =
        PLAY({SQUARES(SIDE), LASTING, BLENDED(ALPHA), COLORED(0, 0, 1, 1)},
             {SQUARES(16), LASTING, BLENDED(ALPHA), .offset = {0, 0, -FOCUS},
              .color_over_life = GRADIENT({0, {0, 0, 0, 1}}, {1, {400, 0, 0, 1}}),
              .order.front = _i ? RINGFX_FRONT_NEWEST : RINGFX_FRONT_OLDEST},
             {SQUARES(4), LASTING, BLENDED(ALPHA), COLORED(0, 1, 0, 1)});
    put(emitter, 2, MIDDLE, MIDDLE, FOCUS);
    show_one(emitter, 0);
    uint64_t dice = 1;
    for (int i = 0; i < 8; i++) {
        put(emitter, 1, 18 + 4.0F * (float)i, MIDDLE, random_between(&dice, 10, 60));
        step(0.01F);
    }
    Picture expected = filled(RGBA(0, 0, 1, 1));
    for (int nth = 0; nth < 8; nth++) {
        const float i = (float)(_i ? nth : 7 - nth);
        PAINT(&expected, 18 + 4 * i, MIDDLE, 16, .color = {7 - i, 0, 0, 1});
    }
    PAINT(&expected, MIDDLE, MIDDLE, 4, .color = {0, 1, 0, 1});
    ASSERT_SHOT(&expected, 1e-3F);
}
