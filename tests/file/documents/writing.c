/* The bytes that edits write. */
#include "../reference.h"
#include "document_fixture.h"
#include "support/dice.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

DOCUMENT_TEST(one_value_is_all_that_changes) {
    open_text("\xEF\xBB\xBF// é\r\n{'layers':[ {\r\n\t'size' : 1.50, /* a */ 'drag':/**/2e0 , // "
              "b\r\n},],}");
    ASSERT_OK(SET("layers[0].drag", FLOAT, .number = 0.3F));
    ASSERT_TEXT("\xEF\xBB\xBF// é\r\n{'layers':[ {\r\n\t'size' : 1.50, /* a */ 'drag':/**/0.3 , // "
                "b\r\n},],}");
}

static const struct {
    float value;
    const char *text;
} numbers[] = {{0.1F, "0.1"},
               {-9.81F, "-9.81"},
               {100, "100"},
               {1e9F, "1000000000"},
               {1.0F / 3, "0.33333334"},
               {16777216, "16777216"},
               {123456792.0F, "123456790"},
               {1.0000001F, "1.0000001"},
               {1e-6F, "0.000001"},
               {1.5e-7F, "1.5e-7"},
               {FLT_TRUE_MIN, "1e-45"},
               {0x1p-96F, "1.2621775e-29"},
               {-0.0F, "0"}};

DOCUMENT_LOOP_TEST(number_is_written_in_its_shortest_exact_form, numbers) {
    open_text("{'layers':[{'noise':{'strength':7}}]}");
    ASSERT_OK(SET("layers[0].noise.strength", FLOAT, .number = numbers[_i].value));
    const ringfx_value value = get("layers[0].noise.strength");
    ck_assert_uint_eq(value.json.size, strlen(numbers[_i].text));
    ck_assert_mem_eq(value.json.data, numbers[_i].text, value.json.size);
    ck_assert(value.number == numbers[_i].value);
}

DOCUMENT_TEST(any_float_comes_back_exactly) {
    open_text("{'layers':[{}]}");
    uint64_t dice = 1;
    for (int i = 0; i < 3000; i++) {
        const float value = ldexpf((float)roll(&dice, 1 << 24), (int)roll(&dice, 155) - 150);
        ASSERT_OK(SET("layers[0].drag", FLOAT, .number = value));
        ck_assert(ringfx_document_effect(document)->layers->drag == value);
    }
}

DOCUMENT_TEST(strings_stay_text) {
    const char *name = "\"},{\"drag\":1 \\ // \n\t\1 é火";
    open_text("{'layers':[{}]}");
    ASSERT_OK(SET("layers[0].name", NAME, .text = name));
    ck_assert_str_eq(ringfx_document_effect(document)->layers->name, name);
    ASSERT_TEXT("{'layers':[{ 'name': '\\'},{\\'drag\\':1 \\\\ // \\n\\t\\u0001 é火' }]}");
    ASSERT_RESULT(SET("layers[0].name", NAME, .text = "caf\xE9"), RINGFX_INVALID);
    ASSERT_SAID("the value for layers[0].name: line 1, column 5: this is not UTF-8");
    ASSERT_RESULT(SET_JSON("layers[0].drag", "1, 'size': 2"), RINGFX_INVALID);
    ASSERT_OK(SET_JSON("layers[0].drag", "1 // }]}"));
    ASSERT_HAS("'drag': 1 }]}");
}

DOCUMENT_TEST(new_document_reads_like_one_written_by_hand) {
    const ringfx_document_desc desc = document_desc(NULL);
    ASSERT_OK(ringfx_document_create(&desc, &document));
    const ringfx_gradient_key keys[] = {
        {0, {4, 2, 0.5F, 1}}, {0.5F, {1, 1, 1, 1}}, {1, {1, 1, 1, 0}}};
    ASSERT_OK(SET("layers[0].color_over_life", GRADIENT, .gradient = {keys, 3}));
    ASSERT_OK(SET("layers[0].name", NAME, .text = "sparks"));
    ASSERT_OK(SET("layers[0].shape.radius", FLOAT, .number = 0.1F));
    ASSERT_OK(SET("layers[0].shape.type", ENUM, .whole = RINGFX_SHAPE_SPHERE));
    ASSERT_OK(ringfx_document_insert(document, "layers[0].spawn.bursts", NULL, 0));
    ASSERT_OK(SET("layers[0].spawn.bursts[0].count", UINT, .whole = 200));
    ASSERT_OK(ringfx_document_insert(document, "layers[0].forces", NULL, 0));
    ASSERT_OK(
        ringfx_document_insert(document, "layers[0].forces", quoted("{ 'type': 'wind' }"), 0));
    ASSERT_OK(ringfx_document_insert(document, "layers", NULL, 0));
    ASSERT_OK(SET("layers[1].mesh", MESH, .text = NULL));
    ASSERT_OK(SET("layers[1].texture", TEXTURE, .host = "smoke"));
    ASSERT_OK(SET("layers[1].glsl.source", SOURCE, .text = "a\n  b\n"));
    ASSERT_TEXT("{\n"
                "  'version': 1,\n"
                "  'layers': [\n"
                "    {\n"
                "      'name': 'sparks',\n"
                "      'spawn': { 'bursts': [{ 'count': 200 }] },\n"
                "      'shape': { 'type': 'sphere', 'radius': 0.1 },\n"
                "      'forces': [\n"
                "        { 'type': 'attractor' },\n"
                "        { 'type': 'wind' }\n"
                "      ],\n"
                "      'color_over_life': [\n"
                "        [0, [4, 2, 0.5]],\n"
                "        [0.5, [1, 1, 1]],\n"
                "        [1, [1, 1, 1, 0]]\n"
                "      ]\n"
                "    },\n"
                "    {\n"
                "      'glsl': { 'source': [\n"
                "        'a',\n"
                "        '  b'\n"
                "      ] },\n"
                "      'texture': { 'host': 'smoke' }\n"
                "    }\n"
                "  ]\n"
                "}\n");
}

