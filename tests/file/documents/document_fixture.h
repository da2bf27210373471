/* A document on the fixture's allocator, log and files. In these tests' texts, ' stands for ". */
#ifndef RINGFX_TESTS_FILE_DOCUMENT_FIXTURE_H
#define RINGFX_TESTS_FILE_DOCUMENT_FIXTURE_H

#include "../fixture.h"

#include <ringfx/document.h>

extern ringfx_document *document;

void document_teardown(void);

#define DOCUMENT_TEST(name) FIXTURE_TEST(name, 1, fixture_setup, document_teardown)
#define DOCUMENT_LOOP_TEST(name, cases)                                                            \
    FIXTURE_TEST(name, COUNT_OF(cases), fixture_setup, document_teardown)

/* It lasts until the next call but one. */
const char *quoted(const char *text);

ringfx_document_desc document_desc(const char *text);

/* In place of the one before. */
void open_text(const char *text);

ringfx_value get(const char *key);

#define SET(key, kind, ...)                                                                        \
    ringfx_document_set(document, key, &(ringfx_value){.type = RINGFX_PROPERTY_##kind, __VA_ARGS__})
#define SET_JSON(key, json) ringfx_document_set_json(document, key, quoted(json), 0)
#define ASSERT_TEXT(expected) ck_assert_str_eq(ringfx_document_text(document), quoted(expected))
#define ASSERT_HAS(part) ASSERT_CONTAINS(ringfx_document_text(document), quoted(part))

#endif
