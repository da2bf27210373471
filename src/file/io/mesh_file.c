#include "mesh_file.h"

#include "read/node.h"
#include "text/syntax.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#define LARGEST 1e9

typedef enum ArrayId {
    POSITIONS,
    NORMALS,
    UVS,
    COLORS,
    INDICES,
    ARRAYS
} ArrayId;

static const struct {
    const char *key;
    uint32_t width; /* of a vertex or a triangle */
    double min, max;
    const char *allowed;
} forms[ARRAYS] = {
    [POSITIONS] = {"positions", 3, -LARGEST, LARGEST, "a number from -1e9 to 1e9"},
    [NORMALS] = {"normals", 3, -LARGEST, LARGEST, "a number from -1e9 to 1e9"},
    [UVS] = {"uvs", 2, -LARGEST, LARGEST, "a number from -1e9 to 1e9"},
    [COLORS] = {"colors", 4, 0, RINGFX_MAX_VERTEX_COLOR, "0 to 65504, or for alpha 0 to 1"},
    [INDICES] = {"indices", 3, 0, UINT32_MAX, "the index of a vertex, counted from 0"},
};

typedef union Number {
    float real;
    uint32_t whole;
} Number;

typedef struct Array {
    ArrayId id;
    Number *numbers; /* NULL if the file leaves it out */
    uint32_t count;
} Array;

static ringfx_result read_number(const Node *node, uint32_t vertices, Array *array) {
    const double value = cJSON_GetNumberValue(node->json);
    const bool whole = array->id == INDICES, alpha = array->id == COLORS && array->count % 4 == 3;
    const double max = whole ? vertices - 1 : alpha ? 1 : forms[array->id].max;
    if (!(value >= forms[array->id].min && value <= max) || (whole && value != (uint32_t)value))
        return REFUSE(node, RINGFX_INVALID, forms[array->id].allowed);
    array->numbers[array->count++] =
        whole ? (Number){.whole = (uint32_t)value} : (Number){.real = (float)value};
    return RINGFX_OK;
}

static ringfx_result read_numbers(const Node *list, uint32_t vertices, Array *array) {
    for (Node item = ringfx_node_first(list); item.json; ringfx_node_advance(&item))
        TRY(read_number(&item, vertices, array));
    return RINGFX_OK;
}

static ringfx_result refuse_count(const Node *node, ringfx_result result, const char *before,
                                  uint32_t count, const char *after) {
    ringfx_phrase allowed;
    (void)snprintf(allowed.text, sizeof allowed.text, "%s%" PRIu32 "%s", before, count, after);
    return REFUSE(node, result, allowed.text);
}

/* The positions come first, and give the number of vertices that the others go by. */
static ringfx_result read_array(const Node *list, uint32_t vertices, Array *array) {
    const uint32_t width = forms[array->id].width, length = ringfx_node_count(list);
    const bool in_rows = list->json && cJSON_IsArray(list->json->child);
    if (length == 0 || (!in_rows && length % width != 0))
        return refuse_count(list, RINGFX_INVALID, "a list of numbers that come ", width,
                            " at a time, or a list of such rows");
    const uint32_t rows = in_rows ? length : length / width;
    const uint32_t most = (array->id == INDICES ? 1 : 3) * RINGFX_MAX_MESH_TRIANGLES;
    if (rows > most)
        return refuse_count(list, RINGFX_TOO_LARGE, "up to ", most,
                            array->id == INDICES ? " triangles" : " vertices");
    if (array->id != POSITIONS && array->id != INDICES && rows != vertices)
        return refuse_count(list, RINGFX_INVALID, "one row for each of the ", vertices,
                            " positions");
    array->numbers = ringfx_loader_allocate(list->loader, (size_t)rows * width * sizeof(Number));
    if (!array->numbers)
        return RINGFX_OUT_OF_MEMORY;
    if (!in_rows)
        return read_numbers(list, vertices, array);
    for (Node row = ringfx_node_first(list); row.json; ringfx_node_advance(&row)) {
        const bool opaque = array->id == COLORS && ringfx_node_count(&row) == 3;
        if (ringfx_node_count(&row) + opaque != width)
            return refuse_count(&row, RINGFX_INVALID, "a row of ", width, " numbers");
        TRY(read_numbers(&row, vertices, array));
        if (opaque)
            array->numbers[array->count++].real = 1;
    }
    return RINGFX_OK;
}

