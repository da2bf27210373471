/* Where files come from: the disk, the host, and paths between them. */
#include "fixture.h"

#include "support/disk.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *effect, *written, *read;
} paths[] = {
    {"fx/e.json", "a.glsl", "fx/a.glsl "},
    {"e.json", "sub/a.glsl", "sub/a.glsl "},
    {NULL, "a.glsl", "a.glsl "},
    {"fx/e.json", "./sub\\\\a.glsl", "fx/sub/a.glsl "},
    {"fx\\fire\\e.json", "a.glsl", "fx\\fire\\a.glsl "},
    {"pak/fx/e.json", "../code/a.glsl", "pak/code/a.glsl "},
    {"fx/e.json", "../../a.glsl", "../a.glsl "},
    {"../e.json", "../a.glsl", "../../a.glsl "},
    {"res://e.json", "../a.glsl", "res://../a.glsl "},
    {"fx/e.json", ".a.glsl", "fx/.a.glsl "},
    {"fx/e.json", "/code/a.glsl", "/code/a.glsl "},
    {"fx/e.json", "C:/a.glsl", "C:/a.glsl "},
};

FILE_LOOP_TEST(path_is_relative_to_the_effect_and_watched_though_missing, paths) {
    fixture.desc.path = paths[_i].effect;
    ASSERT_RESULT(load_text("{'layers':[{'glsl':{'file':'%s'}}]}", paths[_i].written),
                  RINGFX_IO_ERROR);
    ck_assert_str_eq(fixture.watched, paths[_i].read);
    ASSERT_SAID("layers[0].glsl.file names \"");
}

FILE_TEST(effect_and_glsl_come_through_the_host) {
    static const char effect[] = "{\"layers\":[{\"glsl\":{\"file\":\"a.glsl\"}}]}";
    static const char glsl[] = "\xEF\xBB\xBFvoid f() {}";
    add_file("fx/e.json", effect, strlen(effect));
    add_file("fx/a.glsl", glsl, strlen(glsl));
    ASSERT_OK(load_desc());
    ck_assert_str_eq(fixture.watched, "fx/e.json fx/a.glsl ");
    ck_assert_str_eq(fixture.world.effect.name, "fx/e.json");
    ck_assert_str_eq(fixture.layers->glsl.source, "void f() {}");
    ck_assert_str_eq(fixture.layers->glsl.file, "fx/a.glsl");
}

FILE_TEST(host_file_is_refused_by_its_size_or_null_data) {
    add_file("fx/big.glsl", "", RINGFX_MAX_GLSL_SIZE + 1);
    add_file("fx/null.glsl", NULL, 1);
    ASSERT_RESULT(load_layer("'glsl':{'file':'big.glsl'}"), RINGFX_TOO_LARGE);
    ASSERT_SAID("\"fx/big.glsl\", which is larger than the limit of 65536 bytes");
    ASSERT_RESULT(load_layer("'glsl':{'file':'null.glsl'}"), RINGFX_INVALID);
}

/* The text, and then spaces up to the size. */
static void write_file(const char *path, const char *text, int size) {
    FILE *file = disk_open(path, "wb");
    ck_assert_int_gt(fprintf(file, "%-*s", size, text), 0);
    fclose(file);
}

FILE_TEST(disk_files_load_under_any_name_up_to_the_limit) {
    const DiskPath made = disk_make_folder();
    const DiskPath files[] = {disk_join(made, "ü.json"), disk_join(made, "ñ.glsl")};
    const char *folder = made.text, *effect = files[0].text, *glsl = files[1].text;
    const char *text = "{\"layers\":[{\"glsl\":{\"file\":\"ñ.glsl\"}}]}";
    write_file(glsl, "code", 0);
    write_file(effect, text, RINGFX_MAX_FILE_SIZE);
    ringfx_effect id;
    ASSERT_OK(ringfx_effect_load(&fixture.world, effect, &id));
    ck_assert_str_eq(fixture.world.effect.layers->glsl.source, "code");

    write_file(effect, text, RINGFX_MAX_FILE_SIZE + 1);
    ASSERT_RESULT(ringfx_effect_load(&fixture.world, effect, &id), RINGFX_TOO_LARGE);
    ASSERT_SAID("ü.json: the file is larger than the limit of 4194304 bytes");
    ASSERT_RESULT(ringfx_effect_load(&fixture.world, folder, &id), RINGFX_IO_ERROR);

    ck_assert(disk_remove(effect) && disk_remove(glsl) && disk_remove(folder));
    ASSERT_RESULT(ringfx_effect_load(&fixture.world, effect, &id), RINGFX_IO_ERROR);
    ASSERT_SAID("ü.json: the file cannot be read: No such file");
}

FILE_TEST(null_arguments_are_refused) {
    ringfx_effect id;
    ASSERT_RESULT(ringfx_effect_load(NULL, SAMPLES "rocket.json", &id), RINGFX_INVALID);
    ASSERT_RESULT(ringfx_effect_load(&fixture.world, NULL, &id), RINGFX_INVALID);
    ASSERT_RESULT(ringfx_effect_load(&fixture.world, SAMPLES "rocket.json", NULL), RINGFX_INVALID);
    ASSERT_RESULT(ringfx_effect_load_with(&fixture.world, NULL, &id), RINGFX_INVALID);
    ASSERT_RESULT(ringfx_effect_reload(&fixture.world, (ringfx_effect){EFFECT_ID}, NULL),
                  RINGFX_INVALID);
    ck_assert_uint_eq(fixture.log.count, 4);
}

FILE_TEST(each_failed_allocation_is_reported_and_leaks_nothing) {
    fixture.desc =
        (ringfx_load_desc){.path = SAMPLES "every_key.json", .resolver = stand_in_resolver()};
    assert_survives_failed_allocations();
}

static const char *const escaped_paths[] = {"a\\flame.png", "a\\tex.png",  "a\\new.png",
                                            "a\\bolt.png",  "a\\rain.png", "a\\uface.png"};

FILE_LOOP_TEST(backslash_that_json_swallows_is_named_with_its_cure, escaped_paths) {
    const char *path = escaped_paths[_i];
    char expected[64];
    snprintf(expected, sizeof expected, "the backslash in %.2s", path + 1);
    for (int glsl = 0; glsl < 2; glsl++) {
        ASSERT_RESULT(load_text(glsl ? "{'layers':[{'glsl':{'file':'%s'}}]}"
                                     : "{'layers':[{'texture':'%s'}]}",
                                path),
                      RINGFX_IO_ERROR);
        ASSERT_SAID(path);
        ASSERT_SAID(expected);
        ASSERT_SAID("write / or \\\\ between folders");
    }
}

FILE_TEST(doubled_backslash_is_not_blamed_for_a_missing_file) {
    ASSERT_RESULT(load_layer("'texture':'a\\\\flame.png'"), RINGFX_IO_ERROR);
    ck_assert_ptr_null(strstr(fixture.log.last, "backslash"));
}
