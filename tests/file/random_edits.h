/* Edits drawn from the property table, and what must hold after each. The property test and the
 * fuzzer share them. */
#ifndef RINGFX_TESTS_RANDOM_EDITS_H
#define RINGFX_TESTS_RANDOM_EDITS_H

#include <ringfx/document.h>

typedef struct Editor {
    ringfx_document *document;
    ringfx_document_desc desc; /* its log is the editor's own */
    uint64_t dice;
    const char *wild; /* any text, tried as a string and as JSON; may be NULL */
    uint32_t accepted, refused;
    uint32_t messages;
    bool wrote_bad_syntax;
    char key[256]; /* of the last edit */
} Editor;

/* Opens the document from desc. The caller destroys it. */
ringfx_result editor_open(Editor *editor);

/* Makes one edit. NULL, or the promise that it broke. */
const char *edit_at_random(Editor *editor);

/* Field by field, through every pointer. */
bool same_effect(const ringfx_effect_desc *a, const ringfx_effect_desc *b);

#endif
