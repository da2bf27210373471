/* A faulty file opens as far as it can, and what was at fault stays in its text as a comment. */
#include "document_fixture.h"

#include <string.h>

static ringfx_result salvage(const char *text) {
    ringfx_document_desc desc = document_desc(text);
    desc.salvage = true;
    return ringfx_document_open(&desc, &document);
}

/* Every byte of the one is in the other, in order. */
static bool is_within(const char *part, const char *whole) {
    for (; *whole; whole++)
        part += *part == *whole;
    return !*part;
}

static const struct {
    const char *text, *said, *comment;
    uint32_t layers;
} files[] = {
    {"{'layers':[{'lifetme':2,'drag':3}]}", "lifetme is an unknown key", "// 'lifetme':2,\n", 1},
    {"{'layers':[{'drag':3,'size':-1}]}", "size is -1", "// 'size':-1\n", 1},
    {"{'layers':[{'drag':3,'texture':'no.png'}]}", "no.png", "// 'texture':'no.png'\n", 1},
    {"{'layers':[{'drag':3,'loop':true}]}", "duration is 0", "// 'loop':true\n", 1},
    {"{'layers':[{'drag':3,'drag':4}]}", "duplicate", "// 'drag':4\n", 1},
    {"{'layers':[{'drag':3,'shape':{'radius':1}}]}", "shape.type", "// 'shape':{", 1},
    {"{'layers':[{'drag':3,'children':[{'layer':'x'}]}]}", "children[0].layer", "// {", 1},
    {"{'layers':[{'drag':3,'gravity':[0,\r\n'a', /* z */\r\n0]}]}", "gravity[1]",
     "// 'gravity':[0,\r\n// 'a', /* z */\r\n// 0]", 1},
    {"{'layers':[7,{'drag':3}]}", "layers[0] is 7", "// 7,", 1},
    {"{'author':'me','layers':[{'drag':3},{}]}", "author", "// 'author':'me',\n", 2},
    {"{'layers':[{'drag':3},{'drag':1,'size':2 'lit':true},{}]}", "line 1", "// 'size':2 'lit'", 2},
    {"{'layers':[{'drag':3},\n{'name':'a,}", "not closed", "// {'name':'a,}", 1},
    {"{'layers':[{'drag':3,'gravity':[0,", "ends too early", "// 'gravity':[0,", 1},
    {"\xEF\xBB\xBF{'layers':[{'drag':3}]}}", "line 1", "// }", 1},
};

DOCUMENT_LOOP_TEST(fault_becomes_a_comment_and_the_rest_opens, files) {
    ASSERT_OK(salvage(files[_i].text));
    ASSERT_HAS(files[_i].comment);
    ck_assert(is_within(quoted(files[_i].text), ringfx_document_text(document)));
    ck_assert_uint_eq(get("layers").whole, files[_i].layers);
    ck_assert_float_eq(get("layers[0].drag").number, 3);
    ck_assert_uint_ge(fixture.log.count, 1);
    ASSERT_SAID(files[_i].said);
}

DOCUMENT_TEST(each_fault_is_told_once) {
    ASSERT_OK(salvage("{'layers':[{'a':1,'drag':-1},{'blend':'add','size':2}]}"));
    ck_assert_uint_eq(fixture.log.count, 3);
    ck_assert_float_eq(get("layers[1].size").range.min, 2);
}

DOCUMENT_TEST(good_file_is_left_as_it_is) {
    ASSERT_OK(salvage("{'layers':[{'drag':3}]} // x"));
    ASSERT_TEXT("{'layers':[{'drag':3}]} // x");
    ck_assert_uint_eq(fixture.log.count, 0);
}

static const char *const hopeless[] = {
    "", "words", "[]", "{'layers':[]}", "{'layers':[7]}", "{'version':99,'layers':[{}]}"};

DOCUMENT_LOOP_TEST(file_with_no_layer_to_keep_is_refused, hopeless) {
    ck_assert_int_ne(salvage(hopeless[_i]), RINGFX_OK);
    ck_assert_ptr_null(document);
    ck_assert_uint_ge(fixture.log.count, 1);
}

TEST(any_cut_or_lost_byte_of_a_file_opens_or_is_refused_and_loses_nothing) {
    const char *whole =
        quoted("{'version':1, // a\n'layers':[{'name':'a\\'','size':[1,2], /* b */\n"
               "'children':[{'layer':'b'}]},\n{'name':'b','shape':{'type':'box'}}]}");
    size_t opened = 0;
    for (size_t i = 0; i < 2 * strlen(whole); i++) {
        char text[256] = "";
        memcpy(text, whole, i / 2);
        if (i % 2)
            memcpy(text + i / 2, whole + i / 2 + 1, strlen(whole + i / 2 + 1));
        ringfx_document *made = NULL;
        const ringfx_document_desc desc = {.text = text, .salvage = true};
        if (ringfx_document_open(&desc, &made) != RINGFX_OK)
            continue;
        ck_assert_msg(is_within(text, ringfx_document_text(made)), "%s", text);
        ringfx_document_destroy(made);
        opened++;
    }
    ck_assert_uint_gt(opened, strlen(whole));
}
