/* Writing to the disk. Removing the folder at the end shows that nothing else was left in it. */
#include "../reference.h"
#include "document_fixture.h"
#include "support/disk.h"

#include <stdlib.h>

static DiskPath folder, path;

static void save_first(void) {
    folder = disk_make_folder();
    path = disk_join(folder, "ü.json");
    fixture.desc.path = path.text;
    open_text("{'layers':[{'drag':1}]}\r\n");
    ASSERT_OK(ringfx_document_save(document, NULL));
    ASSERT_OK(SET("layers[0].drag", FLOAT, .number = 2));
}

static void assert_only_file(const char *expected) {
    char *text = read_whole_file(path.text);
    ck_assert_str_eq(text, quoted(expected));
    free(text);
    ck_assert(disk_remove(path.text) && disk_remove(folder.text));
}

DOCUMENT_TEST(saving_needs_the_path_of_a_file_in_a_folder_that_exists) {
    save_first();
    ASSERT_RESULT(ringfx_document_save(document, folder.text), RINGFX_IO_ERROR);
    ASSERT_RESULT(ringfx_document_save(document, ""), RINGFX_INVALID);
    assert_only_file("{'layers':[{'drag':1}]}\r\n");
    ASSERT_RESULT(ringfx_document_save(document, NULL), RINGFX_IO_ERROR);
}

/* Windows has no modes and no limit on a file's size. tests/windows/disk.c has its own cases. */
#ifndef _WIN32
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

DOCUMENT_TEST(saving_follows_a_link_and_keeps_the_files_mode) {
    save_first();
    const DiskPath link = disk_join(folder, "link");
    ck_assert(chmod(path.text, 0640) == 0 && symlink(path.text, link.text) == 0);
    ASSERT_OK(ringfx_document_save(document, link.text));
    struct stat status;
    ck_assert(stat(path.text, &status) == 0 && (status.st_mode & 0777) == 0640);
    ck_assert_int_eq(remove(link.text), 0);
    assert_only_file("{'layers':[{'drag':2}]}\r\n");
}

DOCUMENT_TEST(failed_save_leaves_the_old_file_whole) {
    save_first();
    struct rlimit usual;
    ck_assert_int_eq(getrlimit(RLIMIT_FSIZE, &usual), 0);
    signal(SIGXFSZ, SIG_IGN);
    /* Check writes to a file at each assertion, so none is made under the limit. */
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){10, usual.rlim_max});
    const ringfx_result result = ringfx_document_save(document, NULL);
    setrlimit(RLIMIT_FSIZE, &usual);
    ASSERT_RESULT(result, RINGFX_IO_ERROR);
    ASSERT_SAID("ü.json: the file cannot be written: File too large");
    assert_only_file("{'layers':[{'drag':1}]}\r\n");
}
#endif
