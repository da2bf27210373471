/* A session in a folder of its own, which is the working one. In texts, ' stands for ". */
#ifndef RINGFX_TESTS_EDITOR_FIXTURE_H
#define RINGFX_TESTS_EDITOR_FIXTURE_H

#include "files/storage.h"
#include "model/edits.h"
#include "model/keys.h"
#include "model/layers.h"
#include "support/test.h"

extern Session session;
extern char complaint[1024]; /* the last */

void editor_setup(void);
void editor_teardown(void);

#define EDITOR_TEST(name) FIXTURE_TEST(name, 1, editor_setup, editor_teardown)

/* It lasts until the next call but one. */
const char *quoted(const char *text);

void write_text(const char *path, const char *text);

/* It lasts until the next call. */
const char *read_text(const char *path);

/* Writes fx/e.json, and opens it. */
void open_text(const char *text);
void open_layers(const char *layers);

ringfx_value get(const char *key);

#define SET(key, kind, ...)                                                                        \
    edit_set(&session, key, &(ringfx_value){.type = RINGFX_PROPERTY_##kind, __VA_ARGS__})
#define ASSERT_HAS(part) ASSERT_CONTAINS(session_text(&session), quoted(part))

#endif
