#include "document_fixture.h"

#include <stdio.h>
#include <string.h>

ringfx_document *document;

void document_teardown(void) {
    ringfx_document_destroy(document);
    document = NULL;
    fixture_teardown();
}

const char *quoted(const char *text) {
    static char copies[2][4096];
    static int turn;
    char *copy = copies[turn ^= 1];
    ck_assert_uint_lt(snprintf(copy, sizeof *copies, "%s", text), sizeof *copies);
    for (char *quote = copy; (quote = strchr(quote, '\''));)
        *quote = '"';
    return copy;
}

ringfx_document_desc document_desc(const char *text) {
    return (ringfx_document_desc){.path = fixture.desc.path,
                                  .text = text ? quoted(text) : NULL,
                                  .file_system = fixture.desc.file_system,
                                  .allocator = test_allocator(&fixture.allocator),
                                  .log = test_log(&fixture.log)};
}

void open_text(const char *text) {
    ringfx_document_destroy(document);
    document = NULL;
    const ringfx_document_desc desc = document_desc(text);
    ASSERT_OK(ringfx_document_open(&desc, &document));
}

ringfx_value get(const char *key) {
    ringfx_value value;
    ASSERT_OK(ringfx_document_get(document, key, &value));
    return value;
}
