/* Files as a game on Windows meets them. Like most games, this program has no manifest that makes
 * UTF-8 its code page. Removing the folder at the end shows that nothing else was left in it. */
#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include "support/callbacks.h"
#include "support/disk.h"
#include "support/test.h"
#include "system/platform.h"

#include <ringfx/document.h>
#include <stdlib.h>
#include <string.h>

/* Text mode would double each CR on writing, and stop reading at the Ctrl-Z. */
#define OLD_TEXT "{\"layers\":[{\"drag\":1}]}\r\n// \x1A\n"
#define NEW_TEXT "{\"layers\":[{\"drag\":2}]}\r\n// \x1A\n"

static DiskPath folder, path;
static wchar_t wide_path[DISK_PATH_SIZE];
static ringfx_document *document;
static TestLog messages;

static void open_and_edit(void) {
    ck_assert_uint_ne(GetACP(), CP_UTF8);
    folder = disk_make_folder();
    path = disk_join(folder, "пламя 🔥.json");
    ck_assert(MultiByteToWideChar(CP_UTF8, 0, path.text, -1, wide_path, DISK_PATH_SIZE));
    FILE *file = _wfopen(wide_path, L"wb");
    ck_assert(file && fputs(OLD_TEXT, file) >= 0 && fclose(file) == 0);
    messages = (TestLog){0};
    const ringfx_document_desc desc = {.path = path.text, .log = test_log(&messages)};
    ASSERT_OK(ringfx_document_open(&desc, &document));
    ASSERT_OK(ringfx_document_set(document, "layers[0].drag",
                                  &(ringfx_value){.type = RINGFX_PROPERTY_FLOAT, .number = 2}));
}

static void remove_all(void) {
    ringfx_document_destroy(document);
    ck_assert(disk_remove(path.text) && disk_remove(folder.text));
}

#define DISK_TEST(name) FIXTURE_TEST(name, 1, open_and_edit, remove_all)

static void assert_file_holds(const char *expected) {
    char *text = disk_read_and_close(_wfopen(wide_path, L"rb"));
    ck_assert_str_eq(text, expected);
    free(text);
}

DISK_TEST(saving_replaces_a_file_of_any_name_and_keeps_each_byte) {
    ASSERT_OK(ringfx_document_save(document, NULL));
    assert_file_holds(NEW_TEXT);
}

DISK_TEST(extended_path_with_backslashes_names_the_same_file) {
    DiskPath extended = disk_join((DiskPath){"\\\\?"}, path.text);
    char *to = extended.text + strlen("\\\\?");
    for (const char *from = to; *from; from++)
        if (*from != '/' || to[-1] != '\\')
            *to++ = *from == '/' ? '\\' : *from;
    *to = '\0';
    ASSERT_OK(ringfx_document_save(document, extended.text));
    assert_file_holds(NEW_TEXT);
}

DISK_TEST(read_only_file_is_refused) {
    ck_assert(SetFileAttributesW(wide_path, FILE_ATTRIBUTE_READONLY));
    ASSERT_RESULT(ringfx_document_save(document, NULL), RINGFX_IO_ERROR);
    ASSERT_CONTAINS(messages.last, "пламя 🔥.json: the file cannot be written: Permission denied");
    assert_file_holds(OLD_TEXT);
    ck_assert(SetFileAttributesW(wide_path, FILE_ATTRIBUTE_NORMAL));
}

static DWORD WINAPI close_soon(void *reader) {
    Sleep(100);
    return (DWORD)fclose(reader);
}

DISK_TEST(saving_waits_for_a_reader_that_soon_lets_go) {
    FILE *reader = _wfopen(wide_path, L"rb");
    ck_assert_ptr_nonnull(reader);
    const HANDLE thread = CreateThread(NULL, 0, close_soon, reader, 0, NULL);
    const ringfx_result result = ringfx_document_save(document, NULL);
    ck_assert(WaitForSingleObject(thread, INFINITE) == WAIT_OBJECT_0 && CloseHandle(thread));
    ASSERT_OK(result);
    assert_file_holds(NEW_TEXT);
}

DISK_TEST(output_of_the_command_waits_for_a_reader_too) {
    /* The command's paths are in its code page, so these keep to ASCII. */
    FILE *reader = fopen("old.txt", "w+");
    FILE *written = fopen("new.txt", "w");
    ck_assert(reader && written && fputs("new", written) >= 0 && fclose(written) == 0);
    const HANDLE thread = CreateThread(NULL, 0, close_soon, reader, 0, NULL);
    const bool replaced = platform_replace_file("new.txt", "old.txt");
    ck_assert(WaitForSingleObject(thread, INFINITE) == WAIT_OBJECT_0 && CloseHandle(thread));
    ck_assert(replaced);
    char *text = disk_read_and_close(fopen("old.txt", "rb"));
    ck_assert_str_eq(text, "new");
    free(text);
    ck_assert(disk_remove("old.txt"));
}

DISK_TEST(saving_gives_up_on_a_reader_that_stays) {
    FILE *reader = _wfopen(wide_path, L"rb");
    ASSERT_RESULT(ringfx_document_save(document, NULL), RINGFX_IO_ERROR);
    ck_assert_int_eq(fclose(reader), 0);
    assert_file_holds(OLD_TEXT);
}

DISK_TEST(null_device_is_written_directly) {
    ASSERT_OK(ringfx_document_save(document, "NUL"));
}

DISK_TEST(path_in_another_code_page_is_refused) {
    const DiskPath latin = disk_join(folder, "caf\xE9.json");
    ASSERT_RESULT(ringfx_document_save(document, latin.text), RINGFX_IO_ERROR);
}
#endif
