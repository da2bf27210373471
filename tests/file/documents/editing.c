/* What a document answers, and what its edits mean. */
#include "document_fixture.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const uint8_t red_tga[] = {[2] = 2, [12] = 1, [14] = 1, [16] = 24, [20] = 255};

static const ringfx_layer_desc *layers(void) {
    return ringfx_document_effect(document)->layers;
}

DOCUMENT_TEST(get_gives_what_the_file_says_or_else_the_default) {
    add_file("fx/a.glsl", "code", 4);
    open_text("{'layers':[{},{'size':[1, 2.0],'mesh':'shard','blend':'cutout','collision':{},"
              "'texture':{'host':'any'},'glsl':{'file':'./a.glsl'},"
              "'spawn':{'bursts':[{'count':1},{'count':7}]}}]}");
    const ringfx_value size = get("layers[1].size");
    ck_assert(size.stated && size.range.min == 1 && size.range.max == 2);
    ck_assert_str_eq(size.property->name, "size");
    ck_assert(size.json.size == 8 && memcmp(size.json.data, "[1, 2.0]", 8) == 0);
    ck_assert(!get("layers[0].size").stated && get("layers[0].size").range.max == 0.1F);
    ck_assert_uint_eq(get("layers[1].blend").whole, RINGFX_BLEND_CUTOUT);
    ck_assert_uint_eq(get("layers[1].spawn.bursts").whole, 2);
    ck_assert_uint_eq(get("layers[1].spawn.bursts[1].count").whole, 7);
    ck_assert_int_eq(get("layers[1]").type, RINGFX_PROPERTY_GROUP);
    ck_assert_str_eq(get("layers[1].mesh").text, "shard");
    ck_assert_str_eq(get("layers[1].texture").host, "any");
    ck_assert_str_eq(get("layers[1].glsl.file").text, "./a.glsl");
    ck_assert_str_eq(layers()[1].glsl.source, "code");
    ck_assert(!get("layers[0].collision.enabled").on && get("layers[1].collision.enabled").on);
    ck_assert(get("layers[0].axis").vector[1] == 1 && get("layers[0].duration").number == 0);
}

static const char *const bad_keys[] = {"",
                                       "version",
                                       "layers[",
                                       "layers[]",
                                       "layers[-1]",
                                       "layers[1]",
                                       "layers[4294967296]",
                                       "layers.drag",
                                       "layers[0].",
                                       "layers[0]drag",
                                       "layers[0][0]",
                                       "layers[0].dra",
                                       "layers[0].drag.x",
                                       "layers[0].gravity[1]",
                                       "layers[0].forces[0].type",
                                       NULL};

DOCUMENT_LOOP_TEST(bad_key_is_refused_by_every_call, bad_keys) {
    open_text("{'layers':[{}]}");
    const char *key = bad_keys[_i];
    ASSERT_RESULT(ringfx_document_get(document, key, &(ringfx_value){0}), RINGFX_INVALID);
    ASSERT_SAID(key ? key : "NULL");
    ASSERT_RESULT(SET_JSON(key, "1"), RINGFX_INVALID);
    ASSERT_RESULT(ringfx_document_reset(document, key), RINGFX_INVALID);
    ASSERT_RESULT(ringfx_document_remove(document, key), RINGFX_INVALID);
    ck_assert_uint_eq(fixture.log.count, 4);
}

