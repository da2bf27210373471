/* Tests register themselves, and each runs in a process of its own:
 *
 *     TEST(empty_ring_has_all_its_room) {
 *         ck_assert_uint_eq(...);
 *     }
 *
 * `test_NAME WORD...` runs only the tests whose names contain one of the words. CK_FORK=no keeps
 * them in one process, for a debugger. SOURCE_DIR is the root of the checkout.
 *
 * On Windows they always share one, so a test without GL must reset the statics that it reads. */
#ifndef RINGFX_TESTS_TEST_H
#define RINGFX_TESTS_TEST_H

#include <check.h>
#include <ringfx/base.h>

typedef struct TestEntry {
    TTest test;
    int count;
    SFun setup, teardown;
    struct TestEntry *next;
} TestEntry;

void test_register(TestEntry *entry);

/* Runs `count` times, with _i from 0, between two functions that may be NULL. */
#define FIXTURE_TEST(name, count, setup, teardown)                                                 \
    static void name(int);                                                                         \
    __attribute__((constructor)) static void register_##name(void) {                               \
        static TestEntry entry;                                                                    \
        entry =                                                                                    \
            (TestEntry){{#name, name, __FILE__, __LINE__}, (int)(count), setup, teardown, NULL};   \
        test_register(&entry);                                                                     \
    }                                                                                              \
    static void name(int _i __attribute__((unused)))

#define TEST(name) FIXTURE_TEST(name, 1, NULL, NULL)
#define LOOP_TEST(name, count) FIXTURE_TEST(name, count, NULL, NULL)

#define ASSERT_RESULT(call, expected) assert_result((call), (expected), #call, __FILE__, __LINE__)
#define ASSERT_OK(call) assert_result((call), RINGFX_OK, #call, __FILE__, __LINE__)

#define ASSERT_CONTAINS(text, part) assert_contains((text), (part), __FILE__, __LINE__)

/* A failure also shows the last sentence that a TestLog got on this thread. */
void assert_result(ringfx_result result, ringfx_result expected, const char *call, const char *file,
                   int line);

void assert_contains(const char *text, const char *part, const char *file, int line);

#endif
