/* Colours such as "#ff8800", read and written. */
#include "../reference.h"
#include "document_fixture.h"

#include <stdio.h>
#include <stdlib.h>

/* Of the bytes 0x88 and 0x0a, from a table of sRGB. The second is on the curve's straight part. */
#define LINEAR_88 0.246201F
#define LINEAR_0A 0.003035F

static const struct {
    const char *text;
    float color[4];
} spellings[] = {
    {"#ff8800", {1, LINEAR_88, 0, 1}},      {"#FF880A", {1, LINEAR_88, LINEAR_0A, 1}},
    {"#f80", {1, LINEAR_88, 0, 1}},         {"#0F83", {0, 1, LINEAR_88, 0.2F}},
    {"#ff880033", {1, LINEAR_88, 0, 0.2F}}, {"#000", {0, 0, 0, 1}},
};

DOCUMENT_LOOP_TEST(hex_is_srgb_with_linear_alpha_wherever_a_colour_goes, spellings) {
    const char *hex = spellings[_i].text;
    ASSERT_OK(load_text("{'layers':[{'color':'%s','color_over_life':[[0,'%s']]},"
                        "{'color':['%s','%s']},{'color':[[1,1,1],'%s'],"
                        "'strand':{'type':'trail','color_over_length':[[0,'%s']]}}]}",
                        hex, hex, hex, hex, hex, hex));
    const ringfx_layer_desc *layers = fixture.layers;
    const float *colors[] = {layers[0].color.min,
                             layers[0].color.max,
                             layers[0].color_over_life.keys->color,
                             layers[1].color.min,
                             layers[1].color.max,
                             layers[2].color.max,
                             layers[2].strand.color_over_length.keys->color};
    for (size_t i = 0; i < COUNT_OF(colors); i++)
        for (size_t k = 0; k < 4; k++)
            ck_assert_float_eq_tol(colors[i][k], spellings[_i].color[k], 1e-6F);
}

static const char *const not_colors[] = {"ff8800",      "#",        "#ff",      "#ff880",
                                         "#ff88000",    "#gg8800",  "#ff8800 ", "#-f8800",
                                         "#ff8800ff00", "#00000000"};

DOCUMENT_LOOP_TEST(other_strings_are_refused_with_the_right_form, not_colors) {
    ASSERT_RESULT(load_text("{'layers':[{'color':'%s'}]}", not_colors[_i]), RINGFX_INVALID);
    ASSERT_SAID("\"#rrggbb\"");
}

DOCUMENT_TEST(setting_the_colour_that_a_key_has_keeps_its_digits) {
    char *text = read_whole_file(SAMPLES "hex_colors.json");
    open_text(text);
    const char *const keys[] = {"layers[0].color", "layers[0].color_over_life", "layers[1].color",
                                "layers[2].color", "layers[2].strand.color_over_length"};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        const ringfx_value value = get(keys[i]);
        ASSERT_OK(ringfx_document_set(document, keys[i], &value));
        ASSERT_TEXT(text);
    }
    free(text);
}

DOCUMENT_TEST(a_new_colour_stays_hex_while_digits_can_say_it) {
    open_text("{'layers':[{'color':'#123'}]}");
    ASSERT_OK(SET("layers[0].color", COLOR, .color.min = {1, 0, 1, 0.2F}));
    ASSERT_HAS("'#ff00ff33'");
    ASSERT_OK(SET("layers[0].color", COLOR, .color = {{1, 0, 0, 1}, {4, 0.5F, 0, 1}}));
    ASSERT_HAS("['#ff0000', [4, 0.5, 0]]");
}
