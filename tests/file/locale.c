#include "fixture.h"

#include <locale.h>
#include <ringfx/document.h>
#include <stdlib.h>

static void use_decimal_comma(void) {
#ifdef _WIN32
    ck_assert_ptr_nonnull(setlocale(LC_NUMERIC, "German"));
#else
    setenv("LOCPATH", LOCALES, 1);
    ck_assert_ptr_nonnull(setlocale(LC_NUMERIC, "comma"));
#endif
    ck_assert_str_eq(localeconv()->decimal_point, ",");
}

FILE_TEST(decimal_comma_locale_changes_neither_values_nor_messages) {
    use_decimal_comma();
    ASSERT_OK(load_layer("'lifetime':[1.25,2.5e0]"));
    ck_assert(fixture.layers->lifetime.min == 1.25 && fixture.layers->lifetime.max == 2.5);
    ASSERT_RESULT(load_layer("'drag':-1.5"), RINGFX_INVALID);
    ASSERT_SAID("drag is -1.5;");
    ASSERT_RESULT(load_layer("'thinning':{'start':2.5,'end':0.1}"), RINGFX_INVALID);
    ASSERT_SAID("start is 2.5; allowed: up to the end, which is 0.1");
    setlocale(LC_NUMERIC, "C");
}

FILE_TEST(decimal_comma_locale_changes_nothing_that_is_written) {
    use_decimal_comma();
    ringfx_document *document;
    ASSERT_OK(ringfx_document_create(&(ringfx_document_desc){0}, &document));
    const ringfx_value gravity = {.type = RINGFX_PROPERTY_VEC3,
                                  .vector = {1234.5F, -9.81F, 1.5e-9F}};
    ASSERT_OK(ringfx_document_set(document, "layers[0].gravity", &gravity));
    ASSERT_CONTAINS(ringfx_document_text(document), "[1234.5, -9.81, 1.5e-9]");
    ringfx_document_destroy(document);
    setlocale(LC_NUMERIC, "C");
}