DOCUMENT_TEST(refused_edit_changes_nothing_and_says_why) {
    const char *text = "{'layers':[{'drag':1}]}";
    open_text(text);
    ASSERT_RESULT(SET("layers[0].drag", FLOAT, .number = -1), RINGFX_INVALID);
    ASSERT_SAID("fx/e.json: layers[0].drag is -1; allowed: a number from 0 to 1e9");
    ASSERT_RESULT(SET("layers[0].drag", FLOAT, .number = NAN), RINGFX_INVALID);
    ASSERT_SAID("NaN");
    ASSERT_RESULT(SET("layers[0].drag", FLOAT, .number = INFINITY), RINGFX_INVALID);
    ASSERT_RESULT(SET("layers[0].drag", UINT, .whole = 2), RINGFX_INVALID);
    ASSERT_SAID("has another type");
    ASSERT_RESULT(SET("layers[0].size", RANGE, .range = {0, 0}), RINGFX_INVALID);
    ASSERT_SAID("but not zero");
    ASSERT_RESULT(SET("layers[0].blend", ENUM, .whole = 99), RINGFX_INVALID);
    ASSERT_RESULT(SET("layers[0].loop", BOOL, .on = true), RINGFX_INVALID);
    ASSERT_SAID("for a layer that loops");
    ASSERT_RESULT(SET("layers[0].size_over_life", CURVE, .curve.key_count = 1), RINGFX_INVALID);
    ASSERT_RESULT(SET("layers[0].size_over_life", CURVE, .curve.key_count = 65), RINGFX_TOO_LARGE);
    ASSERT_RESULT(SET("layers[0].texture", TEXTURE, .text = "none.png"), RINGFX_IO_ERROR);
    ASSERT_RESULT(SET("layers[0].shape", GROUP, .on = true), RINGFX_INVALID);
    ASSERT_RESULT(ringfx_document_remove(document, "layers[0]"), RINGFX_INVALID);
    ASSERT_RESULT(ringfx_document_move(document, "layers[0]", 1), RINGFX_INVALID);
    ASSERT_RESULT(ringfx_document_insert(document, "layers[0].drag", NULL, 0), RINGFX_INVALID);
    ASSERT_RESULT(ringfx_document_set_text(document, "{", 0), RINGFX_INVALID);
    ck_assert_uint_eq(fixture.log.count, 15);
    ASSERT_TEXT(text);
    ck_assert(layers()->drag == 1);
}

DOCUMENT_TEST(edit_that_would_pass_the_size_of_a_file_is_refused) {
    char *text = calloc(RINGFX_MAX_FILE_SIZE + 1, 1);
    memset(text, ' ', RINGFX_MAX_FILE_SIZE);
    open_text("{'layers':[{}]}");
    memcpy(text, ringfx_document_text(document), get("layers").json.size + sizeof "{'layers':");
    ASSERT_OK(ringfx_document_set_text(document, text, 0));
    ASSERT_RESULT(SET("layers[0].lit", BOOL, .on = true), RINGFX_TOO_LARGE);
    free(text);
}

DOCUMENT_TEST(zero_that_means_no_end_is_written_and_no_name_takes_the_key_out) {
    open_text("{'layers':[{'duration':2,'name':'a'}]}");
    ASSERT_OK(SET("layers[0].duration", FLOAT, .number = 0));
    ASSERT_OK(SET("layers[0].name", NAME, .text = NULL));
    ASSERT_OK(SET("layers[0].flipbook.fps", FLOAT, .number = 0));
    ASSERT_TEXT("{'layers':[{'duration':0}]}");
}

DOCUMENT_TEST(reset_changes_no_other_keys_meaning) {
    open_text("{'layers':[{'collision':{'bounce':1},'shape':{'type':'disc','radius':2}}]}");
    ASSERT_OK(ringfx_document_reset(document, "layers[0].collision.bounce"));
    ASSERT_OK(ringfx_document_reset(document, "layers[0].shape.type"));
    ASSERT_TEXT("{'layers':[{'collision':{},'shape':{'type':'point','radius':2}}]}");
}

DOCUMENT_TEST(children_follow_their_layer) {
    open_text("{'layers':[{'children':[{'layer':'a'},{'layer':'2'}]},{'name':'a'},{'drag':1}]}");
    ASSERT_OK(SET("layers[1].name", NAME, .text = "b"));
    ASSERT_OK(ringfx_document_move(document, "layers[2]", 0));
    ASSERT_TEXT("{'layers':[{'drag':1},{'children':[{'layer':'b'},{'layer':'0'}]},{'name':'b'}]}");
    ASSERT_OK(ringfx_document_insert(document, "layers[0]", NULL, 0));
    ASSERT_OK(ringfx_document_reset(document, "layers[3].name"));
    ASSERT_TEXT("{'layers':[{},{'drag':1},{'children':[{'layer':'3'},{'layer':'1'}]},{}]}");
    ASSERT_OK(ringfx_document_remove(document, "layers[1]"));
    ASSERT_TEXT("{'layers':[{},{'children':[{'layer':'2'}]},{}]}");
    ASSERT_OK(ringfx_document_remove(document, "layers[2]"));
    ASSERT_TEXT("{'layers':[{},{}]}");
}

