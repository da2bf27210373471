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
    ck_assert_int_eq(!find_block(&list, "A").readonly, cases[_i].writable);
}

#define ARRAY "buffer A { uint a[]; };\n"

static const struct {
    const char *source;
    bool used;
} uses[] = {
    {ARRAY "void main() { a[0] = 1; }", true},
    {ARRAY "void main() { other.a = 1; }", false},
    {ARRAY "void f() { a[0] = 1; } void main() {}", false},
    {ARRAY "void f() { a[0] = 1; } void g() { if (true) { f(); } } void main() { g(); }", true},
    {ARRAY "void hook(); void main() { hook(); } void hook() { a[0] = 1; }", true},
    {ARRAY "#define AT(i) a[i]\nvoid main() { AT(0) = 1; }", true},
    {ARRAY "void main() {\n#if 0\na[0] = 1;\n#endif\n}", false},
    {"buffer A { uint a; } named; void main() { named.a = 1; }", true},
};

LOOP_TEST(a_block_is_used_if_main_leads_to_it, sizeof uses / sizeof *uses) {
    BlockList list;
    list_storage_blocks(uses[_i].source, &list);
    ck_assert_int_eq(find_block(&list, "A").used, uses[_i].used);
}
