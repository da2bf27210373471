#include "fixture.h"

#include "system/message.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

Session session;
char complaint[1024];

static char folder[64];

static void hear(void *user, const char *message) {
    (void)user;
    snprintf(complaint, sizeof complaint, "%s", message);
}

void editor_setup(void) {
    snprintf(folder, sizeof folder, "/tmp/ringfx-editor-XXXXXX");
    ck_assert(mkdtemp(folder) && chdir(folder) == 0);
    session = (Session){.gallery = path_folder(path_absolute(SOURCE_DIR "/effects/-").text)};
    complain_to((ringfx_log){hear, NULL});
}

void editor_teardown(void) {
    session_destroy(&session);
    ck_assert(chdir("/") == 0 && system(path_format("rm -r %s", folder).text) == 0);
}

const char *quoted(const char *text) {
    static Path copies[2];
    static int turn;
    copies[turn ^= 1] = path_format("%s", text);
    for (char *quote = copies[turn].text; (quote = strchr(quote, '\''));)
        *quote = '"';
    return copies[turn].text;
}

void write_text(const char *path, const char *text) {
    ck_assert(folder_create(path_folder(path).text) &&
              file_write(path, quoted(text), strlen(text)));
}

const char *read_text(const char *path) {
    static char *text;
    size_t size;
    free(text);
    text = file_read(path, 1 << 20, &size);
    ck_assert_msg(text, "there is no %s", path);
    return text;
}

void open_text(const char *text) {
    write_text("fx/e.json", text);
    ck_assert_msg(storage_open(&session, "fx/e.json"), "%s", complaint);
}

void open_layers(const char *layers) {
    open_text(path_format("{'layers': [%s]}", layers).text);
    ck_assert_msg(session.problems.faults == 0, "%s", problems_first_fault(&session.problems));
}

ringfx_value get(const char *key) {
    const ringfx_value value = key_get(session.document, key);
    ck_assert_msg(value.property, "there is no %s", key);
    return value;
}