DOCUMENT_TEST(duplicate_of_a_layer_takes_none_of_its_parents) {
    open_text("{'layers':[{'name':'a'},{'children':[{'layer':'a'}]}]}");
    const ringfx_bytes json = get("layers[0]").json;
    ASSERT_OK(ringfx_document_begin(document));
    ASSERT_OK(ringfx_document_insert(document, "layers[0]", json.data, json.size));
    ASSERT_OK(SET("layers[0].name", NAME, .text = "copy"));
    ASSERT_OK(ringfx_document_commit(document));
    ASSERT_TEXT("{'layers':[{'name':'copy'},{'name':'a'},{'children':[{'layer':'a'}]}]}");
}

DOCUMENT_TEST(edits_in_a_group_are_checked_together_and_fail_together) {
    open_text("{'layers':[{}]}");
    ASSERT_OK(ringfx_document_begin(document));
    ASSERT_RESULT(ringfx_document_begin(document), RINGFX_INVALID);
    ASSERT_OK(SET("layers[0].loop", BOOL, .on = true));
    ASSERT_OK(SET("layers[0].duration", FLOAT, .number = 2));
    ck_assert(!get("layers[0].loop").on);
    ASSERT_OK(ringfx_document_commit(document));
    ASSERT_TEXT("{'layers':[{ 'duration': 2, 'loop': true }]}");

    ASSERT_OK(ringfx_document_begin(document));
    ASSERT_OK(SET_JSON("layers[0].shape", "5"));
    ASSERT_RESULT(SET("layers[0].shape.radius", FLOAT, .number = 1), RINGFX_INVALID);
    ASSERT_RESULT(ringfx_document_reset(document, "layers[0].shape"), RINGFX_INVALID);
    ASSERT_RESULT(ringfx_document_commit(document), RINGFX_INVALID);
    ASSERT_SAID("layers[0].shape.radius lies in a value that is not an object");
    ASSERT_RESULT(ringfx_document_commit(document), RINGFX_INVALID);
    ASSERT_OK(ringfx_document_reset(document, "layers[0].loop"));
    ASSERT_TEXT("{'layers':[{ 'duration': 2 }]}");
}

DOCUMENT_TEST(edits_undo_and_uploads_read_no_file_again) {
    add_file("fx/a.tga", red_tga, sizeof red_tga);
    add_file("fx/b.tga", red_tga, sizeof red_tga);
    add_file("fx/a.glsl", "code", 4);
    const char *text = "{'layers':[{'texture':'a.tga','glsl':{'file':'a.glsl'}}]}";
    open_text(text);
    const uint64_t held = fixture.allocator.live_bytes;
    ASSERT_OK(SET("layers[0].blend", ENUM, .whole = RINGFX_BLEND_PREMULTIPLIED));
    ASSERT_RESULT(SET("layers[0].drag", FLOAT, .number = -1), RINGFX_INVALID);
    ASSERT_OK(SET("layers[0].normal_map", TEXTURE, .text = "b.tga"));
    ringfx_texture_desc image;
    ASSERT_OK(ringfx_document_get_image(document, "layers[0].texture", &image));
    ck_assert(image.width == 1 && image.height == 1 && image.premultiplied);
    ck_assert_mem_eq(image.pixels, "\xFF\0\0\xFF", 4);
    ASSERT_RESULT(ringfx_document_get_image(document, "layers[0].strand.texture", &image),
                  RINGFX_INVALID);

    ringfx_effect effect;
    ASSERT_OK(ringfx_document_upload(document, &fixture.world, NULL, &effect));
    ck_assert(fixture.world.texture_count == 2 && fixture.world.textures[0].desc.premultiplied);
    ck_assert_str_eq(fixture.world.effect.layers->glsl.source, "code");
    ASSERT_OK(ringfx_document_set_text(document, quoted(text), 0));
    ASSERT_OK(ringfx_document_upload_over(document, &fixture.world, NULL, effect));
    ck_assert_uint_eq(fixture.world.effect.layers->normal_map.id, 0);
    ck_assert_str_eq(fixture.watched, "fx/a.glsl fx/a.tga fx/b.tga ");
    ck_assert_uint_eq(fixture.allocator.live_bytes, held);
}

