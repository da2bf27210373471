/* The text of a file: what is forgiven, and where faults are said to be. */
#include "fixture.h"

#include <string.h>

static const char *const spellings[] = {
    "{'version':1,'layers':[{'name':'é//火','drag':1.5}]}",
    "\xEF\xBB\xBF{'layers':[{'name':'é//火','drag':1.5}]}",
    "{\r\n\t'layers': [\r\n{'name': 'é//火',\r\n'drag': 1.5}]\r\n}\r\n",
    "{'layers':[{'name':'\\u00e9\\//\\u706B','drag':15E-1}],'version':1.0}",
    "{'$schema':'effect.schema.json','layers':[{'drag':0.015e+2,'name':'é//火'}]}",
    "// it's [ \xE9\n{'layers':/* ' {\n*/[{'name':'é//火',// a\r'drag':1.5}]} // the end",
    "{'layers':[{'name':'é//火','drag':1.5,},/**/\n],}",
};

FILE_LOOP_TEST(spelling_reads_like_the_clean_file, spellings) {
    ASSERT_OK(load_text("%s", spellings[_i]));
    ck_assert_uint_eq(fixture.world.effect.layer_count, 1);
    ck_assert_str_eq(fixture.layers->name, "é//火");
    ck_assert_float_eq(fixture.layers->drag, 1.5);
}

static const struct {
    const char *text, *message;
} faults[] = {
    {"", "fx/e.json: the file is empty"},
    {" // nothing\n", "the file is empty"},
    {"{'layers':[\n  {'drag':1 'size':2}]}",
     "fx/e.json: line 2, column 13: this is not valid JSON, at: \"size\":2}]}"},
    {"\xEF\xBB\xBF{'é火':tru}", "line 1, column 7: this is not valid JSON"},
    {"/*é\n\n é*/ {'a':NaN}", "line 3, column 11: this is not valid JSON"},
    {"{\r\n\r\n layers:[]}", "line 3, column 2: a key in double quotes is expected"},
    {"{'drag':1,5}", "line 1, column 11: a key in double quotes is expected"},
    {"{'layers':[{}]", "line 1, column 15: the file ends too early"},
    {"{'layers':[{}}", "line 1, column 14: a list is still open"},
    {"{'layers':[{]}", "column 13"},
    {"{'layers':[{}]} x", "line 1, column 17: this is not valid JSON"},
    {"{'layers':[{}]}}", "line 1, column 16: this is not valid JSON"},
    {"{'layers':[,]}", "line 1, column 12"},
    {"{'layers':[{},,]}", "line 1, column 15"},
    {"{'a':'b\n}", "line 1, column 6: a string is not closed"},
    {"{'a':'b\\", "a string is not closed"},
    {"{'a':'fx\\smoke.png'}", "line 1, column 9: this backslash starts no escape that JSON knows; "
                              "write / or \\\\ between folders"},
    {"{'a':'fx\\ui.png'}", "column 9: this backslash"},
    {"{'a':'fx\\udead.png'}", "column 9: this backslash"},
    {"{'a':'\\ud83d\\udd25\\ud83d.png'}", "column 19: this backslash"},
    {"{'a':'b\\u0000c'}", "may not hold a NUL"},
    {"{'a':'caf\xE9'}", "line 1, column 10: this is not UTF-8"},
    {"{'a':'\xC0\x80'}", "this is not UTF-8"},
    {"{'a':'\xED\xA0\x80'}", "this is not UTF-8"},
    {"{} /* a", "line 1, column 4: a comment is never closed"},
    {"[1]", "the file is [1]; allowed: an object"},
    {"{}", "layers is missing; allowed: a list of 1 to 64 objects"},
    {"{'layers':[]}", "layers is empty"},
    {"{'novel':1,'version':2}", "version is 2; allowed: 1; this file needs a newer ringfx"},
    {"{'version':'1'}", "version is \"1\"; allowed: 1"},
    {"{'version':1,'version':1}", "version is a duplicate key"},
    {"{'verison':1}", "did you mean \"version\"?"},
    {"{'$schema':1}", "$schema is 1; allowed: a string"},
};

FILE_LOOP_TEST(fault_in_the_text_is_placed_and_named, faults) {
    ASSERT_RESULT(load_text("%s", faults[_i].text), RINGFX_INVALID);
    ASSERT_SAID(faults[_i].message);
}

FILE_TEST(utf16_is_told_to_be_utf8) {
    add_file("fx/e.json", "\xFF\xFE{\0}\0", 6);
    ASSERT_RESULT(load_desc(), RINGFX_INVALID);
    ASSERT_SAID("save it as UTF-8");
}

FILE_TEST(text_is_read_to_its_size_with_or_without_a_nul) {
    static const char text[] = "{\"layers\":[{}]}\0x";
    fixture.desc.text = text;
    for (size_t size = 14; size <= 17; size++) {
        fixture.desc.text_size = size;
        ASSERT_RESULT(load_desc(), size == 15 || size == 16 ? RINGFX_OK : RINGFX_INVALID);
    }
}

FILE_TEST(nesting_is_refused_past_the_limit) {
    char brackets[10000] = {0};
    ASSERT_RESULT(load_text("%s", (char *)memset(brackets, '[', sizeof brackets - 1)),
                  RINGFX_TOO_LARGE);
    ASSERT_SAID("line 1, column 17: nesting is deeper than 16");
}

FILE_TEST(layers_are_refused_past_the_limit) {
    char layers[3 * 65 + 1] = "";
    for (int i = 0; i < 64; i++)
        strcat(layers, "{},");
    ASSERT_OK(load_text("{'layers':[%s]}", layers));
    ASSERT_RESULT(load_text("{'layers':[%s{}]}", layers), RINGFX_TOO_LARGE);
    ASSERT_SAID("layers is a list of 65; allowed: a list of 1 to 64 objects");
}
