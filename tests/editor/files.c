/* No work is lost: by saving, by a change outside, by a faulty file or by a kill. */
#include "files/recovery.h"
#include "fixture.h"
#include "system/platform.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define SAVED "\xEF\xBB\xBF// mine\r\n{'layers': [{'size': 2, /* why */ 'drag': 1,}]}\r\n"

static void drag_to(float value) {
    ck_assert_msg(SET("layers[0].drag", FLOAT, .number = value), "%s", complaint);
    session_settle(&session);
}

EDITOR_TEST(saving_changes_only_the_bytes_of_the_edit) {
    open_text(SAVED);
    ck_assert(storage_save(&session));
    ck_assert_str_eq(read_text("fx/e.json"), quoted(SAVED));
    drag_to(3);
    ck_assert(session_is_modified(&session) && storage_save(&session) &&
              !session_is_modified(&session));
    ASSERT_CONTAINS(
        read_text("fx/e.json"),
        quoted("\xEF\xBB\xBF// mine\r\n{'layers': [{'size': 2, /* why */ 'drag': 3,}]}\r\n"));
    ck_assert(!storage_poll(&session));
}

EDITOR_TEST(failed_save_keeps_the_name_and_the_changes) {
    open_text(SAVED);
    drag_to(3);
    ck_assert(!storage_save_as(&session, "fx/e.json/inside.json"));
    ASSERT_CONTAINS(complaint, "cannot write");
    ck_assert(session_is_modified(&session) && strcmp(path_name(session.path.text), "e.json") == 0);
}

EDITOR_TEST(template_is_saved_with_its_files_and_overwrites_none) {
    write_text("mine/textures/glint.png", "not ours");
    ck_assert(storage_new(&session, "sword_slash.json") &&
              storage_save_as(&session, "mine/slash.json"));
    ck_assert_str_eq(read_text("mine/textures/glint.png"), "not ours");
    ck_assert_ptr_null(strstr(session_text(&session), "$schema"));
    ck_assert(rename("mine", "moved") == 0 && storage_open(&session, "moved/slash.json"));
    ck_assert_uint_eq(session.problems.count, 0);
    ck_assert_str_eq(get("layers[4].texture").text, "textures/glint_2.png");
}

EDITOR_TEST(paths_follow_to_another_folder_in_the_history_too) {
    write_text("fx/a.glsl", "void ringfx_spawn() {}");
    open_layers("{'glsl': {'file': 'a.glsl'}}");
    drag_to(3);
    ck_assert(storage_save_as(&session, "e.json"));
    ASSERT_CONTAINS(read_text("e.json"), "fx/a.glsl");
    session_undo(&session);
    ck_assert_str_eq(get("layers[0].glsl.file").text, "fx/a.glsl");
}

EDITOR_TEST(paths_of_a_faulty_file_follow_too) {
    write_text("fx/a.glsl", "void ringfx_spawn() {}");
    open_text("{'layers': [{'glsl': {'file': 'a.glsl'}, 'sizee': 1}]}");
    ck_assert(storage_save_as(&session, "e.json"));
    ASSERT_HAS("'fx/a.glsl'}, // 'sizee': 1");
}

EDITOR_TEST(change_outside_is_reloaded_and_can_be_undone) {
    write_text("fx/a.glsl", "// one");
    open_layers("{'glsl': {'file': 'a.glsl'}}");
    write_text("fx/a.glsl", "// two");
    ck_assert(storage_poll(&session));
    ck_assert_str_eq(session_effect(&session)->layers[0].glsl.source, "// two");
    write_text("fx/e.json", "{'layers': [{'drag': 7}]}");
    ck_assert(storage_poll(&session) && get("layers[0].drag").number == 7 &&
              !session_is_modified(&session));
    session_undo(&session);
    ASSERT_HAS("a.glsl");
}

EDITOR_TEST(change_on_both_sides_is_not_saved_over_until_it_is_resolved) {
    open_text(SAVED);
    drag_to(3);
    write_text("fx/e.json", "{'layers': [{'drag': 7}]}");
    ck_assert(!storage_save(&session) && session.conflict && get("layers[0].drag").number == 3);
    ASSERT_CONTAINS(read_text("fx/e.json"), "7");
    storage_resolve(&session, true);
    ck_assert_float_eq(get("layers[0].drag").number, 7);
    session_undo(&session);
    ck_assert(storage_save(&session));
    ASSERT_CONTAINS(read_text("fx/e.json"), "/* why */");
}