DOCUMENT_TEST(deferred_files_and_host_names_are_looked_for_by_the_upload) {
    ringfx_document_desc desc =
        document_desc("{'layers':[{'texture':'a.tga','normal_map':{'host':'known'}}]}");
    ASSERT_RESULT(ringfx_document_open(&desc, &document), RINGFX_IO_ERROR);
    desc.defer_files = true;
    ASSERT_OK(ringfx_document_open(&desc, &document));
    ringfx_effect effect;
    ASSERT_RESULT(ringfx_document_upload(document, &fixture.world, NULL, &effect), RINGFX_INVALID);
    ASSERT_SAID("layers[0].normal_map is {\"host\":\"known\"}; allowed: a name that the host's");
    const ringfx_resolver resolver = stand_in_resolver();
    ASSERT_RESULT(ringfx_document_upload(document, &fixture.world, &resolver, &effect),
                  RINGFX_IO_ERROR);
    add_file("fx/a.tga", red_tga, sizeof red_tga);
    ASSERT_OK(ringfx_document_upload(document, &fixture.world, &resolver, &effect));
    ck_assert_uint_eq(fixture.world.effect.layers->normal_map.id, HOST_TEXTURE_ID);
    ck_assert_uint_eq(fixture.world.texture_count, 1);
}

static ringfx_result open_or_edit(int step) {
    const ringfx_document_desc desc = document_desc(
        "{'layers':[{'children':[{'layer':'1'}],'glsl':{'file':'a.glsl'}},{'size':[1,2]}]}");
    switch (step) {
    case 0:
        return ringfx_document_open(&desc, &document);
    case 1:
        return SET("layers[1].texture", TEXTURE, .text = "a.tga");
    case 2:
        return ringfx_document_move(document, "layers[1]", 0);
    default:
        return SET("layers[0].size", RANGE, .range = {1, 3});
    }
}

DOCUMENT_TEST(each_failed_allocation_changes_nothing_and_leaks_nothing) {
    add_file("fx/a.tga", red_tga, sizeof red_tga);
    add_file("fx/a.glsl", "code", 4);
    for (int step = 0; step < 4; step++) {
        const char *text = ringfx_document_text(document);
        const uint64_t held = fixture.allocator.live_bytes;
        for (uint32_t failing = 1;; failing++) {
            fixture.log.count = 0;
            fixture.allocator.fail_in = failing;
            const ringfx_result result = open_or_edit(step);
            if (fixture.allocator.fail_in > 0) {
                ASSERT_OK(result);
                break;
            }
            ASSERT_RESULT(result, RINGFX_OUT_OF_MEMORY);
            ck_assert_uint_eq(fixture.log.count, 1);
            ck_assert(ringfx_document_text(document) == text);
            ck_assert_uint_eq(fixture.allocator.live_bytes, held);
        }
    }
}

DOCUMENT_TEST(null_arguments_of_a_document_are_refused) {
    ringfx_document_desc desc = document_desc("{'layers':[{}]}");
    ASSERT_RESULT(ringfx_document_open(NULL, &document), RINGFX_INVALID);
    ASSERT_RESULT(ringfx_document_open(&desc, NULL), RINGFX_INVALID);
    ASSERT_RESULT(ringfx_document_create(&desc, &document), RINGFX_INVALID);
    desc.allocator.free = NULL;
    ASSERT_RESULT(ringfx_document_open(&desc, &document), RINGFX_INVALID);
    ASSERT_RESULT(SET("layers[0].lit", BOOL, .on = true), RINGFX_INVALID);
    ASSERT_RESULT(ringfx_document_save(NULL, "a.json"), RINGFX_INVALID);
    ASSERT_RESULT(ringfx_document_upload(NULL, &fixture.world, NULL, &(ringfx_effect){0}),
                  RINGFX_INVALID);
    ck_assert(!ringfx_document_text(NULL) && !ringfx_document_effect(NULL));
    open_text("{'layers':[{}]}");
    ASSERT_RESULT(ringfx_document_get(document, "layers", NULL), RINGFX_INVALID);
    ASSERT_RESULT(ringfx_document_set(document, "layers[0].lit", NULL), RINGFX_INVALID);
    ASSERT_RESULT(ringfx_document_set_json(document, "layers[0].lit", NULL, 0), RINGFX_INVALID);
    ASSERT_RESULT(ringfx_document_set_text(document, NULL, 0), RINGFX_INVALID);
    ASSERT_RESULT(ringfx_document_upload(document, NULL, NULL, &(ringfx_effect){0}),
                  RINGFX_INVALID);
    ASSERT_RESULT(ringfx_document_upload(document, &fixture.world, NULL, NULL), RINGFX_INVALID);
}
