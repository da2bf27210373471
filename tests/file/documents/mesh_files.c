/* From mesh files to meshes. */
#include "document_fixture.h"

#include <stdlib.h>
#include <string.h>

#define MESH "'mesh':{'file':'m.json'}"
#define TRIANGLE "'positions':[0,0,0,1,0,0,0,1,0]"
#define ASSERT_ARRAY(field, type, ...)                                                             \
    do {                                                                                           \
        const type wanted[] = {__VA_ARGS__};                                                       \
        for (size_t i = 0; i < COUNT_OF(wanted); i++)                                              \
            ck_assert(fixture.world.mesh.field[i] == wanted[i]);                                   \
    } while (0)

static void add_mesh(const char *text) {
    static char kept[1024];
    strcpy(kept, quoted(text));
    add_file("fx/m.json", kept, strlen(kept));
}

static const char *const spellings[] = {
    "{'version':1," TRIANGLE ",'normals':[0,0,1,0,1,0,1,0,0],'uvs':[0,0,2,0,0,-1],"
    "'colors':[1,0,0,1,0,9,0,0.5,0,0,1,1],'indices':[0,1,2,2,1,0]}",
    "\xEF\xBB\xBF// rows\r\n{'indices':[[0,1,2],[2,1,0],],'positions':[[0,0,0],[1,0,0],[0,1,0]],"
    "'normals':[[0,0,1],[0,1,0],[1,0,0]],'uvs':[[0,0],[2,0],[0,-1]], /* RGB or RGBA */"
    "'colors':[[1,0,0],[0,9,0,0.5],[0,0,1]]}",
};

DOCUMENT_LOOP_TEST(mesh_arrays_may_be_flat_or_in_rows, spellings) {
    add_mesh(spellings[_i]);
    ASSERT_OK(load_layer(MESH));
    ck_assert(fixture.world.mesh.vertex_count == 3 && fixture.world.mesh.index_count == 6);
    ASSERT_ARRAY(positions, float, 0, 0, 0, 1, 0, 0, 0, 1, 0);
    ASSERT_ARRAY(normals, float, 0, 0, 1, 0, 1, 0, 1, 0, 0);
    ASSERT_ARRAY(uvs, float, 0, 0, 2, 0, 0, -1);
    ASSERT_ARRAY(colors, float, 1, 0, 0, 1, 0, 9, 0, 0.5, 0, 0, 1, 1);
    ASSERT_ARRAY(indices, uint32_t, 0, 1, 2, 2, 1, 0);
    assert_survives_failed_allocations();
}

DOCUMENT_TEST(mesh_file_is_read_and_made_once_a_load) {
    add_mesh("{" TRIANGLE "}");
    ASSERT_OK(load_layer(MESH "},{'shape':{'type':'mesh','mesh':{'file':'./m.json'}}"));
    ck_assert_str_eq(fixture.watched, "fx/m.json ");
    ck_assert_uint_eq(fixture.world.mesh_count, 1);
    ck_assert_uint_eq(fixture.layers[0].mesh.id, FIRST_MESH_ID);
    ck_assert_uint_eq(fixture.layers[1].shape.mesh.id, FIRST_MESH_ID);
    const ringfx_mesh_desc *mesh = &fixture.world.mesh;
    ck_assert(!mesh->normals && !mesh->uvs && !mesh->colors && !mesh->indices);
}

static const struct {
    const char *text, *message;
} bad_meshes[] = {
    {"", "the file is empty"},
    {"[1]", "the file is [1]; allowed: an object"},
    {"{\n'positions' 1}", "line 2, column 13: this is not valid JSON"},
    {"{}", "positions is missing; allowed: a list of numbers that come 3 at a time"},
    {"{'version':2,'bones':1}", "version is 2; allowed: 1"},
    {"{" TRIANGLE ",'uv':[]}", "\"uv\" is an unknown key"},
    {"{" TRIANGLE "," TRIANGLE "}", "positions is a duplicate key"},
    {"{'positions':[0,0,0,1]}", "positions is [0,0,0,1]; allowed"},
    {"{'positions':[0,0,0]}", "there are 1 positions and no indices"},
    {"{'positions':[0,0,1e99]}", "positions[2] is 1e+99; allowed: a number"},
    {"{'positions':[0,0,'1']}", "positions[2] is \"1\""},
    {"{'positions':[[0,0,0],[1,0]]}", "positions[1] is [1,0]; allowed: a row of 3 numbers"},
    {"{'positions':[[0,0,0],4]}", "positions[1] is 4; allowed: a row of 3"},
    {"{" TRIANGLE ",'uvs':[0,0]}", "uvs is [0,0]; allowed: one row for each of the 3 positions"},
    {"{" TRIANGLE ",'colors':[[1,1,1],[1,1,1],[1,1,1,2]]}", "colors[2][3] is 2"},
    {"{" TRIANGLE ",'indices':[0,1,3]}", "indices[2] is 3; allowed: the index of a vertex"},
    {"{" TRIANGLE ",'indices':[0,1.5,2]}", "indices[1] is 1.5"},
    {"{" TRIANGLE ",'indices':[]}", "indices is []"},
};

DOCUMENT_LOOP_TEST(bad_mesh_is_named_with_its_file_and_place, bad_meshes) {
    add_mesh(bad_meshes[_i].text);
    fixture.desc.review = true;
    ASSERT_RESULT(load_layer("'shape':{'type':'mesh'," MESH "}"), RINGFX_INVALID);
    ASSERT_SAID("fx/e.json: layers[0].shape.mesh.file names \"fx/m.json\", which is not a mesh: ");
    ASSERT_SAID(bad_meshes[_i].message);
    ck_assert_uint_eq(fixture.log.count, 1);
}

DOCUMENT_TEST(mesh_file_that_is_missing_or_too_large_is_refused) {
    ASSERT_RESULT(load_layer(MESH), RINGFX_IO_ERROR);
    char *large = calloc(RINGFX_MAX_MESH_FILE_SIZE + 1, 1);
    add_file("fx/m.json", large, RINGFX_MAX_MESH_FILE_SIZE + 1);
    ASSERT_RESULT(load_layer(MESH), RINGFX_TOO_LARGE);
    free(large);
    ASSERT_RESULT(load_layer("'mesh':{'file':1}"), RINGFX_INVALID);
    ASSERT_SAID("layers[0].mesh.file is 1; allowed: a path");
}

DOCUMENT_TEST(document_keeps_a_mesh_that_an_edit_names) {
    add_mesh("{" TRIANGLE "}");
    open_text("{'layers':[{'mesh':'cube'}]}");
    ASSERT_RESULT(SET("layers[0].mesh", MESH, .file = "none.json"), RINGFX_IO_ERROR);
    ASSERT_RESULT(SET("layers[0].mesh", MESH, .file = "m.json", .text = "cube"), RINGFX_INVALID);
    ASSERT_OK(SET("layers[0].mesh", MESH, .file = "m.json"));
    ASSERT_TEXT("{'layers':[{'mesh':{ 'file': 'm.json' }}]}");
    const ringfx_value value = get("layers[0].mesh");
    ck_assert(!value.text && !value.host && strcmp(value.file, "m.json") == 0);
    fixture.file_count = 0;
    ASSERT_OK(ringfx_document_upload(document, &fixture.world, NULL, &(ringfx_effect){0}));
    ASSERT_ARRAY(positions, float, 0, 0, 0, 1, 0, 0, 0, 1, 0);
}
