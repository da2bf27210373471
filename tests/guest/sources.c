#include "sources.h"

#include "support/test.h"

#include <glob.h>
#include <stdio.h>
#include <string.h>

size_t search_sources(const char *pattern, const char *text, void (*visit)(const char *rest)) {
    char line[4096];
    (void)snprintf(line, sizeof line, "%s/%s", SOURCE_DIR, pattern);
    glob_t found;
    ck_assert_int_eq(glob(line, 0, NULL, &found), 0);
    size_t count = 0;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        FILE *file = fopen(found.gl_pathv[i], "r");
        ck_assert_ptr_nonnull(file);
        while (fgets(line, sizeof line, file)) {
            const char *place = strstr(line, text);
            count += place != NULL;
            if (place && visit)
                visit(place + strlen(text));
        }
        (void)fclose(file);
    }
    globfree(&found);
    return count;
}

typedef struct Name {
    char text[64]; /* with the opening bracket */
} Name;

static char called[8192];

static Name function_of(const char *call) {
    Name name;
    (void)snprintf(name.text, sizeof name.text, "%.*s(", (int)strcspn(call, "("), call);
    return name;
}

void note_call(const char *call) {
    const Name name = function_of(call);
    const size_t used = strlen(called);
    if (!strstr(called, name.text))
        (void)snprintf(called + used, sizeof called - used, "%s", name.text);
}

static void assert_called(const char *declaration) {
    const Name name = function_of(declaration);
    ck_assert_msg(strstr(called, name.text), "%s) was never called", name.text);
}

void assert_every_function_was_called(void) {
    ck_assert_uint_gt(
        search_sources("include/ringfx/*.h", "RINGFX_API ringfx_result ", assert_called), 0);
}
