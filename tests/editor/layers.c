#include "fixture.h"

#include <stdlib.h>

#define FAMILY                                                                                     \
    "{'name': 'spark'}, {'name': 'glow'}, {'name': 'shell', 'children': [{'layer': 'spark'}]}"

EDITOR_TEST(child_is_listed_under_its_parent_and_follows_a_rename) {
    open_layers(FAMILY);
    LayerRow rows[RINGFX_MAX_EFFECT_LAYERS];
    layers_list(session_effect(&session), rows);
    ck_assert(rows[0].layer == 1 && rows[1].layer == 2 && rows[2].layer == 0);
    ck_assert(rows[1].depth == 0 && rows[2].depth == 1);

    muting_toggle(&session.muting, "spark");
    ck_assert(layers_rename(&session, 0, "100% \"hot\""));
    ck_assert_str_eq(get("layers[2].children[0].layer").text, "100% \"hot\"");
    ck_assert(muting_hides(&session.muting, "100% \"hot\""));
    ck_assert(!layers_rename(&session, 0, "glow"));
}

EDITOR_TEST(duplicate_gets_a_free_name_and_takes_no_parent) {
    open_layers(FAMILY);
    ck_assert(layers_duplicate(&session, 0) && layers_duplicate(&session, 1));
    ck_assert_str_eq(get("layers[1].name").text, "spark_2");
    ck_assert_str_eq(get("layers[2].name").text, "spark_3");
    ck_assert_str_eq(get("layers[4].children[0].layer").text, "spark");
    ck_assert_uint_eq(session.selected, 2);
    session_undo(&session);
    ck_assert_uint_eq(session.selected, 0);
}

EDITOR_TEST(solo_hides_the_others_until_its_layer_goes_and_the_last_layer_stays) {
    open_layers("{'name': 'a'}, {'name': 'b'}");
    muting_toggle_solo(&session.muting, "b");
    ck_assert(muting_hides(&session.muting, "a") && !muting_hides(&session.muting, "b"));
    ck_assert(layers_remove(&session, 1));
    ck_assert(!muting_hides(&session.muting, "a"));
    ck_assert(!layers_remove(&session, 0));
}

EDITOR_TEST(copied_layer_brings_its_children_and_its_files_to_another_effect) {
    write_text("fx/code/a.glsl", "void ringfx_spawn() {}");
    open_layers("{'name': 'spark', 'glsl': {'file': 'code/a.glsl'}}, {'name': 'glow'},"
                "{'name': 'shell', 'children': [{'layer': 'spark'}]}");
    char *copy = layers_copy(&session, 2);
    write_text("other/deep/o.json",
               "{'layers': [{'name': 'spark'}, {'name': 'p', 'children': [{'layer': 'spark'}]}]}");
    ck_assert(storage_open(&session, "other/deep/o.json") && layers_paste(&session, copy));
    free(copy);
    ck_assert_uint_eq(get("layers").whole, 4);
    ck_assert_str_eq(get("layers[1].children[0].layer").text, "spark");
    ck_assert_str_eq(get("layers[3].children[0].layer").text, "spark_2");
    ck_assert_str_eq(get("layers[2].glsl.file").text, "../../fx/code/a.glsl");
    ck_assert(!layers_paste(&session, "a shopping list") && !layers_paste(&session, NULL));
}