DOCUMENT_TEST(new_lines_take_the_files_indentation_and_line_ends) {
    open_text("{\r\n\t'layers': [\r\n\t\t{\r\n\t\t\t'drag': 1 // slow\r\n\t\t}\r\n\t]\r\n}");
    ASSERT_OK(SET("layers[0].lit", BOOL, .on = true));
    ASSERT_OK(ringfx_document_insert(document, "layers",
                                     quoted("{\n      // big\n      'size': 2\n    }"), 0));
    ASSERT_TEXT(
        "{\r\n\t'layers': [\r\n\t\t{\r\n\t\t\t'drag': 1, // slow\r\n\t\t\t'lit': true\r\n\t\t},\r\n"
        "\t\t{\r\n\t\t\t// big\r\n\t\t\t'size': 2\r\n\t\t}\r\n\t]\r\n}");
}

DOCUMENT_TEST(gradient_keeps_the_lines_of_its_other_keys) {
    open_text("{'layers':[{'color_over_life':[\n [0.0, [1, 1, 1, 1]], // hot\n [1, [0.50, 0, 0, "
              "1]] // cold\n]}]}");
    ringfx_gradient_key keys[] = {{0, {1, 1, 1, 1}}, {0.5F, {2, 2, 2, 1}}, {1, {0.5F, 0, 0, 1}}};
    ASSERT_OK(SET("layers[0].color_over_life", GRADIENT, .gradient = {keys, 3}));
    keys[2].color[1] = 0.25F;
    ASSERT_OK(SET("layers[0].color_over_life", GRADIENT, .gradient = {keys, 3}));
    ASSERT_HAS(
        "[\n [0.0, [1, 1, 1, 1]], // hot\n [0.5, [2, 2, 2]],\n [1, [0.50, 0.25, 0, 1]] // cold\n]");
    ASSERT_OK(SET("layers[0].color_over_life", GRADIENT, .gradient = {keys + 1, 2}));
    ASSERT_HAS(":[\n [0.5, [2, 2, 2]],\n [1, [0.50, 0.25, 0, 1]] // cold\n]");
}

DOCUMENT_TEST(defaults_that_the_file_left_out_stay_out) {
    const char *text = "{'layers':[{'drag':1}]}";
    open_text(text);
    ASSERT_OK(SET("layers[0].size", RANGE, .range = {0.1F, 0.1F}));
    ASSERT_OK(SET("layers[0].color", COLOR, .color.min = {1, 1, 1, 1}));
    ASSERT_OK(SET("layers[0].velocity.direction", VEC3, .vector = {0, 1, 0}));
    ASSERT_OK(SET("layers[0].shape.type", ENUM, .whole = RINGFX_SHAPE_POINT));
    ASSERT_OK(SET("layers[0].collision.enabled", BOOL, .on = false));
    ASSERT_OK(SET("layers[0].view_mask", UINT, .whole = UINT32_MAX));
    ASSERT_TEXT(text);
    ASSERT_OK(SET("layers[0].drag", FLOAT, .number = 0));
    ASSERT_TEXT("{'layers':[{'drag':0}]}");
}

static const struct {
    const char *key, *json;
} additions[] = {{"layers[0].priority", "'low'"},      {"layers[1].view_mask", "1"},
                 {"layers[0].thinning.end", "3"},      {"layers[1].shape.radius", "2"},
                 {"layers[1].strand.type", "'trail'"}, {"layers[0].collision.enabled", "true"},
                 {"layers[1].spawn.bursts", "[]"},     {"layers[0].shape.length", "1"}};

DOCUMENT_LOOP_TEST(reset_gives_back_the_text_from_before_a_key_was_added, additions) {
    char *text = read_whole_file(SAMPLES "rocket.json");
    open_text(text);
    ASSERT_OK(ringfx_document_reset(document, "layers[0].priority"));
    free(text);
    text = strdup(ringfx_document_text(document));
    ASSERT_OK(SET_JSON(additions[_i].key, additions[_i].json));
    ck_assert(get(additions[_i].key).stated);
    ASSERT_OK(ringfx_document_reset(document, additions[_i].key));
    ASSERT_TEXT(text);
    free(text);
}

DOCUMENT_TEST(reset_keeps_the_comments_of_other_lines) {
    open_text("{'layers':[{\n // motion\n 'drag':1, // why\n 'wind':2, // air\n "
              "'noise':{/**/'scroll':1}}]}");
    ASSERT_OK(ringfx_document_reset(document, "layers[0].drag"));
    ASSERT_HAS("{\n // motion\n 'wind':2, // air\n 'noise'");
    ASSERT_OK(ringfx_document_reset(document, "layers[0].noise"));
    ASSERT_TEXT("{'layers':[{\n // motion\n 'wind':2 // air\n}]}");
}

DOCUMENT_TEST(layers_move_and_go_with_their_comments) {
    open_text("{'layers': [ // all\n  // first\n  {'name':'a'}, // A\n\n  // second\n  "
              "{'name':'b'} // B\n]}");
    ASSERT_OK(ringfx_document_move(document, "layers[0]", 1));
    ASSERT_TEXT("{'layers': [ // all\n  // second\n  {'name':'b'}, // B\n\n  // first\n  "
                "{'name':'a'} // A\n]}");
    ASSERT_OK(ringfx_document_remove(document, "layers[1]"));
    ASSERT_TEXT("{'layers': [ // all\n  // second\n  {'name':'b'} // B\n]}");
}
