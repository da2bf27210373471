/* Tests that visit every row of the property table, on a sample that has every key. */
#include "fixture.h"
#include "reference.h"

#include <cJSON.h>
#include <math.h>
#include <ringfx/property.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct Row {
    const ringfx_property *property;
    char *owner;   /* the struct in the loaded sample */
    cJSON *object; /* the same in its JSON */
    char place[128];
} Row;

static Row rows[512];
static size_t row_count;
static cJSON *sample;

static void collect(const ringfx_property_group *group, char *owner, cJSON *object,
                    const char *parent) {
    for (uint32_t i = 0; i < group->property_count; i++) {
        const ringfx_property *property = &group->properties[i];
        ck_assert_uint_lt(row_count, COUNT_OF(rows));
        Row *row = &rows[row_count++];
        *row = (Row){.property = property, .owner = owner, .object = object};
        snprintf(row->place, sizeof row->place, "%.64s%s", parent, property->name);
        if (!property->group)
            continue;
        const bool list = property->type == RINGFX_PROPERTY_LIST;
        char *field = owner + property->offset, inner[sizeof row->place + sizeof "[0]."];
        snprintf(inner, sizeof inner, "%s%s.", row->place, list ? "[0]" : "");
        cJSON *member = cJSON_GetObjectItem(object, property->name);
        ck_assert_msg(member, "the sample lacks %s", row->place);
        collect(property->group, list ? *(char **)field : field, list ? member->child : member,
                inner);
    }
}

static void rows_setup(void) {
    fixture_setup();
    char *text = read_whole_file(SAMPLES "every_key.json");
    sample = cJSON_Parse(fixture.desc.text = text);
    ASSERT_OK(load_desc());
    free(text);
    row_count = 0;
    collect(ringfx_effect_properties(), (char *)&fixture.world.effect, sample, "");
}

static void rows_teardown(void) {
    cJSON_Delete(sample);
    fixture_teardown();
}

#define ROWS_TEST(name) FIXTURE_TEST(name, 1, rows_setup, rows_teardown)
#define EACH_ROW(row) for (const Row *row = rows; row < rows + row_count; row++)

static void assert_said_of(const Row *row) {
    char start[sizeof row->place + 32];
    snprintf(start, sizeof start, "fx/e.json: %s", row->place);
    ASSERT_SAID(start);
    ASSERT_SAID("; allowed: ");
}

/* Puts the bytes into the sample for one check. */
static void assert_c_refuses(const Row *row, void *target, const void *bytes, size_t size,
                             ringfx_result expected) {
    char saved[sizeof(void *)];
    memcpy(saved, target, size);
    memcpy(target, bytes, size);
    const ringfx_result result =
        ringfx_effect_check(&fixture.world.effect, &fixture.world.context.log);
    memcpy(target, saved, size);
    ck_assert_msg(result == expected, "%s gave %s", row->place, ringfx_result_name(result));
    assert_said_of(row);
}

static size_t floats_of(const Row *row, float **floats) {
    void *field = row->owner + row->property->offset;
    *floats = field;
    switch (row->property->type) {
    case RINGFX_PROPERTY_FLOAT:
        return 1;
    case RINGFX_PROPERTY_VEC2:
    case RINGFX_PROPERTY_RANGE:
        return 2;
    case RINGFX_PROPERTY_PALETTE:
        *floats = *(float **)field;
        return 4 * *(uint32_t *)(row->owner + row->property->count_offset);
    case RINGFX_PROPERTY_VEC3:
        return 3;
    case RINGFX_PROPERTY_VEC4:
        return 4;
    case RINGFX_PROPERTY_COLOR:
        return 8;
    case RINGFX_PROPERTY_CURVE:
        *floats = (float *)((ringfx_curve *)field)->keys;
        return 2 * ((ringfx_curve *)field)->key_count;
    case RINGFX_PROPERTY_GRADIENT:
        *floats = (float *)((ringfx_gradient *)field)->keys;
        return 5 * ((ringfx_gradient *)field)->key_count;
    default:
        return 0;
    }
}

