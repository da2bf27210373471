#include "support/layer/readonly.h"
#include "support/test.h"

#define BLOCK "layout(std430, binding = 0) ACCESS buffer A { uint a; };\n"
#define EITHER "#define ACCESS readonly\n#else\n#define ACCESS\n#endif\n" BLOCK

static const struct {
    const char *source;
    bool writable;
} cases[] = {
    {"buffer A { uint a; };", true},
    {"readonly restrict buffer A { uint a; } a;", false},
    {"readonly buffer B { uint b; }; buffer A { uint a; };", true},
    {"/* readonly */ // readonly\n buffer A { uint a; };", true},
    {"buffer Another { uint a; };", false},
    {"#define ACCESS readonly\n" BLOCK, false},
    {"#define INNER \\\n readonly\n#define ACCESS INNER\n" BLOCK, false},
    {"#define ACCESS readonly\n#undef ACCESS\n#define ACCESS\n" BLOCK, true},
    {"#define ACCESS\n#ifndef ACCESS\n#define ACCESS readonly\n#endif\n" BLOCK, true},
    {"#define AT(b, access) layout(binding = b) access buffer\nAT(0, readonly) A { uint a; };",
     false},
    {"#ifdef X\n" EITHER, true},
    {"#define X 2\n#if X > 1 && !defined(Y)\n" EITHER, false},
    {"#define X 2\n#if (X & 1) != 0 || defined Y\n" EITHER, true},
    {"#if 0\n#if 1\n#else\n#endif\n#elif 1\n" EITHER, false},
    {"#if 1\n#define ACCESS\n#elif 1\n" EITHER, true},
};

LOOP_TEST(readonly_is_read_through_the_preprocessor, sizeof cases / sizeof *cases) {
    BlockList list;
    list_storage_blocks(cases[_i].source, &list);
    ck_assert_int_eq(is_writable(&list, "A"), cases[_i].writable);
}
