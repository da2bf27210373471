#include "fixture.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

Fixture fixture;

static ringfx_result read_file(void *user, const char *path, ringfx_bytes *bytes) {
    Fixture *state = user;
    ck_assert_int_eq(state->open_files, 0);
    for (int i = 0; i < state->file_count; i++)
        if (strcmp(state->files[i].path, path) == 0) {
            *bytes = state->files[i].bytes;
            state->open_files++;
            return RINGFX_OK;
        }
    return RINGFX_IO_ERROR;
}

static void release_file(void *user, ringfx_bytes bytes) {
    (void)bytes;
    ((Fixture *)user)->open_files--;
}

static void watch_file(void *user, const char *path) {
    Fixture *state = user;
    const size_t used = strlen(state->watched);
    snprintf(state->watched + used, sizeof state->watched - used, "%s ", path);
}

void fixture_setup(void) {
    fixture = (Fixture){.desc = {.path = "fx/e.json",
                                 .file_system = {read_file, release_file, watch_file, &fixture},
                                 .resolver = stand_in_resolver()}};
    stand_in_open(&fixture.world, test_allocator(&fixture.allocator), test_log(&fixture.log));
}

void fixture_teardown(void) {
    ck_assert_int_eq(fixture.allocator.live, 0);
    ck_assert_uint_eq(fixture.world.live_textures, 0);
    ck_assert_uint_eq(fixture.world.live_meshes, 0);
    ck_assert_int_eq(fixture.open_files, 0);
    stand_in_close(&fixture.world);
}

void add_file(const char *path, const void *data, size_t size) {
    ck_assert_uint_lt(fixture.file_count, COUNT_OF(fixture.files));
    fixture.files[fixture.file_count].path = path;
    fixture.files[fixture.file_count++].bytes = (ringfx_bytes){data, size};
}

ringfx_result load_desc(void) {
    ringfx_effect effect = {0};
    const ringfx_result result = ringfx_effect_load_with(&fixture.world, &fixture.desc, &effect);
    ck_assert_uint_eq(effect.id, result == RINGFX_OK ? EFFECT_ID : 0);
    fixture.layers = fixture.world.effect.layers;
    return result;
}

ringfx_result load_text(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const int size = vsnprintf(fixture.text, sizeof fixture.text, format, arguments);
    va_end(arguments);
    ck_assert_uint_lt(size, sizeof fixture.text);
    for (char *quote = fixture.text; (quote = strchr(quote, '\''));)
        *quote = '"';
    fixture.desc.text = fixture.text;
    return load_desc();
}

ringfx_result load_layer(const char *members) {
    return load_text("{'layers':[{%s}]}", members);
}

void assert_survives_failed_allocations(void) {
    fixture.allocator.calls = 0;
    ASSERT_OK(load_desc());
    const uint64_t allocations = fixture.allocator.calls;
    ck_assert_uint_gt(allocations, 0);
    for (uint32_t failing = 1; failing <= allocations; failing++) {
        fixture.allocator.fail_in = failing;
        ASSERT_RESULT(load_desc(), RINGFX_OUT_OF_MEMORY);
        ck_assert_uint_eq(fixture.log.count, failing);
        ck_assert_int_eq(fixture.allocator.live, 0);
    }
}
