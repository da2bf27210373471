/* Writing to the disk. Removing the folder at the end shows that nothing else was left in it. */
#include "../reference.h"
#include "document_fixture.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static char folder[64], path[128];

static void save_first(void) {
    snprintf(folder, sizeof folder, P_tmpdir "/ringfx é火 XXXXXX");
    ck_assert_ptr_nonnull(mkdtemp(folder));
    snprintf(path, sizeof path, "%s/ü.json", folder);
    fixture.desc.path = path;
    open_text("{'layers':[{'drag':1}]}\r\n");
    ASSERT_OK(ringfx_document_save(document, NULL));
    ASSERT_OK(SET("layers[0].drag", FLOAT, .number = 2));
}

static void assert_only_file(const char *expected) {
    char *text = read_whole_file(path);
    ck_assert_str_eq(text, quoted(expected));
    free(text);
    ck_assert(remove(path) == 0 && rmdir(folder) == 0);
}

DOCUMENT_TEST(saving_follows_a_link_and_keeps_the_files_mode) {
    save_first();
    char link[128];
    snprintf(link, sizeof link, "%s/link", folder);
    ck_assert(chmod(path, 0640) == 0 && symlink(path, link) == 0);
    ASSERT_OK(ringfx_document_save(document, link));
    struct stat status;
    ck_assert(stat(path, &status) == 0 && (status.st_mode & 0777) == 0640);
    ck_assert_int_eq(remove(link), 0);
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
    ASSERT_RESULT(ringfx_document_save(document, folder), RINGFX_IO_ERROR);
    ASSERT_RESULT(ringfx_document_save(document, ""), RINGFX_INVALID);
    assert_only_file("{'layers':[{'drag':1}]}\r\n");
    ASSERT_RESULT(ringfx_document_save(document, NULL), RINGFX_IO_ERROR);
}
