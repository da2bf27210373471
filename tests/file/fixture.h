/* The fixture of the reader's tests: a stand-in world, and a file system in memory. A test fails if
 * it ends with memory, a texture or a file still held. */
#ifndef RINGFX_TESTS_FILE_FIXTURE_H
#define RINGFX_TESTS_FILE_FIXTURE_H

#include "stand_in.h"
#include "support/callbacks.h"
#include "support/test.h"

#define SAMPLES SOURCE_DIR "/tests/file/samples/"

typedef struct Fixture {
    ringfx_world world;
    TestAllocator allocator;
    TestLog log;
    ringfx_load_desc desc; /* "fx/e.json", the files below and the stand-in's resolver */
    struct {
        const char *path;
        ringfx_bytes bytes;
    } files[4];
    int file_count, open_files;
    char watched[1024];              /* each path, and a space */
    const ringfx_layer_desc *layers; /* of the last effect that loaded */
    char text[16384];                /* that was loaded last */
} Fixture;

extern Fixture fixture;

void fixture_setup(void);
void fixture_teardown(void);

#define FILE_TEST(name) FIXTURE_TEST(name, 1, fixture_setup, fixture_teardown)
#define FILE_LOOP_TEST(name, cases)                                                                \
    FIXTURE_TEST(name, COUNT_OF(cases), fixture_setup, fixture_teardown)

void add_file(const char *path, const void *data, size_t size);

ringfx_result load_desc(void);

/* In these two, ' stands for ". */
ringfx_result load_text(const char *format, ...) PRINTF_LIKE(1, 2);
ringfx_result load_layer(const char *members);

/* Loads desc, and then again with each of that load's allocations failing in turn. */
void assert_survives_failed_allocations(void);

#define ASSERT_SAID(part) ASSERT_CONTAINS(fixture.log.last, part)

#endif
