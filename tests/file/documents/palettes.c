/* Editing a palette, whole and colour by colour, and the other vectors that have defaults. */
#include "document_fixture.h"

#define PALETTE "layers[0].palette"
#define WITH(palette) "{'layers':[{'palette':" palette "}]}"

DOCUMENT_TEST(whole_palette_keeps_the_spelling_of_colours_that_stay) {
    open_text(WITH("['#F00', [0, 2, 0, 1], '#00F']"));
    const ringfx_value whole = get(PALETTE);
    ck_assert(whole.palette_count == 3 && whole.palette[1][1] == 2);
    ASSERT_OK(ringfx_document_set(document, PALETTE, &whole));
    ASSERT_TEXT(WITH("['#F00', [0, 2, 0, 1], '#00F']"));
    const float colors[2][4] = {{0, 2, 0, 1}, {0, 0, 1, 1}};
    ASSERT_OK(SET(PALETTE, PALETTE, .palette = colors, .palette_count = 2));
    ASSERT_TEXT(WITH("[[0, 2, 0, 1], '#00F']"));
    ASSERT_RESULT(SET(PALETTE, PALETTE, .palette_count = 1), RINGFX_INVALID);
    ASSERT_RESULT(SET(PALETTE, PALETTE, .palette = colors, .palette_count = RINGFX_MAX_PALETTE + 1),
                  RINGFX_TOO_LARGE);
}

DOCUMENT_TEST(colours_of_a_palette_are_elements) {
    open_text("{'layers':[{'size':1}]}");
    ASSERT_OK(ringfx_document_insert(document, PALETTE, NULL, 0));
    ASSERT_OK(ringfx_document_insert(document, PALETTE "[0]", "\"#f00\"", 0));
    ASSERT_HAS("['#f00', [1, 1, 1]]");
    ASSERT_OK(SET(PALETTE "[1]", COLOR, .color.min = {0, 3, 0, 0.5F}));
    ASSERT_RESULT(SET(PALETTE "[1]", COLOR, .color = {{0, 0, 0, 1}, {1, 1, 1, 1}}), RINGFX_INVALID);
    ASSERT_OK(ringfx_document_move(document, PALETTE "[1]", 0));
    ASSERT_HAS("[[0, 3, 0, 0.5], '#f00']");
    const ringfx_value red = get(PALETTE "[1]");
    ck_assert_int_eq(red.type, RINGFX_PROPERTY_COLOR);
    ck_assert_mem_eq(&red.color, (&(ringfx_color_range){{1, 0, 0, 1}, {1, 0, 0, 1}}),
                     sizeof red.color);
    ASSERT_RESULT(ringfx_document_remove(document, PALETTE "[2]"), RINGFX_INVALID);
    ASSERT_RESULT(ringfx_document_reset(document, PALETTE "[0].x"), RINGFX_INVALID);
    ASSERT_OK(ringfx_document_remove(document, PALETTE "[0]"));
    ASSERT_OK(ringfx_document_remove(document, PALETTE "[0]"));
    ASSERT_TEXT("{'layers':[{'size':1}]}");
}

DOCUMENT_TEST(scale_that_is_left_out_reads_as_ones) {
    open_text("{'layers':[{}]}");
    const ringfx_value tiles = get("layers[0].uv.tiles"), axes = get("layers[0].size_by_axis");
    ck_assert_mem_eq(tiles.vector, ((float[]){1, 1, 0, 0}), sizeof tiles.vector);
    ck_assert_mem_eq(axes.vector, ((float[]){1, 1, 1, 0}), sizeof axes.vector);
    ASSERT_OK(ringfx_document_set(document, "layers[0].uv.tiles", &tiles));
    ASSERT_RESULT(SET("layers[0].uv.tiles", VEC2, .vector = {0}), RINGFX_INVALID);
    ASSERT_TEXT("{'layers':[{}]}");
    ASSERT_OK(SET("layers[0].uv.tiles", VEC2, .vector = {0, 2}));
    ASSERT_HAS("'tiles': [0, 2]");
}