ROWS_TEST(every_float_is_refused_past_its_limits_and_when_not_finite) {
    EACH_ROW (row) {
        const float bad[] = {NAN, INFINITY, -INFINITY, nextafterf(row->property->min, -INFINITY),
                             nextafterf(row->property->max, INFINITY)};
        float *floats;
        for (size_t i = 0; i < floats_of(row, &floats); i++)
            for (size_t k = 0; k < COUNT_OF(bad); k++)
                assert_c_refuses(row, &floats[i], &bad[k], sizeof(float), RINGFX_INVALID);
    }
}

ROWS_TEST(every_count_and_enum_is_refused_past_its_limit) {
    EACH_ROW (row) {
        const ringfx_property_type type = row->property->type;
        if ((type != RINGFX_PROPERTY_UINT && type != RINGFX_PROPERTY_ENUM) ||
            row->property->max == UINT32_MAX)
            continue;
        const uint32_t bad[] = {(uint32_t)row->property->max + 1, UINT32_MAX};
        for (size_t k = 0; k < COUNT_OF(bad); k++)
            assert_c_refuses(row, row->owner + row->property->offset, &bad[k], 4, RINGFX_INVALID);
    }
}

ROWS_TEST(every_array_is_refused_when_null_or_too_long) {
    EACH_ROW (row) {
        const ringfx_property_type type = row->property->type;
        const bool palette = type == RINGFX_PROPERTY_PALETTE;
        const bool list = type == RINGFX_PROPERTY_LIST || palette;
        if (!list && type != RINGFX_PROPERTY_CURVE && type != RINGFX_PROPERTY_GRADIENT)
            continue;
        char *field = row->owner + row->property->offset;
        char *count = list ? row->owner + row->property->count_offset
                           : field + offsetof(ringfx_curve, key_count);
        const uint32_t too_many = (palette ? RINGFX_MAX_PALETTE
                                   : list  ? row->property->max
                                           : RINGFX_MAX_CURVE_KEYS) +
                                  1;
        /* A drive cannot have both its curve and its gradient. */
        if (strcmp(row->property->name, "gradient") == 0)
            continue;
        assert_c_refuses(row, field, &(void *){NULL}, sizeof(void *), RINGFX_INVALID);
        assert_c_refuses(row, count, &too_many, sizeof too_many, RINGFX_TOO_LARGE);
    }
}

ROWS_TEST(every_string_is_refused_past_its_limit) {
    EACH_ROW (row) {
        if (row->property->type != RINGFX_PROPERTY_NAME &&
            row->property->type != RINGFX_PROPERTY_SOURCE)
            continue;
        char *field = row->owner + row->property->offset;
        const size_t size = (size_t)row->property->max + 1;
        char *text = memset(calloc(size + 1, 1), 'a', size);
        assert_c_refuses(row, field, &text, sizeof text, RINGFX_TOO_LARGE);
        free(text);
        if (row->property->required)
            assert_c_refuses(row, field, &(void *){NULL}, sizeof(void *), RINGFX_INVALID);
    }
}

/* Loads the sample with another value for the row's key, or for NULL with none. */
static void assert_file_refuses(const Row *row, const char *value) {
    const char *key = row->property->name;
    cJSON *saved = cJSON_DetachItemFromObject(row->object, key);
    if (value)
        cJSON_AddRawToObject(row->object, key, value);
    char *text = cJSON_PrintUnformatted(sample);
    ck_assert_msg(load_text("%s", text) == RINGFX_INVALID, "%s took %s", row->place,
                  value ? value : "nothing");
    assert_said_of(row);
    free(text);
    cJSON_DeleteItemFromObject(row->object, key);
    if (saved)
        cJSON_AddItemToObject(row->object, key, saved);
}