EDITOR_TEST(file_that_goes_leaves_its_text_unsaved_and_reloads_when_it_is_back) {
    open_text(SAVED);
    ck_assert(remove("fx/e.json") == 0 && !storage_poll(&session));
    ck_assert(session_is_modified(&session) && get("layers[0].size").range.min == 2);
    write_text("fx/e.json", "{'layers': [{'drag': 7}]}");
    ck_assert(storage_poll(&session) && !session.conflict && get("layers[0].drag").number == 7);
}

EDITOR_TEST(faulty_file_opens_lists_its_faults_and_keeps_them) {
    const char *text = "{'layers': [{'lifetme': 2, 'size': 3}, {'texture': 'gone.png'}]}";
    open_text(text);
    ck_assert(session.problems.faults == 2 && session.problems.items[1].layer == 1);
    ck_assert(get("layers[0].size").range.min == 3 && storage_save(&session));
    ck_assert_str_eq(read_text("fx/e.json"), quoted(text));
    drag_to(1);
    ASSERT_HAS("// 'lifetme': 2");
    ck_assert_uint_eq(session.problems.faults, 0);
    session_undo(&session);
    ck_assert_uint_eq(session.problems.faults, 2);
}

EDITOR_TEST(unreadable_text_can_only_be_mended) {
    open_text("\n\n{layers}");
    ck_assert(!session.readable && session.problems.items[0].line == 3);
    ck_assert(!layers_add(&session) && !session_is_modified(&session) && get("layers").whole == 1);
    ck_assert(session_set_text(&session, quoted(SAVED), "typing") && session.readable);
    ck_assert(file_write("wide.json", "\xFF\xFE{\0}\0", 6) && !storage_open(&session, "wide.json"));
    ASSERT_CONTAINS(complaint, "UTF");
    ck_assert(!storage_open(&session, "fx") && get("layers[0].size").range.min == 2);
}

static void edit_and_be_killed(const char *path) {
    const pid_t child = fork();
    if (child == 0) {
        Recovery own = {.folder = {"state"}};
        if ((path ? storage_open(&session, path) : storage_new(&session, "sword_slash.json")) &&
            SET("layers[0].drag", FLOAT, .number = 5))
            recovery_update(&own, &session);
        raise(SIGKILL);
    }
    ck_assert_int_eq(waitpid(child, NULL, 0), child);
}

EDITOR_TEST(changes_come_back_after_a_kill_to_one_editor_and_go_with_a_save) {
    write_text("fx/e.json", SAVED);
    edit_and_be_killed("fx/e.json");
    Recovery first = {.folder = {"state"}}, second = first;
    ck_assert(!recovery_restore(&first, &session, "fx/other.json"));
    ck_assert(recovery_restore(&first, &session, "fx/../fx/e.json"));
    ck_assert(get("layers[0].drag").number == 5 && session_is_modified(&session) &&
              !session.conflict);
    ck_assert(!recovery_restore(&second, &session, NULL));
    ck_assert(storage_save(&session));
    recovery_update(&first, &session);
    ck_assert_int_eq(rmdir("state"), 0);
}

EDITOR_TEST(effect_with_no_name_comes_back_and_a_newer_file_is_a_conflict) {
    Recovery recovery = {.folder = {"state"}};
    edit_and_be_killed(NULL);
    ck_assert(recovery_restore(&recovery, &session, NULL));
    ck_assert(!session.named && get("layers[0].drag").number == 5 && session.problems.faults == 0);
    recovery_discard(&recovery);

    write_text("fx/e.json", SAVED);
    edit_and_be_killed("fx/e.json");
    write_text("fx/e.json", "{'layers': [{}]}");
    ck_assert(recovery_restore(&recovery, &session, NULL) && session.conflict);
    recovery_discard(&recovery);
}

EDITOR_TEST(changes_that_were_restored_and_never_shown_are_suspect) {
    edit_and_be_killed(NULL);
    for (int start = 0; start < 3; start++) {
        Recovery recovery = {.folder = {"state"}};
        ck_assert(recovery_restore(&recovery, &session, NULL) && recovery.suspect == (start == 1));
        if (start == 1)
            recovery_confirm(&recovery);
        close(recovery.lock);
    }
}