static ringfx_result check_keys(const Node *file) {
    if (!cJSON_IsObject(file->json))
        return REFUSE(file, RINGFX_INVALID, "an object");
    const Node version = ringfx_node_member(file, "version");
    if (version.json && cJSON_GetNumberValue(version.json) != 1)
        return REFUSE(&version, RINGFX_INVALID, "1; a later one needs a newer ringfx");
    for (const cJSON *json = file->json->child; json; json = json->next) {
        bool known = strcmp(json->string, "version") == 0;
        for (size_t id = 0; id < ARRAYS; id++)
            known |= strcmp(json->string, forms[id].key) == 0;
        if (!known)
            return REPORT(file->loader, RINGFX_INVALID,
                          "\"%.64s\" is an unknown key; allowed: version, positions, normals, uvs, "
                          "colors, indices",
                          json->string);
        if (ringfx_node_member(file, json->string).json != json)
            return REPORT(file->loader, RINGFX_INVALID,
                          "%s is a duplicate key; each may be given once", json->string);
    }
    return RINGFX_OK;
}

static ringfx_result read_mesh(const Node *file, ringfx_mesh_desc *desc) {
    TRY(check_keys(file));
    Array arrays[ARRAYS] = {0};
    for (ArrayId id = POSITIONS; id < ARRAYS; id++) {
        const Node list = ringfx_node_member(file, forms[id].key);
        arrays[id].id = id;
        if (list.json || id == POSITIONS)
            TRY(read_array(&list, arrays[POSITIONS].count / 3, &arrays[id]));
    }
    *desc = (ringfx_mesh_desc){.positions = (const float *)arrays[POSITIONS].numbers,
                               .normals = (const float *)arrays[NORMALS].numbers,
                               .uvs = (const float *)arrays[UVS].numbers,
                               .colors = (const float *)arrays[COLORS].numbers,
                               .vertex_count = arrays[POSITIONS].count / 3,
                               .indices = (const uint32_t *)arrays[INDICES].numbers,
                               .index_count = arrays[INDICES].count,
                               .shared = true};
    if (!desc->indices && desc->vertex_count % 3 != 0)
        return REPORT(file->loader, RINGFX_INVALID,
                      "there are %" PRIu32 " positions and no indices; allowed: three a triangle",
                      desc->vertex_count);
    return RINGFX_OK;
}

typedef struct Naming {
    const Loader *loader;
    const FileRequest *request;
} Naming;

/* The message comes from a loader with an empty name. */
static void report_for_effect(void *user, const char *message) {
    const Naming *naming = user;
    ringfx_report_file(naming->loader, naming->request, "is not a mesh%s", message);
}

static ringfx_result decode(Loader *loader, const FileRequest *request, char *text,
                            ringfx_mesh_desc *desc) {
    Loader inner = *loader;
    inner.path = "";
    inner.log = (ringfx_log){report_for_effect, &(Naming){loader, request}};
    Node file = {.loader = &inner};
    TRY(ringfx_parse_json(&inner, text + ringfx_byte_order_mark_size(text), &file.json));
    const ringfx_result result = read_mesh(&file, desc);
    cJSON_Delete(file.json);
    loader->blocks = inner.blocks;
    return result;
}

ringfx_result ringfx_read_mesh_file(Loader *loader, const FileRequest *request,
                                    ringfx_mesh_desc *desc) {
    Loader scratch = ringfx_loader_like(loader);
    char *text;
    ringfx_result result = ringfx_read_text(&scratch, request, &text);
    if (result == RINGFX_OK)
        result = decode(loader, request, text, desc);
    ringfx_loader_free(&scratch);
    return result;
}