ROWS_TEST(every_key_refuses_values_of_another_kind) {
    static const char *const bad[] = {"null", "''", "[null]", "[[[[]]]]", "1e999", "-1e10"};
    EACH_ROW (row) {
        for (size_t k = 0; k < COUNT_OF(bad); k++)
            assert_file_refuses(row, bad[k]);
        if (row->property->required)
            assert_file_refuses(row, NULL);
    }
}

ROWS_TEST(no_key_turns_a_written_zero_into_another_amount) {
    EACH_ROW (row) {
        const ringfx_property_type type = row->property->type;
        const bool mask = row->property->max == UINT32_MAX;
        if ((row->property->default_value == 0 && !row->property->not_zero) || mask)
            continue;
        assert_file_refuses(row, type == RINGFX_PROPERTY_VEC3    ? "[0,-0.0,1e-60]"
                                 : type == RINGFX_PROPERTY_VEC2  ? "[0,0]"
                                 : type == RINGFX_PROPERTY_COLOR ? "[0,0,0,0]"
                                                                 : "0");
        ASSERT_SAID("leave the key out for ");
    }
}

static size_t size_of(const ringfx_property *property) {
    static const size_t sizes[] = {[RINGFX_PROPERTY_BOOL] = sizeof(bool),
                                   [RINGFX_PROPERTY_FLOAT] = sizeof(float),
                                   [RINGFX_PROPERTY_UINT] = sizeof(uint32_t),
                                   [RINGFX_PROPERTY_ENUM] = sizeof(int),
                                   [RINGFX_PROPERTY_VEC3] = sizeof(float[3]),
                                   [RINGFX_PROPERTY_VEC4] = sizeof(float[4]),
                                   [RINGFX_PROPERTY_RANGE] = sizeof(ringfx_range),
                                   [RINGFX_PROPERTY_COLOR] = sizeof(ringfx_color_range),
                                   [RINGFX_PROPERTY_CURVE] = sizeof(ringfx_curve),
                                   [RINGFX_PROPERTY_GRADIENT] = sizeof(ringfx_gradient),
                                   [RINGFX_PROPERTY_NAME] = sizeof(char *),
                                   [RINGFX_PROPERTY_SOURCE] = sizeof(char *),
                                   [RINGFX_PROPERTY_PATH] = sizeof(char *),
                                   [RINGFX_PROPERTY_TEXTURE] = sizeof(ringfx_texture),
                                   [RINGFX_PROPERTY_MESH] = sizeof(ringfx_mesh),
                                   [RINGFX_PROPERTY_FIELD] = sizeof(ringfx_field),
                                   [RINGFX_PROPERTY_VEC2] = sizeof(float[2]),
                                   [RINGFX_PROPERTY_PALETTE] = sizeof(void *) + sizeof(uint32_t),
                                   [RINGFX_PROPERTY_LIST] = sizeof(void *) + sizeof(uint32_t)};
    return property->type == RINGFX_PROPERTY_GROUP ? property->group->size : sizes[property->type];
}

/* A field that was added to a struct but not to the table leaves a gap wider than padding. */
ROWS_TEST(rows_cover_their_structs_in_order) {
    EACH_ROW (row) {
        const ringfx_property_group *group = row->property->group;
        for (uint32_t i = 0; group && i < group->property_count; i++) {
            const ringfx_property *member = &group->properties[i];
            const size_t end = member->offset + size_of(member);
            const size_t next = i + 1 < group->property_count ? member[1].offset : group->size;
            ck_assert_msg(end <= next && next - end < (next % 8 ? 4 : 8), "after %s.%s", row->place,
                          member->name);
        }
    }
}

static void assert_committed(const char *path, char *expected) {
    char *committed = read_whole_file(path);
    ck_assert_msg(strcmp(committed, expected) == 0, "%s is stale: run write_effect_reference",
                  path);
    free(committed);
    free(expected);
}

TEST(committed_schema_and_manual_follow_the_table) {
    assert_committed(SCHEMA_PATH, reference_schema());
    assert_committed(KEYS_PATH, reference_keys());
}
