#include "support/test.h"

#include "support/callbacks.h"

#include <stdlib.h>
#include <string.h>

enum {
    TIMEOUT_SECONDS = 600,
    LONGEST_MESSAGE = 1 << 16
};

static TestEntry *first_entry;
static TestEntry **last_link = &first_entry;

void test_register(TestEntry *entry) {
    *last_link = entry;
    last_link = &entry->next;
}

void assert_result(ringfx_result result, ringfx_result expected, const char *call, const char *file,
                   int line) {
    if (result != expected)
        _ck_assert_failed(file, line, call, "%s gave %s, not %s (last logged: \"%s\")", call,
                          ringfx_result_name(result), ringfx_result_name(expected),
                          test_log_latest());
}

void assert_contains(const char *text, const char *part, const char *file, int line) {
    if (!text || !strstr(text, part))
        _ck_assert_failed(file, line, part, "\"%s\" is not in \"%s\"", part,
                          text ? text : "(NULL)");
}

static bool is_chosen(const char *name, int word_count, char **words) {
    for (int i = 0; i < word_count; i++) {
        if (strstr(name, words[i]))
            return true;
    }
    return word_count == 0;
}

int main(int argc, char **argv) {
    check_set_max_msg_size(LONGEST_MESSAGE);
    const char *slash = strrchr(argv[0], '/');
    Suite *suite = suite_create(slash ? slash + 1 : argv[0]);
    for (const TestEntry *entry = first_entry; entry; entry = entry->next) {
        if (!is_chosen(entry->test.name, argc - 1, argv + 1))
            continue;
        TCase *test_case = tcase_create(entry->test.name);
        tcase_set_timeout(test_case, getenv("RINGFX_TEST_LONG") ? 0 : TIMEOUT_SECONDS);
        tcase_add_checked_fixture(test_case, entry->setup, entry->teardown);
        tcase_add_loop_test(test_case, &entry->test, 0, entry->count);
        suite_add_tcase(suite, test_case);
    }
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    const bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
