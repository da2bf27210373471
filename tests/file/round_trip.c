/* Documents are made by random edits, spelt as untidily as the format allows, and edited again. */
#include "random_edits.h"
#include "reference.h"

#include "../../src/macros.h"
#include "support/dice.h"
#include "support/disk.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SEEDS = 20,
    EDITS = 150
};

static void edit(Editor *editor, int seed) {
    for (int i = 0; i < EDITS; i++) {
        const char *broken = edit_at_random(editor);
        if (broken)
            ck_abort_msg("seed %d, %s: %s\n%s", seed, editor->key, broken,
                         ringfx_document_text(editor->document));
    }
}

static const char *skip_token(const char *at) {
    if (at[0] == '/')
        return at + strcspn(at, "\n");
    if (*at != '"')
        return at + MAX(strcspn(at, "{}[],: \n"), 1);
    for (at++; *at != '"'; at++)
        at += *at == '\\';
    return at + 1;
}

/* The same tokens, with other things between them. */
static char *respell(const char *text, uint64_t *dice) {
    static const char *const blanks[] = {"",         " ",          "\n",      "\r\n\t",   "\r",
                                         "\n\n    ", " // ],\"\n", "/* { */", "/*\n*/\n", "//\r\n"};
    FILE *out = tmpfile();
    fputs(roll(dice, 2) ? "\xEF\xBB\xBF" : "", out);
    char last = '[';
    for (const char *at = text; *(at += strspn(at, " \n")); at = skip_token(at)) {
        if (*at == '/')
            continue;
        if (strchr("]}", *at) && !strchr("[{,", last) && roll(dice, 4) == 0)
            fputc(',', out);
        while (roll(dice, 2))
            fputs(blanks[roll(dice, COUNT_OF(blanks))], out);
        fwrite(at, 1, (size_t)(skip_token(at) - at), out);
        last = *at;
    }
    return disk_read_and_close(out);
}

LOOP_TEST(any_document_written_and_read_again_gives_the_same_descriptor, SEEDS) {
    const DiskPath folder = disk_make_folder(), file = disk_join(folder, "effect.json");
    const char *path = file.text;
    char *every_key = read_whole_file(SOURCE_DIR "/tests/file/samples/every_key.json");
    const char *start = _i % 2 ? every_key : "{\"layers\":[{},{}]}";
    Editor editor = {.desc = {.path = path, .text = start, .defer_files = true},
                     .dice = (uint64_t)_i + 1};
    ASSERT_OK(editor_open(&editor));
    free(every_key);
    edit(&editor, _i);
    char *respelt = respell(ringfx_document_text(editor.document), &editor.dice);
    ASSERT_OK(ringfx_document_set_text(editor.document, respelt, 0));
    free(respelt);
    edit(&editor, _i);
    ck_assert_uint_gt(editor.accepted, EDITS);
    ck_assert_uint_gt(editor.refused, 0);

    ASSERT_OK(ringfx_document_save(editor.document, path));
    ringfx_document *saved;
    ASSERT_OK(
        ringfx_document_open(&(ringfx_document_desc){.path = path, .defer_files = true}, &saved));
    ck_assert_str_eq(ringfx_document_text(saved), ringfx_document_text(editor.document));
    ck_assert(same_effect(ringfx_document_effect(saved), ringfx_document_effect(editor.document)));
    ringfx_document_destroy(saved);
    ringfx_document_destroy(editor.document);
    ck_assert(disk_remove(path) && disk_remove(folder.text));
}
